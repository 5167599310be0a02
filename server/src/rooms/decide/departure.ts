import type { Game } from '@turnhall/shared/contract/game';
import { haveAllSidesPlayed, isOut } from '@turnhall/shared/protocol/permissions';
import { peopleOf, reservedFor, seatsOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { Change, ServerCommand } from './input.ts';
import { vacate } from './lobby.ts';
import { concede } from './offers.ts';
import { finish, forfeit } from './play.ts';
import type { Room } from './room.ts';
import { giveUp } from './takeovers.ts';

// What becomes of a room when one of its people is deleted, so that nobody waits for someone who cannot come back.

/** The command that this player's deletion calls for, if the room still counts on them. */
export function departureOf(
  { status, seats, host, policy, out, eliminated }: Room,
  player: string,
): ServerCommand | undefined {
  const isHost = host === player && (status === 'lobby' || peopleOf(seats).length === 0);
  const isExpected = policy.seats === 'open' && reservedFor(seats, player).length > 0;
  const isPlaying = teamOf(seats, player) !== undefined && !isOut({ seats, out, eliminated }, player);
  return status !== 'ended' && (isHost || isExpected || isPlaying) ? { type: 'depart', player } : undefined;
}

export function depart(game: Game, room: Room, player: string): Change {
  const held = seatsOf(room.seats, player);
  if (room.status === 'lobby') {
    if (room.host === player) return finish(room, { reason: 'aborted' });
    return { room: vacate(room, [...held, ...reservedFor(room.seats, player)]), events: [] };
  }
  const team = teamOf(room.seats, player);
  const isAlone = (within?: string) => peopleOf(room.seats, within).every(({ id }) => id === player);
  if (team === undefined || isAlone()) return finish(room, { reason: 'abandoned' });
  if (!isAlone(team)) return giveUp(room, held);
  return haveAllSidesPlayed(room)
    ? concede(game, { ...room, resigned: [...(room.resigned ?? []), player] }, team)
    : forfeit(room, [team]);
}
