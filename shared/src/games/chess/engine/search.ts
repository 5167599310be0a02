import { isAttacked } from '../attacks.ts';
import { canMate } from '../ending.ts';
import { isLegal } from '../generate.ts';
import { type Move, NO_MOVE } from '../move.ts';
import { BLACK, KING, PAWN, WHITE } from '../piece.ts';
import type { Position } from '../position.ts';
import { NO_SQUARE } from '../square.ts';
import { evaluate } from './evaluate.ts';
import { gainOf, isLosingCapture, MAX_PLY, MoveOrder } from './ordering.ts';
import { AT_LEAST, AT_MOST, checkHash, EXACT, slotHash, TranspositionTable } from './table.ts';

/** A won game scores this, less the plies to it. */
export const MATE = 30_000;
export const isMate = (score: number): boolean => Math.abs(score) > MATE - 2 * MAX_PLY;

/** Made on first use, since most that load this module never search. */
let sharedTable: TranspositionTable | undefined;

/** Alpha-beta with a null window for later moves, to a budget of nodes. It leaves the position as it found it. */
export class Search {
  nodes = 0;
  /** From the latest search that was not cut short before it had looked at the earlier best. */
  bestMove: Move = NO_MOVE;
  readonly #order = new MoveOrder();
  readonly #table: TranspositionTable;
  /** The `checkHash` of each position before the one being searched, the game's own included. */
  readonly #path: number[];

  constructor(
    private readonly position: Position,
    earlier: number[],
    private readonly budget: number,
    /** A first move that is left out, to find the best of the others. */
    private readonly except: Move = NO_MOVE,
  ) {
    this.#path = [...earlier];
    sharedTable ??= new TranspositionTable();
    this.#table = sharedTable;
    // What was learnt in another search would make this one depend on it.
    this.#table.clear();
  }

  get isSpent(): boolean {
    return this.nodes >= this.budget && this.bestMove !== NO_MOVE;
  }

  /** Searches one ply deeper at a time, and returns the score for the side to move. */
  deepen(deepest = MAX_PLY / 2): number {
    let score = 0;
    for (let depth = 1; depth <= deepest && !this.isSpent; depth++) {
      const found = this.#search(depth, 0, -MATE, MATE, false);
      if (!this.isSpent || depth === 1) score = found;
      if (isMate(score) && 2 * (MATE - Math.abs(score)) <= depth) break;
    }
    return score;
  }

  /** The best move and the replies that it expects, as far as the table still holds them. */
  line(most: number): Move[] {
    const position = this.position.clone();
    const line: Move[] = [];
    for (let move = this.bestMove; line.length < most && isLegal(position, move); ) {
      line.push(move);
      position.make(move);
      move = this.#table.find(slotHash(position), checkHash(position)) ? this.#table.move : NO_MOVE;
    }
    return line;
  }

  /** The true score of one move, looking `depth` plies past it and then at captures. */
  scoreOf(move: Move, depth: number): number {
    this.#path.push(checkHash(this.position));
    const undo = this.position.make(move);
    const score = -this.#search(depth, 1, -MATE, MATE, false);
    this.position.unmake(move, undo);
    this.#path.pop();
    return score;
  }

