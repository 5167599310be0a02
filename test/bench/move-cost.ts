import { closeMatches, openMatches, playFlatOut } from './match.ts';
import { costOf } from './measured-process.ts';

/** What a move costs the server, while all the games are played at once as fast as they go. */
export async function costOfMove(contender, server, games, spectators = 0) {
  const matches = await openMatches(contender, server, games, spectators);
  const plies = games[0].moves.length;
  const cost = await costOf(server, games.length * plies, () => playFlatOut(matches, plies));
  await closeMatches(matches);
  return cost;
}
