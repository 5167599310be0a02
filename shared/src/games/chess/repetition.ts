import { EMPTY } from './piece.ts';
import type { Position } from './position.ts';
import { parseSquare } from './square.ts';

/** A reversible move is no promotion, so it is four characters and a space. */
const WIDTH = 5;
/** Each side must go away and come back. */
const SHORTEST_CYCLE = 4;

/**
 * How often a position has arisen. The last `reversible` of the `moves` that led to it are walked backwards
 * while the squares that differ are counted, so that a game need keep no list of its positions.
 */
export function countOccurrences(position: Position, moves: string, reversible: number): number {
  if (reversible < SHORTEST_CYCLE) return 1;
  const earlier = position.board.slice();
  let occurrences = 1;
  let differences = 0;
  for (let back = 1; back <= reversible; back++) {
    const index = moves.length + 1 - back * WIDTH;
    const from = parseSquare(moves, index);
    const to = parseSquare(moves, index + 2);
    const piece = earlier[to] ?? EMPTY;
    earlier[from] = piece;
    earlier[to] = EMPTY;
    differences += Number(position.at(from) === EMPTY) - Number(position.at(from) === piece);
    differences += Number(position.at(to) === piece) - Number(position.at(to) === EMPTY);
    if (differences === 0 && back % 2 === 0) occurrences++;
  }
  return occurrences;
}
