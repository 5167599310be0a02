import { isAttacked } from '../attacks.ts';
import { generateMoves } from '../generate.ts';
import { MAX_MOVES, type Move, promotionOf, sourceOf, targetOf } from '../move.ts';
import { EMPTY, kindOf, PAWN, pieceOf, QUEEN, ROOK } from '../piece.ts';
import type { Position } from '../position.ts';
import { bitIn } from '../square.ts';
import { VALUES } from './placement.ts';

export const MAX_PLY = 64;

const HINTED = 1 << 30;
const CAPTURE = 1 << 28;
const KILLER = 1 << 27;

/** The material that a move takes, a promotion included. A king that goes onto its own rook only castles. */
export function gainOf(position: Position, move: Move): number {
  const to = targetOf(move);
  if (position.at(to) === pieceOf(position.turn, ROOK)) return 0;
  const isEnPassant = to === position.enPassant && kindOf(position.at(sourceOf(move))) === PAWN;
  return (
    (VALUES[isEnPassant ? PAWN : kindOf(position.at(to))] ?? 0) + (promotionOf(move) === QUEEN ? 800 : 0)
  );
}

/** Whether a capture gives up more than it takes, on a square that is defended. */
export function isLosingCapture(position: Position, move: Move): boolean {
  const from = sourceOf(move);
  if (gainOf(position, move) + 50 >= (VALUES[kindOf(position.at(from))] ?? 0)) return false;
  const low = position.occupied(0) & ~bitIn(0, from);
  return isAttacked(position, targetOf(move), position.turn ^ 1, low, position.occupied(1) & ~bitIn(1, from));
}

/** Each ply's moves, handed out likeliest first: the hinted move, captures, killers, and then by history. */
export class MoveOrder {
  readonly #moves = new Uint16Array(MAX_PLY * MAX_MOVES);
  readonly #ranks = new Int32Array(MAX_PLY * MAX_MOVES);
  readonly #killers = new Uint16Array(MAX_PLY * 2);
  readonly #history = new Int32Array(16 * 64);

  /** Lists a ply's moves, and returns how many there are. */
  list(position: Position, ply: number, hinted: Move): number {
    const start = ply * MAX_MOVES;
    const end = generateMoves(position, this.#moves, start);
    for (let index = start; index < end; index++) {
      const move = this.#moves[index] ?? 0;
      const piece = position.at(sourceOf(move));
      const gain = gainOf(position, move);
      let rank = this.#history[piece * 64 + targetOf(move)] ?? 0;
      if (move === hinted) rank = HINTED;
      else if (gain > 0) rank = CAPTURE + 8 * gain - kindOf(piece);
      else if (move === this.#killers[ply * 2]) rank = KILLER + 1;
      else if (move === this.#killers[ply * 2 + 1]) rank = KILLER;
      this.#ranks[index] = rank;
    }
    return end - start;
  }

  /** The best of those not yet tried. Most lists are cut off early, so sorting them whole would be wasted. */
  next(ply: number, tried: number, count: number): Move {
    const first = ply * MAX_MOVES + tried;
    let best = first;
    for (let index = first + 1; index < ply * MAX_MOVES + count; index++) {
      if ((this.#ranks[index] ?? 0) > (this.#ranks[best] ?? 0)) best = index;
    }
    const move = this.#moves[best] ?? 0;
    this.#moves[best] = this.#moves[first] ?? 0;
    this.#ranks[best] = this.#ranks[first] ?? 0;
    return move;
  }

  /** Remembers a move that refuted another. */
  reward(position: Position, ply: number, move: Move, depth: number): void {
    if (position.at(targetOf(move)) !== EMPTY) return;
    const index = position.at(sourceOf(move)) * 64 + targetOf(move);
    this.#history[index] = (this.#history[index] ?? 0) + depth * depth;
    if (this.#killers[ply * 2] === move) return;
    this.#killers[ply * 2 + 1] = this.#killers[ply * 2] ?? 0;
    this.#killers[ply * 2] = move;
  }
}
