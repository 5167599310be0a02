import type { Presence } from '@turnhall/shared/protocol/messages';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import { LEAVING_MS } from '@turnhall/shared/protocol/state';
import type { Crowd } from '../cluster/notes.ts';
import type { Viewer } from '../log/broadcaster.ts';
import type { KnownPresence } from './decide/absence.ts';
import type { Room } from './decide/room.ts';
import type { RoomContext } from './room-model.ts';

/** Who is connected to a room, on any node, and since when the others have been seen to be away. */
export class PresenceTracker implements KnownPresence {
  readonly #sockets = new Map<string, Viewer[]>();
  /** When each player last left or sent a command. */
  readonly #seen = new Map<string, { at: number; isLeaving: boolean }>();
  readonly #elsewhere = new Map<string, Crowd>();
  #anonymous = 0;
  /** One node of several knows who is there only while it hears the others. */
  #watchedSince: number | undefined;
  #assumedWatchedUntil = 0;

  #announced = '';

  constructor(
    private readonly context: RoomContext,
    private readonly code: string,
  ) {
    if (!context.bus) this.#watchedSince = context.clock.now();
  }

  get isEmpty(): boolean {
    const isEmptyHere = this.#anonymous === 0 && this.#sockets.size === 0;
    return isEmptyHere && this.#elsewhere.size === 0 && this.context.clock.now() >= this.#assumedWatchedUntil;
  }

  /** False on one node of several while it has no viewers, and so does not hear of the others'. */
  get isWatching(): boolean {
    return this.#watchedSince !== undefined;
  }

  /** Whether another node has viewers, and so knows better than this one who is away. */
  get isWatchedElsewhere(): boolean {
    return !this.isWatching && this.context.clock.now() < this.#assumedWatchedUntil;
  }

  /** Tells the other nodes who is here. With `asks`, they answer in kind. */
  announce(asks: boolean): void {
    const here = this.#here();
    this.#announced = JSON.stringify(here);
    this.context.bus?.publish(this.code, { kind: 'presence', ...here, asks });
  }

