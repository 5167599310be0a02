import type { Refusal } from '../../contract/game.ts';
import { castledKing, castlingMove, kingsHome, rightOf, rooksCorner } from './castling.ts';
import { isLegal, listMoves } from './generate.ts';
import { type Move, moveOf, NO_MOVE, parseUci, sourceOf, targetOf } from './move.ts';
import { EMPTY, KING, kindOf, PAWN, pieceOf, ROOK, sideOf } from './piece.ts';
import type { Position } from './position.ts';
import { diagnose, MOVE_FAULTS, type MoveFault, refuseMove } from './refusals.ts';
import { parseSpelling, type Reading } from './spelling.ts';
import { fileOf, isOnBoard, rankFor, rankOf, SQUARES, type Square, squareAt } from './square.ts';

type Verdict = Move | MoveFault;

/** The legal move that a text means, in UCI, SAN or any of the ways in which people mix the two. */
export function parseMove(position: Position, text: string): Move | Refusal<MoveFault> {
  // Programs send UCI, and need not pay for the rest.
  const uci = parseUci(text);
  if (uci !== NO_MOVE && isLegal(position, uci)) return uci;
  const verdict = judgeText(position, text);
  return typeof verdict === 'number' ? verdict : refuseMove(verdict);
}

function judgeText(position: Position, text: string): Verdict {
  const spelling = parseSpelling(text);
  if (spelling.type === 'castling') return judgeCastling(position, spelling.long);
  if (spelling.hasOddCapital && spelling.readings.some((reading) => mayMeanAPiece(position, reading)))
    return 'piece-letter';
  const verdicts = spelling.readings.map((reading) => judgeReading(position, reading));
  const [first] = verdicts;
  if (first === undefined) return 'unreadable';
  const best = choose(verdicts);
  if (!spelling.ranked || first === 'no-piece') return best;
  // Whoever writes `Bxc3` of a pinned or blocked bishop does not want the b-pawn to go instead.
  return first === 'cannot-move-that-way' && typeof best === 'number' ? best : first;
}

function judgeCastling(position: Position, long: boolean): Verdict {
  const { turn, castling, homes, variant } = position;
  const right = rightOf(turn, long);
  const move = castlingMove(variant, position.kingOf(turn), homes.rooks[right] ?? 0);
  return castling & (1 << right) && isLegal(position, move) ? move : 'cannot-castle';
}

/** `Cxd4` is a pawn's capture to a phone that capitalises, and a knight's in French. */
function mayMeanAPiece(position: Position, { fromFile, toFile, toRank }: Reading): boolean {
  if (fromFile === toFile || !isOnBoard(fromFile ?? 0, 0)) return true;
  const to = squareAt(toFile, toRank);
  return listMoves(position).some(
    (move) => targetOf(move) === to && kindOf(position.at(sourceOf(move))) !== PAWN,
  );
}

function judgeReading(position: Position, reading: Reading): Verdict {
  const { kind, fromFile, fromRank, toFile, toRank, promotion } = reading;
  if (!isOnBoard(toFile, toRank) || !isOnBoard(fromFile ?? 0, fromRank ?? 0)) return 'bad-square';
  const to = squareAt(toFile, toRank);
  const judge = (from: Square): Verdict => {
    const move = moveOf(from, to, promotion);
    return isLegal(position, move) ? move : diagnose(position, move);
  };
  if (fromFile === undefined || fromRank === undefined)
    return choose(sourcesFor(position, reading).map(judge));

  const from = squareAt(fromFile, fromRank);
  const piece = position.at(from);
  if (kind && piece !== EMPTY && sideOf(piece) === position.turn && kindOf(piece) !== kind) return 'no-piece';
  return !promotion && meansCastling(position, from, to) ? judgeCastling(position, to < from) : judge(from);
}

/** The mover's pieces that fit what little is said of the source. */
function sourcesFor(
  position: Position,
  { kind = PAWN, fromFile, fromRank, toFile, captures }: Reading,
): Square[] {
  return SQUARES.filter((square) => {
    if (position.at(square) !== pieceOf(position.turn, kind)) return false;
    if (fromRank !== undefined && rankOf(square) !== fromRank) return false;
    if (fromFile !== undefined) return fileOf(square) === fromFile;
    // A bare square is a pawn's step, and never its capture.
    return kind !== PAWN || (fileOf(square) !== toFile) === captures;
  });
}

/** Many boards and engines write castling as the king taking its own rook. In a shuffled array, people name its new square. */
function meansCastling(position: Position, from: Square, to: Square): boolean {
  const { variant, turn } = position;
  if (!variant.hasCastling || position.at(from) !== pieceOf(turn, KING)) return false;
  const isOntoRook = position.at(to) === pieceOf(turn, ROOK);
  if (!variant.isShuffled) return isOntoRook && from === kingsHome(turn) && to === rooksCorner(from, to);
  if (rankFor(turn, from) !== 0) return false;
  return isOntoRook
    ? to === position.homes.rooks[rightOf(turn, to < from)]
    : Math.abs(to - from) > 1 && to === castledKing(from, to);
}

const progressOf = (fault: MoveFault): number => MOVE_FAULTS.indexOf(fault);

/** The one legal move. Failing that, the fault of the candidate that came nearest, as it was likely meant. */
function choose(verdicts: Verdict[]): Verdict {
  const [move, rival] = verdicts.filter((verdict) => typeof verdict === 'number');
  if (rival !== undefined || verdicts.includes('ambiguous')) return 'ambiguous';
  const faults = verdicts.filter((verdict) => typeof verdict === 'string');
  return move ?? faults.sort((a, b) => progressOf(b) - progressOf(a))[0] ?? 'no-piece';
}
