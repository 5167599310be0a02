import { type Game, teamsOf } from '@turnhall/shared/contract/game';
import { refuse } from '@turnhall/shared/protocol/errors';
import { isStoodIn, peopleOf, teamOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS } from '@turnhall/shared/protocol/state';
import { haveAllTeamsActed } from './clocks.ts';
import type { Decision, PlayerInput } from './input.ts';
import { unlessHostInLobby } from './lobby.ts';
import { finish } from './play.ts';
import type { Room } from './room.ts';
import { unlessStatus } from './status.ts';

export function resign(game: Game, room: Room, by: string): Decision {
  const team = teamOf(room.seats, by);
  const people = peopleOf(room.seats, team);
  const player = people.find(({ id }) => id === by);
  if (team === undefined || !player) return refuse('not-seated');
  const wrongStatus = unlessStatus(room, 'playing');
  if (wrongStatus) return wrongStatus;
  if (room.resigned?.includes(by)) return { room, events: [] };
  const resigned = [...(room.resigned ?? []), by];
  const events = [{ type: 'resign', player, team }];
  if (!people.every(({ id }) => resigned.includes(id) || isStoodIn(room.seats, id)))
    return { room: { ...room, resigned }, events };
  const winner = teamsOf(game.seats).find((other) => other !== team);
  return finish(room, { winner, reason: 'resignation' }, events);
}

/** The host may close a lobby, and a player may call a game off until every team has acted. */
export function abort(game: Game, room: Room, by: string): Decision {
  if (room.status === 'lobby') return unlessHostInLobby(room, by) ?? finish(room, { reason: 'aborted' });
  if (teamOf(room.seats, by) === undefined) return refuse('not-seated');
  const wrongStatus = unlessStatus(room, 'playing');
  if (wrongStatus) return wrongStatus;
  return haveAllTeamsActed(game, room) ? refuse('too-late-to-abort') : finish(room, { reason: 'aborted' });
}

export function claim(game: Game, room: Room, input: PlayerInput): Decision {
  const winner = teamOf(room.seats, input.by);
  if (winner === undefined) return refuse('not-seated');
  if (!game.duel) return refuse('not-in-this-game');
  const wrongStatus = unlessStatus(room, 'playing');
  if (wrongStatus) return wrongStatus;
  if ((input.facts?.awayMs ?? 0) < ABSENCE_MS) return refuse('opponent-present');
  return finish(room, { winner, reason: 'abandoned' });
}