  announceChange(): void {
    if (JSON.stringify(this.#here()) !== this.#announced) this.announce(false);
  }

  beginWatching(): void {
    this.#watchedSince = this.context.clock.now();
    this.announce(true);
  }

  stopWatching(): void {
    this.announceChange();
    this.#watchedSince = undefined;
    this.#elsewhere.clear();
  }

  /** Another node has viewers, whom this one does not hear of. */
  assumeWatched(): void {
    this.#assumedWatchedUntil = this.context.clock.now() + LEAVING_MS;
  }

  enter(viewer: Viewer): void {
    const { player } = viewer;
    if (player === undefined) this.#anonymous += 1;
    else this.#sockets.set(player, [...(this.#sockets.get(player) ?? []), viewer]);
  }

  exit(room: Room, viewer: Viewer): void {
    const { player } = viewer;
    if (player === undefined) {
      this.#anonymous -= 1;
      return;
    }
    const left = this.#sockets.get(player)?.filter((each) => each !== viewer) ?? [];
    if (left.length > 0) this.#sockets.set(player, left);
    else this.#sockets.delete(player);
    this.#seeOff(room, player);
  }

  /** A command is a sign of life too, from a program that plays without joining. */
  see(player: string, at = this.context.clock.now()): void {
    if (at >= (this.#seen.get(player)?.at ?? 0)) this.#seen.set(player, { at, isLeaving: false });
  }

  #here(): Crowd {
    const players = [...this.#sockets.keys()];
    return {
      players,
      notLooking: players.filter((id) => !this.#isLookingHere(id)),
      anonymous: this.#anonymous,
    };
  }

  #isLookingHere(player: string): boolean {
    return this.#sockets.get(player)?.some(({ isLooking }) => isLooking !== false) ?? false;
  }

  noteElsewhere(room: Room, node: string, { players, notLooking, anonymous }: Crowd): void {
    for (const player of this.#elsewhere.get(node)?.players ?? []) this.#seeOff(room, player);
    if (players.length + anonymous > 0) this.#elsewhere.set(node, { players, notLooking, anonymous });
    else this.#elsewhere.delete(node);
  }

  /** Forgets the viewers of nodes that have died, and returns whether there were any. */
  forgetDeadNodes(room: Room): boolean {
    const dead = [...this.#elsewhere.keys()].filter((node) => !this.context.bus?.isAlive(node));
    for (const node of dead) this.noteElsewhere(room, node, { players: [], anonymous: 0 });
    return dead.length > 0;
  }

  isOnline(player: string): boolean {
    return (
      this.#sockets.has(player) ||
      [...this.#elsewhere.values()].some(({ players }) => players.includes(player))
    );
  }

  /** Whether they have the room in front of them, and so need no notification. */
  isLooking(player: string): boolean {
    return (
      this.#isLookingHere(player) ||
      [...this.#elsewhere.values()].some(
        ({ players, notLooking }) => players.includes(player) && !notLooking?.includes(player),
      )
    );
  }

  isHere(player: string): boolean {
    return this.isOnline(player) || this.#wasJustSeen(player);
  }

  /** Whether they will notice what happens now: they are connected, or play without joining and have just done so. */
  isFollowing(player: string): boolean {
    return this.isOnline(player) || (this.#wasJustSeen(player) && !this.#seen.get(player)?.isLeaving);
  }

  /**
   * A room with a viewer stays loaded, so on one node whoever is not here has left, however lately it was loaded.
   * A node that is not watching only guesses, and must ask the bus before it acts on that.
   */
  hasLeft(player: string): boolean {
    if (this.isHere(player)) return false;
    const now = this.context.clock.now();
    if (now - this.#soundSince(now) < LEAVING_MS) return false;
    if (this.#watchedSince === undefined) return true;
    return !this.context.bus || now - this.#watchedSince >= LEAVING_MS;
  }

  /** Absence counts only while it is observed: not before the room loaded, through an outage, or while any node lacks Redis. */
  awaySince(player: string): number | undefined {
    if (this.isOnline(player)) return undefined;
    const now = this.context.clock.now();
    return Math.max(this.#seen.get(player)?.at ?? 0, this.#watchedSince ?? now, this.#soundSince(now));
  }

  awayFor(player: string): number {
    const now = this.context.clock.now();
    return now - (this.awaySince(player) ?? now);
  }

  presence(room: Room): Presence {
    const online: string[] = [];
    const away: Record<string, number> = {};
    for (const { id } of peopleOf(room.seats)) {
      const since = this.awaySince(id);
      if (since === undefined) online.push(id);
      else away[id] = since;
    }
    const crowds = [this.#here(), ...this.#elsewhere.values()];
    const people =
      new Set(crowds.flatMap(({ players }) => players)).size +
      crowds.reduce((sum, { anonymous }) => sum + anonymous, 0);
    const hostAway = room.status === 'lobby' && room.host ? this.awaySince(room.host) : undefined;
    return { room: room.code, online, spectators: people - online.length, away, hostAway };
  }

  #wasJustSeen(player: string): boolean {
    return this.context.clock.now() - (this.#seen.get(player)?.at ?? Number.NEGATIVE_INFINITY) < LEAVING_MS;
  }

  /** Since when everyone who wanted to be connected could have been. */
  #soundSince(now: number): number {
    const { uptime, bus } = this.context;
    return Math.max(uptime.upSince, uptime.cutOffAt, bus ? (bus.soundSince ?? now) : 0);
  }

  /** Only of those whose absence matters, so that spectators who come and go leave nothing behind. */
  #seeOff(room: Room, player: string): void {
    if (player === room.host || Object.hasOwn(room.teamSince, player) || this.#seen.has(player))
      this.#seen.set(player, { at: this.context.clock.now(), isLeaving: true });
  }
}
