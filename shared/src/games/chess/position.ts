import { canTakeEnPassant } from './attacks.ts';
import { castledKing, castledRook, type Homes, rooksCorner, USUAL_HOMES } from './castling.ts';
import type { Move } from './move.ts';
import { EMPTY, KING, type Kind, PAWN, type Piece, ROOK, type Side, WHITE } from './piece.ts';
import { firstIn, type Half, NO_SQUARE, type Square, sizeOf } from './square.ts';
import type { Rules, Variant } from './variants.ts';

/** What a move destroys, in one integer: the captured piece, castling rights, en passant and the counter. */
export type Undo = number;

/** A position that is changed in place: `make` and `unmake` allocate nothing. */
export class Position {
  readonly variant: Variant;
  /** The variant's name. */
  readonly rules: Rules;
  // Neither array is over 64 bytes, the most that V8 allocates on its own heap, which makes a copy cheap.
  readonly board = new Uint8Array(64);
  /** Eight sets of squares: White's pieces, each of the six kinds, and Black's pieces. */
  readonly sets = new Int32Array(16);
  turn: Side = WHITE;
  /** A bit for each right, which implies that its king and rook are at home. */
  castling = 0;
  homes: Homes = USUAL_HOMES;
  /** Set only while the capture is legal, so that equal positions have equal fields. */
  enPassant: Square = NO_SQUARE;
  halfmoves = 0;
  fullmoves = 1;

  constructor(variant: Variant) {
    this.variant = variant;
    this.rules = variant.name;
  }

  clone(): Position {
    const copy = new Position(this.variant);
    copy.board.set(this.board);
    copy.sets.set(this.sets);
    copy.turn = this.turn;
    copy.castling = this.castling;
    copy.homes = this.homes;
    copy.enPassant = this.enPassant;
    copy.halfmoves = this.halfmoves;
    copy.fullmoves = this.fullmoves;
    return copy;
  }

  at(square: Square): Piece {
    return this.board[square] ?? 0;
  }

  ofSide(side: Side, half: Half): number {
    return this.sets[side * 14 + half] ?? 0;
  }

  ofKind(kind: Kind, half: Half): number {
    return this.sets[kind * 2 + half] ?? 0;
  }

  occupied(half: Half): number {
    return this.ofSide(0, half) | this.ofSide(1, half);
  }

  /** How many such pieces there are. `mask` picks the same squares out of both halves. */
  count(side: Side, kind: Kind, mask = -1): number {
    const low = this.ofKind(kind, 0) & this.ofSide(side, 0) & mask;
    const high = this.ofKind(kind, 1) & this.ofSide(side, 1) & mask;
    return sizeOf(low) + sizeOf(high);
  }

  /** `NO_SQUARE` once the king has been captured. */
  kingOf(side: Side): Square {
    const low = this.ofKind(KING, 0) & this.ofSide(side, 0);
    if (low !== 0) return firstIn(0, low);
    const high = this.ofKind(KING, 1) & this.ofSide(side, 1);
    return high !== 0 ? firstIn(1, high) : NO_SQUARE;
  }

  /** Puts the piece on an empty square, or lifts it from the square on which it stands. */
  toggle(square: Square, piece: Piece): void {
    const { board, sets } = this;
    const bySide = (piece >> 3) * 14 + (square >> 5);
    const byKind = (piece & 7) * 2 + (square >> 5);
    board[square] = (board[square] ?? 0) ^ piece;
    sets[bySide] = (sets[bySide] ?? 0) ^ (1 << square);
    sets[byKind] = (sets[byKind] ?? 0) ^ (1 << square);
  }

  /** Plays a move, which must be legal. */
  make(move: Move): Undo {
    const from = move & 63;
    const to = (move >> 6) & 63;
    const promotion = move >> 12;
    const { turn, enPassant } = this;
    const piece = this.at(from);
    const captured = this.at(to);
    const undo = captured | (this.castling << 4) | ((enPassant + 1) << 8) | (this.halfmoves << 15);

    this.turn = turn ^ 1;
    this.fullmoves += turn;
    this.halfmoves += 1;
    this.enPassant = NO_SQUARE;
    if (this.castling !== 0) {
      const { rightsAt } = this.homes;
      this.castling &= ~((rightsAt[from] ?? 0) | (rightsAt[to] ?? 0));
    }
    if (captured === ((turn << 3) | ROOK)) {
      this.shiftCastlers(turn, from, to, castledKing(from, to), castledRook(from, to));
      return undo;
    }
    if (captured !== EMPTY) {
      this.toggle(to, captured);
      this.halfmoves = 0;
    }
    this.toggle(from, piece);
    this.toggle(to, promotion === 0 ? piece : (turn << 3) | promotion);

    if ((piece & 7) === PAWN) {
      this.halfmoves = 0;
      if (to === enPassant) this.toggle(to ^ 8, piece ^ 8);
      else if ((from ^ to) === 16) this.offerEnPassant(to ^ 8);
    } else if ((piece & 7) === KING && Math.abs(to - from) === 2) this.toggleCastledRook(turn, from, to);
    return undo;
  }

  /** Takes back the last move made, given what `make` returned for it. */
  unmake(move: Move, undo: Undo): void {
    const from = move & 63;
    const to = (move >> 6) & 63;
    const turn = this.turn ^ 1;
    const arrived = this.at(to);
    const piece = move >> 12 === 0 ? arrived : (turn << 3) | PAWN;
    const captured = undo & 15;

    this.turn = turn;
    this.fullmoves -= turn;
    this.castling = (undo >> 4) & 15;
    this.enPassant = ((undo >> 8) & 127) - 1;
    this.halfmoves = undo >> 15;
    if (captured === ((turn << 3) | ROOK)) {
      this.shiftCastlers(turn, castledKing(from, to), castledRook(from, to), from, to);
      return;
    }
    this.toggle(to, arrived);
    this.toggle(from, piece);

    if (captured !== EMPTY) this.toggle(to, captured);
    else if ((piece & 7) === PAWN && to === this.enPassant) this.toggle(to ^ 8, piece ^ 8);
    else if ((piece & 7) === KING && Math.abs(to - from) === 2) this.toggleCastledRook(turn, from, to);
  }

  /** Notes the square that a pawn has just passed, if the side to move may capture there. */
  offerEnPassant(passed: Square): void {
    if (!this.variant.hasEnPassant) return;
    const pawn = passed ^ 8;
    if (canTakeEnPassant(this, pawn - 1, passed) || canTakeEnPassant(this, pawn + 1, passed)) {
      this.enPassant = passed;
    }
  }

  /** Both are lifted first, since either may land where the other stood. */
  private shiftCastlers(side: Side, king: Square, rook: Square, kingTo: Square, rookTo: Square): void {
    this.toggle(king, (side << 3) | KING);
    this.toggle(rook, (side << 3) | ROOK);
    this.toggle(kingTo, (side << 3) | KING);
    this.toggle(rookTo, (side << 3) | ROOK);
  }

  private toggleCastledRook(side: Side, from: Square, to: Square): void {
    this.toggle(rooksCorner(from, to), (side << 3) | ROOK);
    this.toggle((from + to) >> 1, (side << 3) | ROOK);
  }
}
