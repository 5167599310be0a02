import { legalMoves, type Position } from '@turnhall/shared/games/chess/board';
import { type Rules, VARIANTS } from '@turnhall/shared/games/chess/variants';
import { fileOf, type Path, type Piece, type Pieces, pathOf, rankOf, SQUARES } from '../board/squares.ts';

const homeRank = ({ color }: Piece) => (color === 'white' ? 0 : 7);

/** The king's castling squares, each with the corner of the rook that goes with it. */
function castlings(pieces: Pieces, from: string): { to: string; corner: string }[] {
  const king = pieces.get(from);
  if (king?.role !== 'king' || from !== `e${homeRank(king) + 1}`) return [];
  const rank = from.charAt(1);
  return [
    { to: `g${rank}`, corner: `h${rank}` },
    { to: `c${rank}`, corner: `a${rank}` },
  ].filter(({ corner }) => pieces.get(corner)?.role === 'rook' && pieces.get(corner)?.color === king.color);
}

/** Putting the king on its own rook is a way to castle. */
export function resolveCastling(pieces: Pieces, { from, to }: Path): Path {
  return { from, to: castlings(pieces, from).find(({ corner }) => corner === to)?.to ?? to };
}

export function legalTargets(position: Position, pieces: Pieces, from: string): string[] {
  const targets = legalMoves(position)
    .map(pathOf)
    .filter((path) => path.from === from)
    .map(({ to }) => to);
  const rooks = castlings(pieces, from).filter(({ to }) => targets.includes(to));
  return [...new Set(targets), ...rooks.map(({ corner }) => corner)];
}

function couldReach(piece: Piece, from: string, to: string): boolean {
  const files = Math.abs(fileOf(to) - fileOf(from));
  const ranks = Math.abs(rankOf(to) - rankOf(from));
  switch (piece.role) {
    case 'pawn': {
      const advanced = (square: string) => Math.abs(rankOf(square) - homeRank(piece));
      const steps = advanced(to) - advanced(from);
      return (steps === 1 && files <= 1) || (steps === 2 && files === 0 && advanced(from) === 1);
    }
    case 'knight':
      return files * ranks === 2;
    case 'bishop':
      return files === ranks;
    case 'rook':
      return files * ranks === 0;
    case 'queen':
      return files === ranks || files * ranks === 0;
    case 'king':
      return files <= 1 && ranks <= 1;
  }
}

/** Wherever the piece could go on an empty board: the reply may clear its way, or take a piece to recapture. */
export function premoveTargets(pieces: Pieces, from: string, rules: Rules): string[] {
  const piece = pieces.get(from);
  if (!piece) return [];
  const castling = VARIANTS[rules].hasCastling
    ? castlings(pieces, from).flatMap(({ to, corner }) => [to, corner])
    : [];
  return [...SQUARES.filter((to) => to !== from && couldReach(piece, from, to)), ...castling];
}

/** Whether a piece that goes this way must become another. */
export function isPromotion(pieces: Pieces, { from, to }: Path, rules: Rules): boolean {
  const piece = pieces.get(from);
  return VARIANTS[rules].hasPromotion && piece?.role === 'pawn' && rankOf(to) === 7 - homeRank(piece);
}

export interface Premove extends Path {
  /** What a pawn is to become, as in UCI. */
  letter?: string;
}

/** A premove in UCI, if it has turned out legal. */
export function premoveAsMove(position: Position, { from, to, letter = '' }: Premove): string | undefined {
  return legalMoves(position).find((uci) => uci === from + to + letter);
}
