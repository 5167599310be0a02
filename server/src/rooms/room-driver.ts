import type { Failure } from '@turnhall/shared/protocol/errors';
import { isStoodIn, peopleOf, teamOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS } from '@turnhall/shared/protocol/state';
import type { Driver } from '../log/command-processor.ts';
import type { VersionedLog } from '../log/versioned-log.ts';
import type { BotDriver } from './bot-driver.ts';
import { BOT_OVERDUE_MS, botWorkOf } from './decide/bot-work.ts';
import { firesAt } from './decide/clocks.ts';
import type { Facts, PlayerCommand, ServerCommand } from './decide/input.ts';
import type { Room } from './decide/room.ts';
import type { PresenceTracker } from './presence.ts';
import { Reconnection } from './reconnection.ts';
import type { RoomContext, RoomTypes, Sender } from './room-model.ts';

/** A game that timers and bots alone have played for this long, with nobody looking, is given up. */
const DESERTED_MS = 10 * 60_000;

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
    const { seats, clocks } = this.log.state;
    switch (command.type) {
      case 'act':
        return clocks && sender.lagMs > 0 ? { lagMs: sender.lagMs } : undefined;
      case 'sit':
      case 'team':
      case 'rename':
        return this.context.store.players.nameOf(sender.id).then((name) => ({ name }));
      case 'claim': {
        const team = teamOf(seats, sender.id);
        const rivals = peopleOf(seats).filter(({ id }) => teamOf(seats, id) !== team);
        return {
          awayMs: rivals.length > 0 ? Math.min(...rivals.map(({ id }) => this.presence.awayFor(id))) : 0,
        };
      }
      case 'offer':
      case 'accept':
        return command.what === 'rematch' ? { spareCode: this.context.entropy.roomCode() } : undefined;
      default:
        return undefined;
    }
  }

  owedTo(player: string, now: number): ServerCommand | undefined {
    return this.reconnection.refund(this.log.state, player, now);
  }

  charge(sender: Sender, command: PlayerCommand): Promise<Failure | undefined> | undefined {
    return command.type === 'offer' && command.what === 'rematch' ? sender.mayOpenRoom?.() : undefined;
  }

  noteUnchanged(player: string): void {
    this.presence.see(player);
  }

  /** An outage is made up for before any deadline fires. */
  dueCommand(now: number): ServerCommand | undefined {
    const { state: room, wasParked } = this.log;
    if (room.status === 'ended') return undefined;
    const ms = !room.deadline ? 0 : wasParked ? now - room.at : this.context.uptime.downtimeSince(room.at);
    if (ms > 0) return { type: 'delay', ms };
    const command = room.status === 'lobby' ? this.#newHost(room) : this.#coverForAbsent(room, now);
    const hasRunOut = now >= (firesAt(room) ?? Number.POSITIVE_INFINITY);
    return (
      command ??
      (hasRunOut && now >= this.reconnection.holdsUntil(room, now) ? { type: 'deadline' } : undefined)
    );
  }

  /** A node without viewers does not hear of the other nodes', so it asks before it ends a room as empty. */
  async mayApply({ type }: ServerCommand): Promise<boolean> {
    if ((type !== 'desert' && type !== 'expire') || !(await this.context.bus?.isHeard(this.log.state.code)))
      return true;
    this.presence.assumeWatched();
    return false;
  }

  alarmAt(): number | undefined {
    const room = this.log.state;
    const deadline = firesAt(room);
    return deadline && Math.max(deadline, this.reconnection.holdsUntil(room, this.context.clock.now()));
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

  #newHost({ policy, host, seats }: Room): ServerCommand | undefined {
    if (policy.host !== 'passes' || this.presence.awayFor(host) < ABSENCE_MS) return undefined;
    const player = peopleOf(seats).find(({ id }) => this.presence.isOnline(id));
    return player && { type: 'host', player };
  }

  #coverForAbsent(room: Room, now: number): ServerCommand | undefined {
    const { presence } = this;
    if (!room.policy.standIns) return undefined;
    if (presence.isEmpty) {
      const playsItself = room.deadline !== undefined || botWorkOf(room) !== undefined;
      const alone = now - room.touchedAt - this.context.uptime.downtimeSince(room.touchedAt);
      return playsItself && alone >= DESERTED_MS ? { type: 'desert' } : undefined;
    }
    // Those who are there should not have to wait for someone who is gone.
    for (const seat of room.toAct) {
      const player = room.seats[seat]?.player;
      const isGone = player && !isStoodIn(room.seats, player.id) && presence.awayFor(player.id) >= ABSENCE_MS;
      if (isGone) return { type: 'stand-in', player };
    }
    return undefined;
  }
}
