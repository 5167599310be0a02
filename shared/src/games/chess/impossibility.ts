import { attackersOf, isInCheck } from './attacks.ts';
import type { FenFault } from './fen-faults.ts';
import { heading } from './geometry.ts';
import { BISHOP, BLACK, EMPTY, KING, kindOf, PAWN, type Side, sideOf, WHITE } from './piece.ts';
import type { Position } from './position.ts';
import { rankFor, SQUARES } from './square.ts';

/** Why no game could reach a position. Whatever is played from a position that passes, passes too. */
export function findImpossibility(position: Position): FenFault | undefined {
  return faultInArmy(position, WHITE) ?? faultInArmy(position, BLACK) ?? faultInChecks(position);
}

function faultInArmy(position: Position, side: Side): FenFault | undefined {
  const { hasCheck, hasPromotion } = position.variant;
  const army = SQUARES.filter(
    (square) => position.at(square) !== EMPTY && sideOf(position.at(square)) === side,
  );
  const kings = army.filter((square) => kindOf(position.at(square)) === KING).length;
  const pawnRanks = army
    .filter((square) => kindOf(position.at(square)) === PAWN)
    .map((square) => rankFor(side, square));

  // The last position of a game without check must be readable, to be shown.
  const mayBeCaptured = !hasCheck && side === position.turn;
  if (kings > 1 || (kings === 0 && !mayBeCaptured)) return 'fen-kings';
  if (pawnRanks.includes(0) || (pawnRanks.includes(7) && hasPromotion)) return 'fen-pawn-rank';
  if (pawnRanks.length > 8) return 'fen-too-many-pawns';
  return army.length > 16 ? 'fen-too-many-pieces' : undefined;
}

function faultInChecks(position: Position): FenFault | undefined {
  if (!position.variant.hasCheck) return undefined;
  if (isInCheck(position, position.turn ^ 1)) return 'fen-waiting-side-in-check';
  const king = position.kingOf(position.turn);
  const [first, second, third] = attackersOf(position, king, position.turn ^ 1);
  if (first === undefined || second === undefined) return undefined;

  // One of two checks is discovered, so it is a slider's, and the other piece cannot have crossed the king.
  const hasSlider = kindOf(position.at(first)) >= BISHOP || kindOf(position.at(second)) >= BISHOP;
  const areOpposite = heading(king, first) === -heading(king, second);
  return third !== undefined || !hasSlider || areOpposite ? 'fen-impossible-check' : undefined;
}
