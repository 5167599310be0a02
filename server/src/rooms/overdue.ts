import { isStoodIn, peopleOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS } from '@turnhall/shared/protocol/state';
import type { Uptime } from '../log/uptime.ts';
import type { VersionedLog } from '../log/versioned-log.ts';
import type { Context } from './context.ts';
import { botWorkOf } from './decide/bot-work.ts';
import { firesAt } from './decide/clocks.ts';
import type { ServerCommand } from './decide/input.ts';
import type { Room } from './decide/room.ts';
import { endingByVersions } from './decide/versions.ts';
import type { PresenceTracker } from './presence.ts';
import type { Reconnection } from './reconnection.ts';

/** A game that timers and bots alone have played for this long, with nobody looking, is given up. */
const DESERTED_MS = 10 * 60_000;

function inLobby(room: Room, attendance: PresenceTracker): ServerCommand | undefined {
  if (attendance.awayFor(room.host) < ABSENCE_MS) return undefined;
  const player = peopleOf(room.seats).find(({ id }) => attendance.isOnline(id));
  return player && { type: 'host', player };
}

function inTeamGame(
  room: Room,
  now: number,
  uptime: Uptime,
  attendance: PresenceTracker,
): ServerCommand | undefined {
  if (attendance.isEmpty) {
    const playsItself = room.deadline !== undefined || botWorkOf(room) !== undefined;
    const alone = now - room.touchedAt - uptime.downtimeSince(room.touchedAt);
    return playsItself && alone >= DESERTED_MS ? { type: 'desert' } : undefined;
  }
  // Those who are there should not have to wait for someone who is gone.
  for (const seat of room.toAct) {
    const player = room.seats[seat]?.player;
    const isGone = player && !isStoodIn(room.seats, player.id) && attendance.awayFor(player.id) >= ABSENCE_MS;
    if (isGone) return { type: 'stand-in', player };
  }
  return undefined;
}

/** What the passing of time has made due in a room. An outage is made up for before any deadline fires. */
export function overdue(
  { game, room, wasParked }: VersionedLog,
  now: number,
  { uptime, settings }: Context,
  { attendance, reconnection }: { attendance: PresenceTracker; reconnection: Reconnection },
): ServerCommand | undefined {
  const ending = endingByVersions(room, settings.maxRoomVersions);
  if (ending) return ending;
  if (room.status !== 'playing') return room.status === 'lobby' ? inLobby(room, attendance) : undefined;
  const ms = !room.deadline ? 0 : wasParked ? now - room.at : uptime.downtimeSince(room.at);
  if (ms > 0) return { type: 'delay', ms };
  const command = game.duel ? undefined : inTeamGame(room, now, uptime, attendance);
  const hasRunOut = now >= (firesAt(room) ?? Number.POSITIVE_INFINITY);
  return (
    command ?? (hasRunOut && now >= reconnection.holdsUntil(room, now) ? { type: 'deadline' } : undefined)
  );
}