  #isThreatened(): boolean {
    const { position } = this;
    return isAttacked(
      position,
      position.kingOf(position.turn),
      position.turn ^ 1,
      position.occupied(0),
      position.occupied(1),
    );
  }

  /** One repetition counts as the draw: what was worth repeating once is worth repeating again. */
  #isDrawn(check: number): boolean {
    const { position } = this;
    const path = this.#path;
    for (let back = 4; back <= position.halfmoves && back <= path.length; back += 2) {
      if (path[path.length - back] === check) return true;
    }
    const isBare =
      position.variant.drawsByMaterial &&
      position.halfmoves === 0 &&
      (position.ofKind(PAWN, 0) | position.ofKind(PAWN, 1)) === 0;
    return position.halfmoves > 100 || (isBare && !canMate(position, WHITE) && !canMate(position, BLACK));
  }

  /** If even passing keeps the score above `beta`, some real move will too, unless only pawns can move. */
  #survivesPassing(depth: number, ply: number, beta: number): boolean {
    const { position } = this;
    const { turn, enPassant, halfmoves } = position;
    const pieces = (half: number) =>
      position.ofSide(turn, half) & ~position.ofKind(PAWN, half) & ~position.ofKind(KING, half);
    if ((pieces(0) | pieces(1)) === 0) return false;
    position.turn ^= 1;
    position.enPassant = NO_SQUARE;
    position.halfmoves = 0;
    const score = -this.#search(depth - 3 - (depth >> 2), ply + 1, -beta, 1 - beta, false);
    position.turn = turn;
    position.enPassant = enPassant;
    position.halfmoves = halfmoves;
    return score >= beta;
  }

  #search(remaining: number, ply: number, floor: number, beta: number, mayPass: boolean): number {
    const { position } = this;
    const table = this.#table;
    if (position.kingOf(position.turn) === NO_SQUARE) return ply - MATE;
    const check = checkHash(position);
    if (ply > 0 && this.#isDrawn(check)) return 0;
    const threatened = this.#isThreatened();
    const depth = threatened ? Math.max(remaining, 0) + 1 : remaining;
    if (depth <= 0 || ply >= MAX_PLY / 2) return this.#quiesce(ply, floor, beta);
    this.nodes += 1;

    const slot = slotHash(position);
    const isKnown = table.find(slot, check);
    const hinted = ply === 0 ? this.bestMove : isKnown ? table.move : NO_MOVE;
    const isNarrow = beta - floor === 1;
    if (isKnown && isNarrow && table.depth >= depth) {
      // A mate is stored as its distance from that position, not from the root.
      const score = isMate(table.score) ? table.score - Math.sign(table.score) * ply : table.score;
      if (table.bound === EXACT || table.bound === (score >= beta ? AT_LEAST : AT_MOST)) return score;
    }
    if (isNarrow && !threatened && !isMate(beta)) {
      const standing = evaluate(position);
      if (depth <= 2 && standing - 150 * depth >= beta) return standing;
      if (mayPass && depth >= 3 && standing >= beta && this.#survivesPassing(depth, ply, beta)) return beta;
    }

    const count = this.#order.list(position, ply, hinted);
    if (count === 0) return threatened && position.variant.hasCheck ? ply - MATE : 0;
    let alpha = floor;
    let best = -MATE;
    let bestMove = NO_MOVE;
    this.#path.push(check);
    for (let tried = 0; tried < count && alpha < beta; tried++) {
      const move = this.#order.next(ply, tried, count);
      if (ply === 0 && move === this.except) continue;
      const isLate = depth >= 3 && tried >= 3 && ply > 0 && !threatened && gainOf(position, move) === 0;
      const undo = position.make(move);
      const cut =
        isLate && position.kingOf(position.turn) !== NO_SQUARE && !this.#isThreatened()
          ? tried >= 9 && depth >= 5
            ? 2
            : 1
          : 0;
      let score = tried === 0 ? MATE : -this.#search(depth - 1 - cut, ply + 1, -alpha - 1, -alpha, true);
      if (score > alpha && (tried === 0 || cut > 0 || score < beta))
        score = -this.#search(depth - 1, ply + 1, -beta, -alpha, true);
      position.unmake(move, undo);
      if (this.isSpent) break;
      if (score <= best) continue;
      best = score;
      bestMove = move;
      alpha = Math.max(alpha, score);
      if (ply === 0) this.bestMove = move;
    }
    this.#path.pop();
    if (this.isSpent) return best;
    if (best >= beta) this.#order.reward(position, ply, bestMove, depth);
    const bound = best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST;
    table.store(slot, check, bestMove, isMate(best) ? best + Math.sign(best) * ply : best, depth, bound);
    return best;
  }

  /** Follows captures until none is worth making, so that no position is judged in the middle of an exchange. */
  #quiesce(ply: number, alpha: number, beta: number): number {
    const { position } = this;
    if (position.kingOf(position.turn) === NO_SQUARE) return ply - MATE;
    this.nodes += 1;
    const standing = evaluate(position);
    if (standing >= beta || ply >= MAX_PLY - 1) return standing;
    const count = this.#order.list(position, ply, NO_MOVE);
    if (count === 0) return position.variant.hasCheck && this.#isThreatened() ? ply - MATE : 0;
    let best = standing;
    for (let tried = 0; tried < count && best < beta; tried++) {
      const move = this.#order.next(ply, tried, count);
      const gain = gainOf(position, move);
      if (gain === 0) break;
      if (standing + gain + 200 < alpha || isLosingCapture(position, move)) continue;
      const undo = position.make(move);
      best = Math.max(best, -this.#quiesce(ply + 1, -beta, -Math.max(alpha, best)));
      position.unmake(move, undo);
    }
    return best;
  }
}
