import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { legalMoves, playMove } from './board.ts';
import { accepted, PERFT_POSITIONS, randomGame, stateAt } from './fixtures.test-kit.ts';
import { positionOf } from './state.ts';

const GAMES_A_POSITION = 6;

function theirEnding(game: Chess): string | undefined {
  if (game.isCheckmate()) return 'checkmate';
  if (game.isStalemate()) return 'stalemate';
  if (game.isInsufficientMaterial()) return 'insufficient-material';
  if (game.isThreefoldRepetition()) return 'repetition';
  return game.isDrawByFiftyMoves() ? 'fifty-moves' : undefined;
}

test('random games agree with chess.js on legal moves, SAN, FEN, check and the ending', () => {
  const endings = new Set<string | undefined>();
  let seed = 0;
  for (const [, fen] of PERFT_POSITIONS) {
    for (let game = 0; game < GAMES_A_POSITION; game++) {
      const theirs = new Chess(fen);
      for (const { before, after, event } of randomGame(stateAt(fen), ++seed)) {
        const where = `seed ${seed}: ${event.uci} in ${before.fen}`;
        // Reading each of their SANs must give each of our moves once, and write the same SAN back.
        const position = positionOf(before);
        const sans = theirs.moves();
        const played = sans.map((san) => accepted(playMove(position, san)));
        expect(played.map(({ san }) => san).join(), where).toBe(sans.join());
        expect(
          played
            .map(({ uci }) => uci)
            .sort()
            .join(),
          where,
        ).toBe(legalMoves(position).sort().join());

        const { lan } = theirs.move(event.san, { strict: true });
        expect([event.uci, after.fen, after.check ?? false, after.outcome?.reason], where).toEqual([
          lan,
          theirs.fen(),
          theirs.inCheck(),
          theirEnding(theirs),
        ]);
        endings.add(after.outcome?.reason);
      }
    }
  }
  expect([...endings]).toEqual(
    expect.arrayContaining(['checkmate', 'stalemate', 'insufficient-material', 'repetition', 'fifty-moves']),
  );
});
