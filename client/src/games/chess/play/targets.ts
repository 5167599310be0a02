import { legalMoves, type Position } from '@turnhall/shared/games/chess/board';
import { castledKing, castlingMove, RIGHTS } from '@turnhall/shared/games/chess/castling';
import { targetOf } from '@turnhall/shared/games/chess/move';
import { makeSquare, parseSquare } from '@turnhall/shared/games/chess/square';
import { type Rules, VARIANTS } from '@turnhall/shared/games/chess/variants';
import { fileOf, type Path, type Piece, type Pieces, pathOf, rankOf, SQUARES } from '../board/squares.ts';

const homeRank = ({ color }: Piece) => (color === 'white' ? 0 : 7);

/** Each castling that the king on this square has the right to: the squares that ask for it, and its target in UCI. */
function castlings(position: Position, from: string): { squares: string[]; target: string }[] {
  const king = parseSquare(from);
  return RIGHTS.flatMap((right) => {
    if (!(position.castling & (1 << right)) || position.kingOf(right >> 1) !== king) return [];
    const rook = position.homes.rooks[right] ?? 0;
    // A square next to the king is an ordinary step.
    const squares = [rook, castledKing(king, rook)].filter(
      (square) => square === rook || Math.abs(square - king) > 1,
    );
    return {
      squares: squares.map(makeSquare),
      target: makeSquare(targetOf(castlingMove(position.variant, king, rook))),
    };
  });
}

/** One castles by putting the king on its own rook, or on its new square. */
export function resolveCastling(position: Position, { from, to }: Path): Path {
  return { from, to: castlings(position, from).find(({ squares }) => squares.includes(to))?.target ?? to };
}

export function legalTargets(position: Position, from: string): string[] {
  const targets = legalMoves(position)
    .map(pathOf)
    .filter((path) => path.from === from)
    .map(({ to }) => to);
  const possible = castlings(position, from).filter(({ target }) => targets.includes(target));
  return [...new Set([...targets, ...possible.flatMap(({ squares }) => squares)])];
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
export function premoveTargets(position: Position, pieces: Pieces, from: string): string[] {
  const piece = pieces.get(from);
  if (!piece) return [];
  const castling = castlings(position, from).flatMap(({ squares }) => squares);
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
