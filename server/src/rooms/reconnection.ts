import type { Uptime } from '../log/uptime.ts';
import type { ServerCommand } from './decide/input.ts';
import type { Room } from './decide/room.ts';
import type { PresenceTracker } from './presence.ts';

/** Well above the longest pause between a stock client's attempts. */
const RECONNECT_MS = 10_000;

/**
 * After an outage, clients take a while to come back, which is no more their fault than the outage was. Whoever
 * is to act and is back within `RECONNECT_MS` gets that time too, and until then their deadline waits.
 */
export class Reconnection {
  /** No time before this is still to be given back. */
  #settledAt = 0;

  constructor(
    private readonly uptime: Uptime,
    private readonly presence: PresenceTracker,
  ) {}

  noteChange(before: Room, after: Room): void {
    if (before.turn !== after.turn) this.#settledAt = after.at;
  }

  /** The time before which no deadline of this room may fire. */
  holdsUntil(room: Room, now: number): number {
    const until = this.uptime.upSince + RECONNECT_MS;
    return now < until && room.toAct.some((seat) => this.#awaitedIn(room, seat)) ? until : 0;
  }

  /** What gives this player the time that they needed to come back, if they are owed any. Call it once for each return. */
  refund(room: Room, player: string, now: number): ServerCommand | undefined {
    const { upSince } = this.uptime;
    if (!room.deadline || room.byDays || now >= upSince + RECONNECT_MS) return undefined;
    if (!room.toAct.some((seat) => this.#awaitedIn(room, seat) === player)) return undefined;
    const ms = now - Math.max(upSince, this.#settledAt);
    this.#settledAt = now;
    return ms > 0 ? { type: 'delay', ms } : undefined;
  }

  #awaitedIn({ seats }: Room, seat: string): string | undefined {
    const id = seats[seat]?.bot ? undefined : seats[seat]?.player?.id;
    return id === undefined || this.presence.isOnline(id) ? undefined : id;
  }
}
