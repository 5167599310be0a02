import { fileOf, isOnBoard, rankOf, SQUARES, type Square, squareAt } from './square.ts';

type Step = readonly [files: number, ranks: number];

// biome-ignore format: one line for each family of steps
const STRAIGHT: Step[] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
// biome-ignore format: as above
const DIAGONAL: Step[] = [[1, 1], [1, -1], [-1, -1], [-1, 1]];
// biome-ignore format: as above
const JUMPS: Step[] = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
const DIRECTIONS = [...STRAIGHT, ...DIAGONAL];

function ray(from: Square, [files, ranks]: Step, limit = 7): Square[] {
  const squares: Square[] = [];
  for (let distance = 1; distance <= limit; distance++) {
    const file = fileOf(from) + files * distance;
    const rank = rankOf(from) + ranks * distance;
    if (isOnBoard(file, rank)) squares.push(squareAt(file, rank));
  }
  return squares;
}

function tableOfSets(sets: Square[][]): Int32Array {
  const table = new Int32Array(sets.length * 2);
  sets.forEach((squares, index) => {
    for (const square of squares) {
      const word = index * 2 + (square >> 5);
      table[word] = (table[word] ?? 0) | (1 << square);
    }
  });
  return table;
}

const reach = (steps: Step[], limit: number) =>
  SQUARES.map((from) => steps.flatMap((step) => ray(from, step, limit)));

/** Where each piece could go on an empty board, at `square * 2 + half`. */
export const KNIGHT_REACH = tableOfSets(reach(JUMPS, 1));
export const KING_REACH = tableOfSets(reach(DIRECTIONS, 1));
export const ROOK_REACH = tableOfSets(reach(STRAIGHT, 7));
export const BISHOP_REACH = tableOfSets(reach(DIAGONAL, 7));

/** What a pawn attacks, at `(side * 64 + square) * 2 + half`. */
export const PAWN_REACH = tableOfSets(
  [1, -1].flatMap((forward) =>
    reach(
      DIAGONAL.filter(([, ranks]) => ranks === forward),
      1,
    ),
  ),
);

/** What a step adds to a square: the four straight directions, then the four diagonal ones. */
export const STEPS = Int8Array.from(DIRECTIONS, ([files, ranks]) => squareAt(files, ranks));

/** How many steps lead to the edge, at `square * 8 + direction`. */
export const TO_EDGE = Uint8Array.from(
  SQUARES.flatMap((from) => DIRECTIONS.map((step) => ray(from, step).length)),
);

const headings = new Int8Array(64 * 64);
const between: Square[][] = new Array(64 * 64).fill([]);
for (const from of SQUARES) {
  for (const step of DIRECTIONS) {
    ray(from, step).forEach((to, distance, squares) => {
      headings[from * 64 + to] = squareAt(...step);
      between[from * 64 + to] = squares.slice(0, distance);
    });
  }
}

/** The squares strictly between two on one line, at `(from * 64 + to) * 2 + half`. */
export const BETWEEN = tableOfSets(between);

/** The step that leads from one square to the other, or 0 if they share no line. */
export const heading = (from: Square, to: Square): number => headings[from * 64 + to] ?? 0;
