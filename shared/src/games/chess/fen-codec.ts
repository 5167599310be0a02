import { castlingField, grantRights, USUAL_FIELDS } from './castling-field.ts';
import { BLACK, EMPTY, PIECE_LETTERS, WHITE } from './piece.ts';
import { Position } from './position.ts';
import { makeSquare, NO_SQUARE, parseSquare } from './square.ts';
import { type Rules, VARIANTS } from './variants.ts';

// Both directions run for every move on the server, so they work on character codes.

const SPACE = 32;
const SLASH = 47;
const ZERO = 48;

const CODE_OF_PIECE = Uint8Array.from(PIECE_LETTERS, (letter) => letter.charCodeAt(0));
const PIECE_OF_CODE = Uint8Array.from({ length: 128 }, (_, code) =>
  Math.max(CODE_OF_PIECE.indexOf(code), EMPTY),
);

/** Puts the pieces of a well-formed board field on an empty position, and returns the field's length. */
export function placePieces(position: Position, text: string): number {
  let square = 56;
  let index = 0;
  for (; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === SPACE) break;
    const piece = PIECE_OF_CODE[code] ?? EMPTY;
    if (piece !== EMPTY) position.toggle(square++, piece);
    else square += code === SLASH ? -16 : code - ZERO;
  }
  return index;
}

/** Reads back what `makeFen` wrote, and checks nothing. Text from anywhere else goes to `parseFen`. */
export function restoreFen(fen: string, rules: Rules): Position {
  const position = new Position(VARIANTS[rules]);
  const turn = placePieces(position, fen) + 1;
  const enPassant = fen.indexOf(' ', turn + 2) + 1;
  const halfmoves = fen.indexOf(' ', enPassant) + 1;
  const fullmoves = fen.indexOf(' ', halfmoves) + 1;
  position.turn = fen[turn] === 'w' ? WHITE : BLACK;
  const rights = fen.slice(turn + 2, enPassant - 1);
  if (position.variant.isShuffled) grantRights(position, rights);
  else position.castling = USUAL_FIELDS.indexOf(rights);
  position.enPassant = parseSquare(fen, enPassant);
  position.halfmoves = readNumber(fen, halfmoves, fullmoves - 1);
  position.fullmoves = readNumber(fen, fullmoves, fen.length);
  return position;
}

function readNumber(text: string, start: number, end: number): number {
  let number = 0;
  for (let index = start; index < end; index++) number = number * 10 + text.charCodeAt(index) - ZERO;
  return number;
}

export function makeFen(position: Position): string {
  const codes: number[] = [];
  for (let rank = 7; rank >= 0; rank--) {
    let gap = 0;
    for (let file = 0; file < 8; file++) {
      const piece = position.at(rank * 8 + file);
      if (piece === EMPTY) gap++;
      else {
        if (gap > 0) codes.push(ZERO + gap);
        codes.push(CODE_OF_PIECE[piece] ?? SPACE);
        gap = 0;
      }
    }
    if (gap > 0) codes.push(ZERO + gap);
    codes.push(rank > 0 ? SLASH : SPACE);
  }
  writeField(codes, position.turn === WHITE ? 'w' : 'b');
  writeField(codes, castlingField(position));
  writeField(codes, position.enPassant === NO_SQUARE ? '-' : makeSquare(position.enPassant));
  writeField(codes, String(position.halfmoves));
  writeField(codes, String(position.fullmoves));
  codes.pop();
  return String.fromCharCode(...codes);
}

function writeField(codes: number[], field: string): void {
  for (let index = 0; index < field.length; index++) codes.push(field.charCodeAt(index));
  codes.push(SPACE);
}
