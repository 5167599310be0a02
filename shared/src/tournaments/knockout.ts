import type { Pairing, TournamentGame } from '../protocol/tournament.ts';
import { gamesByMember, type Progress, scoreIn, seedsOf, sidesIn, sumOf } from './games.ts';

const DRAWS_BEFORE_SEED = 2;

export interface Match {
  /** In the bracket's order. A place is empty until its earlier match is settled, and stays so after a bye. */
  people: [string | undefined, string | undefined];
  games: TournamentGame[];
  /** Whether it needs no more games. With no `winner`, nobody goes on from it. */
  isSettled: boolean;
  winner?: string;
}

export function bracketRounds(entrants: number): number {
  return Math.max(1, Math.ceil(Math.log2(entrants)));
}

/** The seeds from the top of the bracket down, counted from 0, so that the best meet last. */
function bracketOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

/** `higher` is the better seed. In a match that `isPast`, no more games can be played. */
function settle(
  games: TournamentGame[],
  higher: string,
  isPast: boolean,
): Pick<Match, 'isSettled' | 'winner'> {
  if (games.length === 0 || games.some(({ result }) => !result)) return { isSettled: false };
  const decisive = games.find(({ result }) => result !== 'draw');
  if (decisive) {
    const winner = [decisive.first, decisive.second].find((member) => scoreIn(decisive, member) === 1);
    return { isSettled: true, winner };
  }
  return games.length >= DRAWS_BEFORE_SEED || isPast
    ? { isSettled: true, winner: higher }
    : { isSettled: false };
}

/** Each round's matches. One that has games keeps their people, whatever a correction says of the round before. */
export function bracketOf(progress: Progress): Match[][] {
  const seeds = seedsOf(progress);
  const rounds = bracketRounds(seeds.length);
  const places = bracketOrder(rounds).map((seed) => seeds[seed]);
  const gamesOf = gamesByMember(Object.values(progress.games));
  const bracket: Match[][] = [];
  let before: Pick<Match, 'isSettled' | 'winner'>[] = places.map((winner) => ({ isSettled: true, winner }));
  for (let round = 1; round <= rounds; round++) {
    const size = 2 ** (round - 1);
    const gamesIn = (member = '') => gamesOf(member).filter((game) => game.round === round);
    const personOf = (half: number) =>
      places.slice(half * size, (half + 1) * size).find((member) => gamesIn(member).length > 0) ??
      before[half]?.winner;
    const matches = Array.from({ length: before.length / 2 }, (_, index): Match => {
      const [top, bottom] = [personOf(2 * index), personOf(2 * index + 1)];
      const match: Match = { people: [top, bottom], games: gamesIn(top), isSettled: false };
      if (top !== undefined && bottom !== undefined) {
        const higher = seeds.indexOf(top) < seeds.indexOf(bottom) ? top : bottom;
        const isPast = round < progress.round;
        // A correction may bring back someone whose opponent has gone on by a bye. What was paired stays.
        if (match.games.length === 0 && isPast) {
          const onward = [top, bottom].find((member) => gamesOf(member).some((game) => game.round > round));
          return { ...match, isSettled: true, winner: onward ?? higher };
        }
        return { ...match, ...settle(match.games, higher, isPast) };
      }
      const isBye = before[2 * index]?.isSettled && before[2 * index + 1]?.isSettled;
      return isBye ? { ...match, isSettled: true, winner: top ?? bottom } : match;
    });
    bracket.push(matches);
    before = matches;
  }
  return bracket;
}

/** The games that a round still lacks: each match's first, and after a draw its second, with the sides swapped. */
export function pairKnockout(progress: Progress, round: number): Pairing[] {
  const gamesOf = gamesByMember(Object.values(progress.games));
  const leadOf = (member: string) => sumOf(sidesIn(gamesOf(member), member));
  const seedOf = (member: string) => progress.entrants[member]?.seed ?? 0;
  return (bracketOf(progress)[round - 1] ?? []).flatMap(({ people: [a, b], games, isSettled }): Pairing[] => {
    if (isSettled || a === undefined || b === undefined || games.some(({ result }) => !result)) return [];
    const drawn = games.at(-1);
    if (drawn) return [{ first: drawn.second, second: drawn.first }];
    return (leadOf(a) - leadOf(b) || seedOf(a) - seedOf(b)) < 0
      ? [{ first: a, second: b }]
      : [{ first: b, second: a }];
  });
}

/** By member: the latest round that they have reached, one more for the winner, and whether they are out. */
export function reachOf(progress: Progress): Map<string, { round: number; isOut: boolean }> {
  const reach = new Map<string, { round: number; isOut: boolean }>();
  const bracket = bracketOf(progress);
  for (const [index, matches] of bracket.entries()) {
    for (const [place, { people, isSettled, winner }] of matches.entries()) {
      // Whoever wins only by a correction, after the next round was paired, has not gone on.
      const onward = bracket[index + 1]?.[place >> 1]?.people[place % 2] ?? winner;
      for (const member of people.flatMap((each) => each ?? []))
        reach.set(member, {
          round: index + 1 + Number(member === onward),
          isOut: isSettled && member !== onward,
        });
    }
  }
  return reach;
}
