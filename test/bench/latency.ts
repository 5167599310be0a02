import { setTimeout as sleep } from 'node:timers/promises';
import { closeMatches, openMatches } from './match.ts';

/**
 * Plays the games at a steady number of moves a second in all, to their end or until `during` settles.
 * Returns the milliseconds that each move took to reach the opponent.
 */
export async function pacedLatencies(contender, server, games, movesASecond, { onStart, during } = {}) {
  const matches = await openMatches(contender, server, games);
  onStart?.();
  const gapMs = 1000 / movesASecond;
  const start = performance.now();
  const samples = [];
  let isOver = false;
  const disturbance = during?.().finally(() => {
    isOver = true;
  });
  async function play(match, index) {
    for (let ply = 0; ply < games[index].moves.length && !isOver; ply++) {
      await sleep(start + (ply * games.length + index) * gapMs - performance.now());
      samples.push(await match.play());
    }
  }
  await Promise.all([...matches.map(play), disturbance]);
  await closeMatches(matches);
  return samples;
}
