import type { Clock } from '@turnhall/shared/client/surroundings';
import { Throttle } from '../system/timers.ts';
import type { Room } from './decide/room.ts';
import { isSummaryChanged, membersOf } from './decide/views.ts';

const EVERY_MS = 500;

/** Gathers the changes to people's own lists, so that a busy server tells of them in one note and not one a move. */
export class InboxNews {
  readonly #throttle: Throttle;
  /** By code: the room as it is now, and whoever has dropped out of it meanwhile. */
  #changed = new Map<string, { room?: Room; former: string[] }>();

  constructor(
    clock: Clock,
    private readonly isWanted: () => boolean,
    tell: (playersByRoom: Record<string, string[]>) => void,
  ) {
    this.#throttle = new Throttle(clock, EVERY_MS, () => {
      const changes: Record<string, string[]> = {};
      for (const [code, { room, former }] of this.#changed)
        changes[code] = [...new Set([...former, ...(room ? membersOf(room) : [])])];
      this.#changed = new Map();
      tell(changes);
    });
  }

  /** `before` is absent for a new room. */
  note(room: Room, before?: Room): void {
    if (!this.isWanted()) return;
    const former = this.#changed.get(room.code)?.former ?? [];
    if (before && isSummaryChanged(before, room)) former.push(...membersOf(before));
    // A rematch is a new room in the lists of the same people.
    else if (before && before.rematch !== room.rematch && room.rematch)
      this.noteOpened(room.rematch, membersOf(room));
    else if (before?.toAct === room.toAct && before.deadline === room.deadline) return;
    this.#changed.set(room.code, { room, former });
    this.#throttle.ask();
  }

  /** For a room that another log's commit has opened. */
  noteOpened(code: string, players: string[]): void {
    if (!this.isWanted() || this.#changed.has(code)) return;
    this.#changed.set(code, { former: players });
    this.#throttle.ask();
  }

  stop(): void {
    this.#throttle.stop();
  }
}
