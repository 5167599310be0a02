import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { REFEREES, START_FEN } from './referees.js';

/** Its state must be plain JSON, so the board is read from the FEN at every move. */
export function chessGame(library) {
  const { load, play } = REFEREES[library];
  return {
    name: 'chess',
    deltaState: true,
    disableUndo: true,
    setup: () => ({ fen: START_FEN, ply: 0 }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      move: {
        client: false,
        move({ G }, uci) {
          const played = play(load(G.fen), uci);
          if (!played) return INVALID_MOVE;
          Object.assign(G, played, { ply: G.ply + 1 });
        },
      },
    },
    endIf: ({ G }) => G.isOver || undefined,
  };
}
