import { generateMoves } from './generate.ts';
import { MAX_MOVES } from './move.ts';
import type { Position } from './position.ts';

/** How many sequences of `depth` legal moves there are: the usual proof, and measure, of a move generator. */
export function perft(position: Position, depth: number): number {
  return depth === 0 ? 1 : countLeaves(position.clone(), depth, new Uint16Array(depth * MAX_MOVES), 0);
}

function countLeaves(position: Position, depth: number, moves: Uint16Array, start: number): number {
  const end = generateMoves(position, moves, start);
  if (depth === 1) return end - start;
  let leaves = 0;
  for (let index = start; index < end; index++) {
    const move = moves[index] ?? 0;
    const undo = position.make(move);
    leaves += countLeaves(position, depth - 1, moves, end);
    position.unmake(move, undo);
  }
  return leaves;
}
