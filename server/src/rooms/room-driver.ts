import type { Failure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { peopleOf, reservedFor, teamOf } from '@turnhall/shared/protocol/seating';
import type { Player } from '@turnhall/shared/protocol/state';
import type { Driver } from '../log/command-processor.ts';
import type { VersionedLog } from '../log/versioned-log.ts';
import type { BotDriver } from './bot-driver.ts';
import { commandForAbsence, commandForDeadline, needsPeople } from './decide/absence.ts';
import { BOT_OVERDUE_MS } from './decide/bot-work.ts';
import { firesAt, owedForOutage } from './decide/clocks.ts';
import type { Facts, PlayerCommand, ServerCommand } from './decide/input.ts';
import { remindsAt } from './decide/notices.ts';
import type { Room } from './decide/room.ts';
import type { PresenceTracker } from './presence.ts';
import { Reconnection } from './reconnection.ts';
import type { RoomContext, RoomTypes, Sender } from './room-model.ts';

/** A battle of bots alone that has gone on for this long, with nobody looking, is given up. */
const DESERTED_MS = 10 * 60_000;
/** A deadline that has to wait is looked at again this often. */
const RETRY_MS = 1000;
/** These rest on someone's not being in the room. */
const FOR_ABSENCE: ServerCommand['type'][] = [
  'desert',
  'expire',
  'pause',
  'no-show',
  'lapse',
  'drop-request',
  'grant-seat',
];

/** All that a room's pure decisions need from outside: the time, who is connected, people's names, and bots. */
export class RoomDriver implements Driver<RoomTypes> {
  readonly reconnection: Reconnection;

  constructor(
    private readonly context: RoomContext,
    private readonly log: VersionedLog<RoomTypes>,
    readonly presence: PresenceTracker,
    private readonly bots: BotDriver,
  ) {
    this.reconnection = new Reconnection(context.uptime, presence);
  }

  get isBusy(): boolean {
    return this.bots.isBusy;
  }

  observe(sender: Sender, command: PlayerCommand): Facts | undefined | Promise<Facts> {
    const { presence } = this;
    const { seats, clocks, status, dice, host, club } = this.log.state;
    const name = async () => {
      const place = club && seats[reservedFor(seats, sender.id)[0] ?? '']?.reserved;
      return place ? place.name : this.context.store.players.nameOf(sender.id);
    };
    switch (command.type) {
      case 'act':
        return clocks && sender.lagMs > 0 ? { lagMs: sender.lagMs } : undefined;
      case 'sit':
      case 'team':
        return name().then((name) =>
          status === 'lobby'
            ? { name, absent: this.#absent(sender), keepsEarlierSittings: dice && true }
            : { name },
        );
      case 'rename':
        return name().then((name) => ({ name }));
      case 'options':
        return dice ? undefined : { spareSeed: this.context.entropy.seed() };
      case 'bot':
        return { absent: this.#absent(sender) };
      case 'start':
        return {
          absent: this.#absent(sender),
          awayMs: sender.id === host ? undefined : presence.awayFor(host),
        };
      case 'cover':
        return { awayMs: presence.awayFor(command.player ?? sender.id) };
      case 'claim': {
        const team = teamOf(seats, sender.id);
        const rivals = peopleOf(seats).filter(({ id }) => teamOf(seats, id) !== team);
        return {
          awayMs: rivals.length > 0 ? Math.min(...rivals.map(({ id }) => presence.awayFor(id))) : 0,
          needsWinningChances: true,
        };
      }
      case 'offer':
      case 'accept':
        if (command.what === 'rematch')
          return { spareCode: this.context.entropy.roomCode(), absent: this.#absent(sender) };
        return command.what === 'takeback' && command.type === 'accept'
          ? { restoresClocks: true }
          : undefined;
      default:
        return undefined;
    }
  }

  owedTo(player: string, now: number): ServerCommand | undefined {
    return this.reconnection.refund(this.log.state, player, now);
  }

  charge(sender: Sender, command: PlayerCommand): Promise<Failure | undefined> | undefined {
    const { seats, requests, policy } = this.log.state;
    if (command.type === 'admit' && command.yes)
      return this.#unlessAllExist([requests?.[command.seat]?.player]);
    if ((command.type !== 'offer' && command.type !== 'accept') || command.what !== 'rematch')
      return undefined;
    return this.#unlessAllExist(policy.rematch === 'agreed' ? peopleOf(seats) : []).then(
      (refusal) => refusal ?? (command.type === 'offer' ? sender.mayOpenRoom?.() : undefined),
    );
  }

  noteUnchanged(player: string): void {
    this.presence.see(player);
  }

  /** An outage is made up for before any deadline fires. */
  dueCommand(now: number): ServerCommand | undefined {
    const { state: room, wasParked } = this.log;
    const ms = owedForOutage(room, wasParked ? now - room.at : this.context.uptime.downtimeSince(room.at));
    if (ms > 0) return { type: 'delay', ms };
    const command = this.#unlessDeferred(
      commandForAbsence(room, this.presence, now) ?? this.#unlessWatched(room, now),
    );
    if (command) return command;
    const hasRunOut = now >= (firesAt(room) ?? Number.POSITIVE_INFINITY);
    if (!hasRunOut)
      return now >= (remindsAt(room) ?? Number.POSITIVE_INFINITY) ? { type: 'remind' } : undefined;
    return now >= this.reconnection.holdsUntil(room, now) ? this.#forDeadline(room) : undefined;
  }

  /** A node without viewers does not hear of the other nodes', so it asks before it acts on anyone's absence. */
  async mayApply({ type }: ServerCommand): Promise<boolean> {
    const { state, model } = this.log;
    const isGuess =
      !this.presence.isWatching && FOR_ABSENCE.includes(type) && model.nextCommand?.(state)?.type !== type;
    if (!isGuess || !(await this.context.bus?.isHeard(state.code))) return true;
    this.presence.assumeWatched();
    return false;
  }

  alarmAt(): number | undefined {
    const room = this.log.state;
    const [reminder, deadline] = [remindsAt(room), firesAt(room)];
    if (reminder !== undefined || deadline === undefined) return reminder;
    const now = this.context.clock.now();
    const isHeld = now >= deadline && !this.#forDeadline(room);
    return Math.max(isHeld ? now + RETRY_MS : deadline, this.reconnection.holdsUntil(room, now));
  }

  /** Whichever node made the change does the bots' thinking, and the others only if it is overdue. */
  start(): void {
    const { state: room, isOwn } = this.log;
    if (isOwn || this.context.clock.now() >= room.at + BOT_OVERDUE_MS) this.bots.attend(room);
    else this.bots.dropUnless(room);
  }

  stop(): void {
    this.bots.stop();
  }

  /** In a slow game, an offer or a request outlasts its maker's deletion, and must not seat them again. */
  async #unlessAllExist(people: (Player | undefined)[]): Promise<Failure | undefined> {
    const found = await Promise.all(people.map((each) => !each || this.context.store.players.byId(each.id)));
    return found.every(Boolean) ? undefined : refuse('player-deleted');
  }

  #forDeadline(room: Room): ServerCommand | undefined {
    return this.#unlessDeferred(commandForDeadline(room, this.presence));
  }

  /** What `mayApply` has just refused is left to the node that has the viewers. */
  #unlessDeferred(command: ServerCommand | undefined): ServerCommand | undefined {
    return command && this.presence.isWatchedElsewhere && FOR_ABSENCE.includes(command.type)
      ? undefined
      : command;
  }

  #absent(sender: Sender): string[] | undefined {
    const ids = peopleOf(this.log.state.seats).map(({ id }) => id);
    const absent = ids.filter((id) => id !== sender.id && !this.presence.isFollowing(id));
    return absent.length > 0 ? absent : undefined;
  }

  #unlessWatched(room: Room, now: number): ServerCommand | undefined {
    if (!room.policy.standIns || room.status !== 'playing' || needsPeople(room)) return undefined;
    const alone = now - room.touchedAt - this.context.uptime.downtimeSince(room.touchedAt);
    return this.presence.isEmpty && alone >= DESERTED_MS ? { type: 'desert' } : undefined;
  }
}
