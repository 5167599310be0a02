import { teamOf } from '@turnhall/shared/protocol/seating';
import type { Room } from '../decide/room.ts';
import { ignoreStorageFault } from '../faults.ts';
import type { AttendeeTable } from '../storage/attendee-table.ts';

/** The room itself remembers these. */
function tookPart(room: Room, player: string): boolean {
  return (
    player === room.host || Object.hasOwn(room.sworn, player) || teamOf(room.seats, player) !== undefined
  );
}

/** Who was in a room during its game. Once the game has ended, its chat is theirs alone. */
export class Attendees {
  /** Each spectator seen here, and whether the database has them yet. */
  readonly #spectators = new Map<string, 'saved' | 'unsaved'>();

  constructor(private readonly table: AttendeeTable) {}

  /** Settles when they are stored. If the database is away, `saveAll` tries again. */
  async add(room: Room, player: string | undefined): Promise<void> {
    if (player === undefined || tookPart(room, player) || this.#spectators.has(player)) return;
    this.#spectators.set(player, 'unsaved');
    await this.#save(room, player);
  }

  async saveAll(room: Room): Promise<void> {
    const unsaved = [...this.#spectators].filter(([, status]) => status === 'unsaved');
    await Promise.all(unsaved.map(([player]) => this.#save(room, player)));
  }

  async includes(room: Room, player: string | undefined): Promise<boolean> {
    if (player === undefined) return false;
    return tookPart(room, player) || this.#spectators.has(player) || this.table.has(room.code, player);
  }

  #save(room: Room, player: string): Promise<unknown> {
    return this.table
      .add(room.code, player)
      .then(() => this.#spectators.set(player, 'saved'), ignoreStorageFault);
  }
}
