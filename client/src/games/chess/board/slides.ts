import { fileOf, type Path, type Piece, type Pieces, rankOf } from './squares.ts';

const isSame = (a: Piece, b: Piece | undefined) => a.color === b?.color && a.role === b.role;
const distance = (a: string, b: string) => Math.hypot(fileOf(a) - fileOf(b), rankOf(a) - rankOf(b));

/**
 * Which piece went where between any two positions. Comparing positions, and not reading a move, serves
 * castling, a takeback, a refused move and a jump through the list alike.
 */
export function slidesBetween(before: Pieces, after: Pieces): Path[] {
  const gone = new Map([...before].filter(([square, piece]) => !isSame(piece, after.get(square))));
  const slides: Path[] = [];
  for (const [to, piece] of after) {
    if (isSame(piece, before.get(to))) continue;
    const [from] = [...gone.keys()]
      .filter((square) => isSame(piece, gone.get(square)))
      .sort((a, b) => distance(a, to) - distance(b, to));
    if (from === undefined) continue;
    gone.delete(from);
    slides.push({ from, to });
  }
  return slides;
}
