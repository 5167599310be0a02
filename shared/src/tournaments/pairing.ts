import type { EarlyEnding, Pairing, Round } from '../protocol/tournament.ts';
import { pairArena } from './arena.ts';
import { activeSeedsOf, type Progress, roundsOf, seedsOf } from './games.ts';
import { pairKnockout } from './knockout.ts';
import { pairRoundRobin } from './round-robin.ts';
import { pairSwiss } from './swiss.ts';

/** Where opponents are fixed in advance, whoever has withdrawn forfeits, and nobody waits for them. */
function withForfeits({ entrants }: Progress, games: Pairing[]): Pairing[] {
  return games.map((game) => {
    const [isFirstGone, isSecondGone] = [entrants[game.first]?.withdrawn, entrants[game.second]?.withdrawn];
    if (!isFirstGone && !isSecondGone) return game;
    return { ...game, result: isFirstGone ? (isSecondGone ? '0-0' : '0-1') : '1-0', forfeit: true };
  });
}

/** The games to add to a tournament of any format as `round`, or why it has to end. */
export function pairNext({ progress, round }: { progress: Progress; round: number }): Round | EarlyEnding {
  switch (progress.format) {
    case 'swiss': {
      const players = activeSeedsOf(progress);
      if (players.length < 2) return 'too-few';
      return (
        pairSwiss({ players, rounds: roundsOf(progress), totalRounds: progress.rounds ?? round }) ??
        'no-pairing'
      );
    }
    case 'round-robin': {
      const { games, bye } = pairRoundRobin(seedsOf(progress), round, progress.rounds);
      return { games: withForfeits(progress, games), bye };
    }
    case 'knockout':
      return { games: withForfeits(progress, pairKnockout(progress, round)) };
    case 'arena':
      return { games: pairArena(progress) };
  }
}
