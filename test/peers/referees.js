// The two chess libraries behind one face. `play` returns the move's SAN, the FEN and whether the game is over,
// or nothing for an illegal move.
import { Chess as ChessJs } from 'chess.js';
import { Chess as Chessops } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { parseUci } from 'chessops/util';

export { DEFAULT_POSITION as START_FEN } from 'chess.js';

export const REFEREES = {
  'chess.js': {
    load: (fen) => new ChessJs(fen),
    play(board, uci) {
      try {
        const { san, after } = board.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });
        return { san, fen: after, isOver: board.isGameOver() };
      } catch {
        return undefined;
      }
    },
  },
  chessops: {
    load: (fen) => Chessops.fromSetup(parseFen(fen).unwrap()).unwrap(),
    play(board, uci) {
      const move = parseUci(uci);
      if (!move || !board.isLegal(move)) return undefined;
      const san = makeSanAndPlay(board, move);
      return { san, fen: makeFen(board.toSetup()), isOver: board.isEnd() };
    },
  },
};
