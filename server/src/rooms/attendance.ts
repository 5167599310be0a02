import type { Presence } from '@turnhall/shared/protocol/messages';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { Room } from '../decide/room.ts';
import type { Context } from './context.ts';

/** Who is connected to a room, and since when the others have been seen to be away. */
export class Attendance {
  readonly #sockets = new Map<string, number>();
  readonly #seenAt = new Map<string, number>();
  readonly #watchedSince: number;
  #anonymous = 0;

  constructor(private readonly context: Context) {
    this.#watchedSince = context.clock.now();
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
    if (player === room.host || Object.hasOwn(room.teamSince, player)) this.see(player);
  }

  /** A command is a sign of life too, from a program that plays without joining. */
  see(player: string): void {
    this.#seenAt.set(player, this.context.clock.now());
  }

  get isEmpty(): boolean {
    return this.#anonymous === 0 && this.#sockets.size === 0;
  }

  isOnline(player: string): boolean {
    return this.#sockets.has(player);
  }

  /** Absence counts only while it is observed: not before the room loaded, nor through an outage. */
  awaySince(player: string): number | undefined {
    if (this.isOnline(player)) return undefined;
    return Math.max(this.#seenAt.get(player) ?? this.#watchedSince, this.context.uptime.upSince);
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
    return {
      room: room.code,
      online,
      spectators: this.#anonymous + this.#sockets.size - online.length,
      away,
    };
  }
}
