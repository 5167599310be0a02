import type { Round } from '../protocol/tournament.ts';

/** How many rounds it takes for everyone to meet once. */
export function cycleLength(entrants: number): number {
  return entrants - 1 + (entrants % 2);
}

/**
 * A round of the Berger tables, from 1, for `players` in the order of their seeds. An odd number leaves the last place
 * empty, and whoever would meet it has the bye. A second cycle swaps the sides.
 */
export function pairRoundRobin(players: string[], round: number, totalRounds = round): Round {
  const length = cycleLength(players.length);
  const isSecondCycle = round > length;
  let index = (round - 1) % length;
  // As FIDE advises: without this, someone has one side three times running where the cycles meet.
  if (totalRounds > length && !isSecondCycle && length > 1 && index >= length - 2)
    index = 2 * length - 3 - index;
  // The last place stays put, and meets each of the others in turn. The rest pair off around that one.
  const centre = (index * (length + 1)) / 2;
  const pairs = [index % 2 ? [length, centre % length] : [centre % length, length]];
  for (let step = 1; step < length / 2; step++)
    pairs.push([(centre + step) % length, (centre - step + length) % length]);
  const result: Round = { games: [] };
  for (const places of pairs) {
    const [first, second] = (isSecondCycle ? places.reverse() : places).map((place) => players[place]);
    if (first !== undefined && second !== undefined) result.games.push({ first, second });
    else result.bye = first ?? second;
  }
  return result;
}
