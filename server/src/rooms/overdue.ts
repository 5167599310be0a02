import type { Game } from '@turnhall/shared/contract/game';
import { isStoodIn, peopleOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS } from '@turnhall/shared/protocol/state';
import { botWorkOf } from '../decide/bot-work.ts';
import { firesAt } from '../decide/clocks.ts';
import type { ServerCommand } from '../decide/input.ts';
import type { Room } from '../decide/room.ts';
import type { Attendance } from './attendance.ts';
import type { Uptime } from './uptime.ts';

/** A game that timers and bots alone have played for this long, with nobody looking, is given up. */
const DESERTED_MS = 10 * 60_000;

function inLobby(room: Room, attendance: Attendance): ServerCommand | undefined {
  if (attendance.awayFor(room.host) < ABSENCE_MS) return undefined;
  const player = peopleOf(room.seats).find(({ id }) => attendance.isOnline(id));
  return player && { type: 'host', player };
}

function inTeamGame(
  room: Room,
  now: number,
  uptime: Uptime,
  attendance: Attendance,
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
  game: Game,
  room: Room,
  now: number,
  uptime: Uptime,
  attendance: Attendance,
): ServerCommand | undefined {
  if (room.status !== 'playing') return room.status === 'lobby' ? inLobby(room, attendance) : undefined;
  const ms = room.deadline ? uptime.downtimeSince(room.at) : 0;
  if (ms > 0) return { type: 'delay', ms };
  const command = game.duel ? undefined : inTeamGame(room, now, uptime, attendance);
  return command ?? (now >= (firesAt(room) ?? Number.POSITIVE_INFINITY) ? { type: 'deadline' } : undefined);
}
