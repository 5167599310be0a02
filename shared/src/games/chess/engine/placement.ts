import { BISHOP, KING, type Kind, KNIGHT, PAWN, QUEEN, ROOK } from '../piece.ts';
import { fileOf, rankOf, type Square } from '../square.ts';

/** In hundredths of a pawn, by kind. The king's counts only where it can be captured. */
export const VALUES = [0, 100, 320, 330, 500, 950, 20_000];

/** 0 in a corner, and 6 in the four centre squares. */
export function centrality(square: Square): number {
  return Math.min(fileOf(square), 7 - fileOf(square)) + Math.min(rankOf(square), 7 - rankOf(square));
}

const KINGS_HOME_RANK = [15, 30, 15, -10, 0, -5, 35, 20];

function inMiddlegame(kind: Kind, square: Square): number {
  const rank = rankOf(square);
  const inward = Math.min(fileOf(square), 7 - fileOf(square));
  const undeveloped = rank === 0 ? -15 : 0;
  switch (kind) {
    case PAWN:
      return inward === 3 ? Math.min(rank - 1, 3) * 14 - 12 : (rank - 1) * inward * 2 - 5;
    case KNIGHT:
      return 9 * centrality(square) - 30 + undeveloped + (rank === 4 || rank === 5 ? 8 : 0);
    case BISHOP:
      return 3 * centrality(square) - 5 + undeveloped;
    case ROOK:
      return 3 * inward - 10 + (rank === 6 ? 20 : 0);
    case QUEEN:
      return centrality(square) - (rank > 2 ? 8 : 0);
    default:
      return (KINGS_HOME_RANK[fileOf(square)] ?? 0) - 30 * Math.min(rank, 3);
  }
}

function inEndgame(kind: Kind, square: Square): number {
  if (kind === PAWN) return 10 + 5 * rankOf(square);
  if (kind === ROOK) return 30;
  return (kind === KING ? 11 : 5) * (centrality(square) - 3);
}

function tabulate(bonus: (kind: Kind, square: Square) => number): Int16Array {
  return Int16Array.from({ length: 7 * 64 }, (_, index) => {
    const kind = index >> 6;
    return (kind === KING ? 0 : (VALUES[kind] ?? 0)) + bonus(kind, index & 63);
  });
}

/** A white piece's worth on each square, at `kind * 64 + square`. Black's squares are mirrored. */
export const MIDDLEGAME = tabulate(inMiddlegame);
export const ENDGAME = tabulate(inEndgame);
