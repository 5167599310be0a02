import type { Chance } from '../chance/chance.ts';
import { type Game, isRefusal, type Outcome, type Step, teamsOf } from './game.ts';

// A game of more than two sides, some of which may have resigned. A room, a replay and a check all follow these rules.

/** The ids of these seats, in the game's own order. */
export function seatsInPlay(game: Game, seats: object): string[] {
  return game.seats.map(({ id }) => id).filter((id) => Object.hasOwn(seats, id));
}

export function takeFirstAction(game: Game, state: unknown, seat: string, chance: Chance): Step<unknown> {
  const [action] = game.legal(state, seat);
  const step = action && game.apply(state, seat, action, chance);
  if (!step || isRefusal(step))
    throw new Error(`The rules of ${game.id} give ${seat} a turn with no legal action.`);
  return step;
}

/** The turn of a seat whose side has resigned. A game with no timer may have a `timeOut` that does nothing. */
export function skipTurn(game: Game, state: unknown, seat: string, chance: Chance): Step<unknown> {
  const step = game.timeOut(state, seat, chance);
  return JSON.stringify(step.state) === JSON.stringify(state)
    ? takeFirstAction(game, state, seat, chance)
    : step;
}

/** Those who are `out` come last, the first to go last of all. Whoever is then first alone has won. */
export function rankWithout(outcome: Outcome, teams: string[], out: string[] = []): Outcome {
  const { winner, ranking: given } = outcome;
  if (out.length === 0 && (winner !== undefined || !given)) return outcome;
  const places = given ?? [teams.filter((team) => team === winner), teams.filter((team) => team !== winner)];
  const staying = places.map((place) => place.filter((team) => !out.includes(team)));
  const ranking = [...staying, ...out.toReversed().map((team) => [team])].filter((place) => place.length > 0);
  return { ...outcome, winner: ranking[0]?.length === 1 ? ranking[0][0] : undefined, ranking };
}

/** From 1. Those who tie share a place, and without a ranking everyone but the winner does. */
export function placeIn({ winner, ranking }: Outcome, team: string): number {
  if (!ranking) return winner === undefined || winner === team ? 1 : 2;
  const index = ranking.findIndex((place) => place.includes(team));
  return 1 + (index < 0 ? ranking : ranking.slice(0, index)).flat().length;
}

/** A club's table fills every seat of each side that plays, and has at least two sides if the game has. */
export function fewestSides(game: Game): number {
  const sizes = teamsOf(game.seats).map((team) => game.seats.filter((seat) => seat.team === team).length);
  const needed = Math.ceil((game.minSeats ?? game.seats.length) / Math.min(...sizes));
  return Math.min(sizes.length, Math.max(2, needed));
}
