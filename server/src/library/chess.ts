// `turnhall/chess`. Every name in this folder is a promise to programs: add, but never rename or remove.

export { legalMoves, type PlayedMove, type Position, playMove } from '@turnhall/shared/games/chess/board';
export { makeFen, parseFen, START_FEN } from '@turnhall/shared/games/chess/fen';
export { chess } from '@turnhall/shared/games/chess/game';
export { perft } from '@turnhall/shared/games/chess/generate';
export type {
  ChessAction,
  ChessEvent,
  ChessOptions,
  ChessState,
  ChessView,
} from '@turnhall/shared/games/chess/state';
