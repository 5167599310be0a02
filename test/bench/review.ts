import { readFileSync } from 'node:fs';
import { review } from '@turnhall/shared/games/chess/engine/review';
import { readPgn } from '@turnhall/shared/games/chess/pgn/read';
import { publicData } from '../support/public-data.ts';
import { printTable } from './statistics.ts';
import { openStockfish } from './stockfish.ts';

const GAMES = 50;
/** A move that loses half as much at the first depth is judged at the second. */
const DEPTHS = [8, 16];
const LOSS = 300;
/** For the mover, in hundredths of a pawn. A position is level from the first, and counts as no better than the second. */
const [LEVEL, WON] = [-100, 1000];

/** How many of the moves that Stockfish finds to lose three pawns the page's review marks. */
export async function measureReview() {
  const stockfish = await openStockfish();
  const text = readFileSync(new URL('chessjs-benchmark.pgn', publicData('pgn')), 'utf8');
  const games = [...readPgn(text)]
    .filter(Boolean)
    .slice(0, GAMES)
    .map(({ check }) => check());
  const tally = { moves: 0, losing: 0, marked: 0, marks: 0, harmless: 0 };
  for (const { options, document } of games) {
    const moves = document.moves.map(({ uci }) => uci);
    const findings = [...review({ ...options, moves })].at(-1);
    // Or what it remembers of one game would change its scores in the next.
    await stockfish.ask(['ucinewgame', 'isready'], /^(readyok)/);
    const scoreAt = async (ply, depth) => {
      const score = await stockfish.score(options.fen, moves.slice(0, ply), depth);
      return Math.max(-WON, Math.min(WON, score));
    };
    let before = await scoreAt(0, DEPTHS[0]);
    for (let ply = 1; ply <= moves.length; ply++) {
      const [{ fault }, after] = [findings[ply], await scoreAt(ply, DEPTHS[0])];
      if (fault || before + after >= LOSS / 2) {
        const had = await scoreAt(ply - 1, DEPTHS[1]);
        const loss = had + (await scoreAt(ply, DEPTHS[1]));
        const isLosing = had >= LEVEL && loss >= LOSS;
        tally.losing += isLosing;
        tally.marked += isLosing && Boolean(fault);
        tally.marks += Boolean(fault);
        tally.harmless += Boolean(fault) && loss < 50;
      }
      before = after;
    }
    tally.moves += moves.length;
  }
  stockfish.stop();
  printTable(
    `The review of ${games.length} games, beside ${stockfish.name}`,
    ['Moves', 'that lose three pawns', 'of those, marked', 'all marks', 'marks on a loss under half a pawn'],
    [Object.values(tally)],
  );
}
