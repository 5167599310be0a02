import { isInCheck } from './attacks.ts';
import { countOccurrences, type Ending, endingOf } from './ending.ts';
import { makeFen, restoreFen } from './fen-codec.ts';
import { type Move, makeUci, parseUci } from './move.ts';
import { type Color, colorOf } from './piece.ts';
import type { Position } from './position.ts';
import { makeMoveWithSan } from './san.ts';
import { type Score, scoreOf } from './score.ts';
import { NO_SQUARE } from './square.ts';
import type { Rules } from './variants.ts';

export type { ChessAction, ChessOptions } from './schemas.ts';

export interface ChessView {
  fen: string;
  score: Score;
  /** In UCI. */
  lastMove?: string;
  check?: true;
  /** The FEN that a game with a shuffled array began from. */
  start?: string;
}

export interface ChessEvent {
  type: 'move';
  seat: Color;
  uci: string;
  san: string;
}

/** How a game came to its position. */
interface History {
  startFen: string;
  /** In UCI, with spaces between: one string is far smaller than a list, and quicker to copy. */
  moves: string;
  plies: number;
  /** How many of the last plies changed nothing for good; no position from before them can arise again. */
  reversible: number;
}

export interface ChessState extends History, ChessView {
  rules: Rules;
  turn: Color;
  outcome?: Ending;
}

export const positionOf = (state: ChessState): Position => restoreFen(state.fen, state.rules);

export function startState(fen: string, rules: Rules): ChessState {
  return stateOf(restoreFen(fen, rules), { startFen: fen, moves: '', plies: 0, reversible: 0 }, undefined);
}

/** Whether the move just made on `position` changed nothing for good, given the rights before it. */
function isReversible(position: Position, castling: number, enPassant: number): boolean {
  return position.halfmoves > 0 && position.castling === castling && enPassant === NO_SQUARE;
}

/** Makes a legal move on `position`, which must be the state's, and returns the next state. */
export function advance(
  state: ChessState,
  position: Position,
  move: Move,
): { state: ChessState; event: ChessEvent } {
  const { castling, enPassant } = position;
  const uci = makeUci(move);
  const san = makeMoveWithSan(position, move);
  const history = {
    startFen: state.startFen,
    // Unlike `+`, `join` gives one flat string, and not a chain with a link for every move.
    moves: state.plies === 0 ? uci : [state.moves, uci].join(' '),
    plies: state.plies + 1,
    reversible: isReversible(position, castling, enPassant) ? state.reversible + 1 : 0,
  };
  return { state: stateOf(position, history, uci), event: { type: 'move', seat: state.turn, uci, san } };
}

/** The state as it was some plies ago. The moves are made again on a bare position, which is quick. */
export function takeBack(state: ChessState, plies: number): ChessState {
  const { startFen, rules } = state;
  const moves = state.moves.split(' ').slice(0, Math.max(state.plies - plies, 0));
  const position = restoreFen(startFen, rules);
  let reversible = 0;
  for (const uci of moves) {
    const { castling, enPassant } = position;
    position.make(parseUci(uci));
    reversible = isReversible(position, castling, enPassant) ? reversible + 1 : 0;
  }
  return stateAfter(position, startFen, moves, reversible);
}

/** The state of a game that was played elsewhere and goes no further. */
export function settledState(position: Position, startFen: string, moves: string[]): ChessState {
  return stateAfter(position, startFen, moves, 0);
}

function stateAfter(position: Position, startFen: string, moves: string[], reversible: number): ChessState {
  const history = { startFen, moves: moves.join(' '), plies: moves.length, reversible };
  return stateOf(position, history, moves.at(-1));
}

function stateOf(position: Position, history: History, lastMove: string | undefined): ChessState {
  const { startFen, moves, plies, reversible } = history;
  const state: ChessState = {
    rules: position.rules,
    startFen,
    moves,
    plies,
    reversible,
    turn: colorOf(position.turn),
    fen: makeFen(position),
    score: scoreOf(position),
  };
  if (lastMove) state.lastMove = lastMove;
  if (isInCheck(position)) state.check = true;
  const outcome = endingOf(position, countOccurrences(position, moves, reversible));
  if (outcome) state.outcome = outcome;
  return state;
}
