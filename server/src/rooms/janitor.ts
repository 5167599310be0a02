import { setImmediate as breathe } from 'node:timers/promises';
import type { Context } from './context.ts';
import type { Hall } from './hall.ts';

const HOUR_MS = 3_600_000;
/** Nobody has the link to a quick lobby, so one that its host has left is soon of no use. */
const QUICK_LOBBY_MS = 60_000;
const AT_ONCE = 200;
const REMOVED_TOGETHER = 5;

/**
 * Closes abandoned lobbies, by the same path as any change, and removes rooms that have ended: an hour later
 * if they were never played, and otherwise only when the operator has set a retention.
 */
export async function tidyUp({ store, clock, settings, log }: Context, hall: Hall): Promise<void> {
  const now = clock.now();
  const idleSince = now - settings.lobbyHours * HOUR_MS;
  const close = (room: string, before: number) =>
    hall
      .use(room, (live) => live.expire(before))
      .catch((err) => log.warn({ err, room }, 'A lobby could not be closed'));
  for (const room of await store.rooms.untouchedSince(idleSince, 'lobby', false, AT_ONCE))
    await close(room, idleSince);
  const { rooms: newest } = await store.listing.listed({ status: 'lobby' }, { limit: AT_ONCE });
  for (const { room, quick } of newest) if (quick) await close(room, now - QUICK_LOBBY_MS);
  const old = await store.rooms.untouchedSince(now - HOUR_MS, 'ended', false, AT_ONCE);
  if (settings.retentionDays !== undefined) {
    old.push(
      ...(await store.rooms.untouchedSince(
        now - settings.retentionDays * 24 * HOUR_MS,
        'ended',
        true,
        AT_ONCE,
      )),
    );
  }
  for (let from = 0; from < old.length; from += REMOVED_TOGETHER) {
    await store.rooms.remove(old.slice(from, from + REMOVED_TOGETHER).filter((room) => !hall.isLoaded(room)));
    await breathe();
  }
  await store.players.dropExpiredTokens(now);
}
