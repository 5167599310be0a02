import type { Refusal } from '../../contract/game.ts';
import { grantRights } from './castling-field.ts';
import { placePieces } from './fen-codec.ts';
import { type FenFault, refuseFen } from './fen-faults.ts';
import { findImpossibility } from './impossibility.ts';
import { BLACK, EMPTY, PAWN, pieceOf, WHITE } from './piece.ts';
import { Position } from './position.ts';
import { forwardFor, NO_SQUARE, parseSquare, rankFor } from './square.ts';
import { toPlainText } from './typography.ts';
import { type Rules, VARIANTS } from './variants.ts';

export { makeFen } from './fen-codec.ts';
export type { FenFault } from './fen-faults.ts';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export const SHUFFLED_STARTS = 960;

/** Scharnagl's numbering, in which the usual array is 518. */
export function shuffledStart(number: number): string {
  const rank = Array<string>(8).fill('');
  rank[2 * (number % 4) + 1] = 'b';
  rank[2 * ((number >> 2) % 4)] = 'b';
  const put = (letter: string, nth: number) => {
    rank[rank.flatMap((piece, file) => (piece ? [] : file))[nth] ?? 0] = letter;
  };
  put('q', (number >> 4) % 6);
  const knights = [0, 1, 2, 3].flatMap((first) =>
    [4, 3, 2, 1]
      .slice(0, 4 - first)
      .reverse()
      .map((second) => [second, first]),
  );
  for (const nth of knights[Math.floor(number / 96)] ?? []) put('n', nth);
  for (const letter of 'rkr') put(letter, 0);
  const pieces = rank.join('');
  return `${pieces}/pppppppp/8/8/8/8/PPPPPPPP/${pieces.toUpperCase()} w KQkq - 0 1`;
}

const LONGEST_TEXT = 1000;
/** No game goes on past 75 moves without a capture or a pawn move, even where draws must be claimed. */
const MOST_HALFMOVES = 150;
const MOST_FULLMOVES = 99_999;

/**
 * Reads a FEN as people paste it. Missing fields get their defaults, and castling rights or an en passant
 * square that the board does not bear out are dropped.
 */
export function parseFen(text: string, rules: Rules = 'standard'): Position | Refusal<FenFault> {
  const fields = text.length > LONGEST_TEXT ? [] : fieldsOf(text);
  const [board, turn = 'w', castling = '-', enPassant = '-', halfmoves = '0', fullmoves = '1'] = fields;
  if (!board || fields.length > 6) return refuseFen('fen-fields');

  const position = new Position(VARIANTS[rules]);
  const fault =
    readBoard(position, board) ??
    readTurn(position, turn.toLowerCase()) ??
    readCastling(position, castling) ??
    readCounters(position, halfmoves, fullmoves) ??
    findImpossibility(position) ??
    readEnPassant(position, enPassant.toLowerCase());
  return fault ? refuseFen(fault) : position;
}

function fieldsOf(text: string): string[] {
  return toPlainText(text)
    .replace(/^\[? ?fen\b:?/i, '')
    .replace(/^[ `\p{Quotation_Mark}]+|[ `\p{Quotation_Mark}\];.]+$/gu, '')
    .replace(/ ?\/ ?/g, '/')
    .split(/[ _]+/); // Underscores stand for spaces in a link to an analysis board.
}

function readBoard(position: Position, field: string): FenFault | undefined {
  const ranks = field.replace(/\/$/, '').split('/');
  if (ranks.length !== 8) return 'fen-ranks';
  if (/[^1-9KQRBNPkqrbnp/]/.test(field)) return 'fen-piece';
  const widthOf = (rank: string) => [...rank].reduce((width, letter) => width + (Number(letter) || 1), 0);
  if (ranks.some((rank) => widthOf(rank) !== 8)) return 'fen-rank-length';
  placePieces(position, field);
  return undefined;
}

function readTurn(position: Position, field: string): FenFault | undefined {
  if (field !== 'w' && field !== 'b') return 'fen-turn';
  position.turn = field === 'w' ? WHITE : BLACK;
  return undefined;
}

function readCastling(position: Position, field: string): FenFault | undefined {
  if (!/^[KQkqA-Ha-h-]{1,4}$/.test(field)) return 'fen-castling';
  if (position.variant.hasCastling) grantRights(position, field);
  return undefined;
}

function readCounters(position: Position, halfmoves: string, fullmoves: string): FenFault | undefined {
  const isCount = (field: string, most: number) => /^\d+$/.test(field) && Number(field) <= most;
  if (!isCount(halfmoves, MOST_HALFMOVES) || !isCount(fullmoves, MOST_FULLMOVES)) return 'fen-counters';
  position.halfmoves = Number(halfmoves);
  // Some board editors count moves from 0.
  position.fullmoves = Math.max(Number(fullmoves), 1);
  return undefined;
}

function readEnPassant(position: Position, field: string): FenFault | undefined {
  if (field === '-') return undefined;
  const { turn } = position;
  const passed = field.length === 2 ? parseSquare(field) : NO_SQUARE;
  if (passed === NO_SQUARE || rankFor(turn, passed) !== 5) return 'fen-en-passant';
  const hasJustPassed =
    position.at(passed - forwardFor(turn)) === pieceOf(turn ^ 1, PAWN) &&
    position.at(passed) === EMPTY &&
    position.at(passed + forwardFor(turn)) === EMPTY;
  if (hasJustPassed) position.offerEnPassant(passed);
  return undefined;
}
