import type { Presence } from '@turnhall/shared/protocol/messages';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS } from '@turnhall/shared/protocol/state';
import type { Room } from './decide/room.ts';
import type { RoomContext } from './room-model.ts';

/** Who is connected to a room on one node. */
interface Crowd {
  players: string[];
  anonymous: number;
}

/** Who is connected to a room, on any node, and since when the others have been seen to be away. */
export class PresenceTracker {
  readonly #sockets = new Map<string, number>();
  readonly #seenAt = new Map<string, number>();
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
    this.#assumedWatchedUntil = this.context.clock.now() + ABSENCE_MS;
  }

  enter(player: string | undefined): void {
    if (player === undefined) this.#anonymous += 1;
    else this.#sockets.set(player, (this.#sockets.get(player) ?? 0) + 1);
  }

  exit(room: Room, player: string | undefined): void {
    if (player === undefined) {
      this.#anonymous -= 1;
      return;
    }
    const left = (this.#sockets.get(player) ?? 0) - 1;
    if (left > 0) this.#sockets.set(player, left);
    else this.#sockets.delete(player);
    this.#seeOff(room, player);
  }

  /** A command is a sign of life too, from a program that plays without joining. */
  see(player: string): void {
    this.#seenAt.set(player, this.context.clock.now());
  }

  #here(): Crowd {
    return { players: [...this.#sockets.keys()], anonymous: this.#anonymous };
  }

  noteElsewhere(room: Room, node: string, { players, anonymous }: Crowd): void {
    for (const player of this.#elsewhere.get(node)?.players ?? []) this.#seeOff(room, player);
    if (players.length + anonymous > 0) this.#elsewhere.set(node, { players, anonymous });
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

  /** Absence counts only while it is observed: not before the room loaded, through an outage, or while any node lacks Redis. */
  awaySince(player: string): number | undefined {
    if (this.isOnline(player)) return undefined;
    const { clock, uptime, bus } = this.context;
    const now = clock.now();
    return Math.max(
      this.#seenAt.get(player) ?? 0,
      this.#watchedSince ?? now,
      uptime.upSince,
      uptime.cutOffAt,
      bus ? (bus.soundSince ?? now) : 0,
    );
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
    return { room: room.code, online, spectators: people - online.length, away };
  }

  /** Only of those whose absence matters, so that spectators who come and go leave nothing behind. */
  #seeOff(room: Room, player: string): void {
    if (player === room.host || Object.hasOwn(room.teamSince, player)) this.see(player);
  }
}
