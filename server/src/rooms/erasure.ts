import { makeJob } from '../jobs/job-runner.ts';
import { nextSlice } from '../log/entries.ts';
import type { JobRow } from '../storage/rows.ts';
import { LogFault } from '../system/errors.ts';
import { removeRooms } from './clean-up.ts';
import { departureOf } from './decide/departure.ts';
import type { RoomContext } from './room-model.ts';
import type { RoomRegistry } from './room-registry.ts';

// The job that follows a player's deletion: they leave their unfinished rooms, and their imports and history go.

const KIND = 'erasure';
/** Past this another node may join in, which does no harm: every step can be taken twice. */
const LEASE_MS = 10_000;
const ROOMS_AT_ONCE = 100;

export function erasureJob(player: string, now: number): JobRow {
  return makeJob(`${KIND}:${player}`, { kind: KIND, code: player }, {}, now);
}

interface ErasureHooks {
  /** For what else the player belongs to. It may be called again. */
  leaveGroups(player: string): Promise<void>;
  /** It must reach every node, since any may have read the player's rooms while they were being removed. */
  onErased(player: string): void;
}

export function handleErasures(
  context: RoomContext,
  rooms: RoomRegistry,
  { leaveGroups, onErased }: ErasureHooks,
): void {
  const { store, jobs } = context;

  async function leave(code: string, player: string): Promise<void> {
    await nextSlice(context);
    try {
      await rooms.use(code, async (room) => {
        // Another node may take the version first.
        do await room.intervene((state) => departureOf(state, player));
        while (departureOf(room.latest, player));
      });
    } catch (error) {
      // A room that has stopped cannot be left, and must not keep the rest from going.
      if (!(error instanceof LogFault)) throw error;
    }
  }

  async function erase({ id, code: player }: JobRow, stopping: AbortSignal): Promise<void> {
    await leaveGroups(player);
    for (;;) {
      stopping.throwIfAborted();
      const some = await store.rooms.someOf(player, ROOMS_AT_ONCE);
      if (some.length === 0) break;
      for (const { code, ended } of some) if (!ended) await leave(code, player);
      await removeRooms(
        context,
        some.flatMap(({ code, imported }) => (imported ? { code, v: 0 } : [])),
      );
      await store.rooms.dropMember(
        player,
        some.map(({ code }) => code),
      );
      await nextSlice(context);
    }
    await store.players.remove(player);
    onErased(player);
    await jobs.finish(id);
  }

  jobs.handle(KIND, erase, LEASE_MS);
}
