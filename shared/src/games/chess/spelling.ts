import { type Kind, PAWN, PIECE_LETTERS } from './piece.ts';
import { toPlainText } from './typography.ts';

/** One thing that a text could mean. Files and ranks count from 0, and may lie off the board. */
export interface Reading {
  /** Absent if the source square alone names the piece. */
  kind?: Kind;
  fromFile?: number;
  fromRank?: number;
  toFile: number;
  toRank: number;
  captures: boolean;
  /** 0 if none is named. */
  promotion: Kind;
}

export type Spelling =
  | { type: 'castling'; long: boolean }
  /**
   * Two readings arise from `b`, a file and a bishop. If `ranked`, letter case speaks for the first. An odd capital
   * stands where a piece's letter would, and is none of the English ones.
   */
  | { type: 'readings'; readings: Reading[]; ranked: boolean; hasOddCapital?: boolean };

const LONGEST_TEXT = 64;
const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
const SQUARES_AND_PROMOTION = /^([a-z])??(\d+)?(x)?([a-z])(\d+)([kqrbnp])?$/;

/** What a typed move says, before any position is consulted. */
export function parseSpelling(typed: string): Spelling {
  const spaced = typed.length > LONGEST_TEXT ? '' : stripComments(toPlainText(typed));
  const text = spaced.replace(/ to |[-\s,=/()>→]/gi, '');
  // The last two are the Cyrillic and the Greek letter.
  if (/^[0oоο]{2,3}$/i.test(text)) return { type: 'castling', long: text.length === 3 };

  const lower = text.toLowerCase();
  const asFile = read(lower, undefined);
  const asPiece =
    /^[kqrbnp]/.test(lower) && !startsWithSquare(spaced) ? read(lower.slice(1), parseKind(lower)) : [];
  if (asPiece.length === 0)
    return {
      type: 'readings',
      readings: asFile,
      ranked: false,
      hasOddCapital: /^(?![KQRBNPX])[A-Z]\D/.test(text),
    };
  // A pawn's step is never written with its file twice, so `bb4` is a bishop's move.
  if (!/^b[^b]/.test(lower)) return { type: 'readings', readings: asPiece, ranked: false };
  if (/^bx[ac]/.test(text)) return { type: 'readings', readings: [...asFile, ...asPiece], ranked: true };
  return { type: 'readings', readings: [...asPiece, ...asFile], ranked: /^B.*[a-h]\d/.test(text) };
}

/** Stored games may hold `Ff4` for a pawn's step, which is read as it was then once its capital is gone. */
export function withoutOddCapital(typed: string): string {
  return toPlainText(typed).replace(/^\P{L}*[AC-H]/u, (start) => start.toLowerCase());
}

/** Drops a move number, check marks, annotations and `e.p.`, and spells out figurines and capture signs. */
function stripComments(text: string): string {
  return text
    .replace(/^\d+ ?\.[. ]*/, '')
    .replace(/(\d)[ +#]*\(?e\.? ?p\.?\)?/i, '$1')
    .replace(/[ +#!?†‡.]+$/, '')
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'.charAt(FIGURINES.indexOf(figurine) % 6))
    .replace(/[×✕:]/g, 'x');
}

/** Whether a letter and a digit at the start are a square, as in `b2 b4`, and not a piece, as in `B2b4`. */
function startsWithSquare(text: string): boolean {
  return /^[a-z]\d+[ -]/i.test(text) || /^[bkpKP]\d|^B\dX?[A-Z]/.test(text);
}

const parseKind = (letter: string): Kind => PIECE_LETTERS.indexOf(letter.charAt(0).toUpperCase());
const parseFile = (letter: string): number => letter.charCodeAt(0) - 'a'.charCodeAt(0);
const parseRank = (digits: string): number => (digits.length === 1 ? Number(digits) - 1 : -1);

function read(text: string, named: Kind | undefined): Reading[] {
  const [, fromFile, fromRank, captures, toFile, toRank, promotion] = SQUARES_AND_PROMOTION.exec(text) ?? [];
  if (!toFile || !toRank || (fromRank && !fromFile && !named)) return [];
  return [
    {
      kind: named ?? (fromRank ? undefined : PAWN),
      fromFile: fromFile ? parseFile(fromFile) : undefined,
      fromRank: fromRank ? parseRank(fromRank) : undefined,
      toFile: parseFile(toFile),
      toRank: parseRank(toRank),
      captures: captures !== undefined,
      promotion: promotion ? parseKind(promotion) : 0,
    },
  ];
}
