import { endingOf } from '@turnhall/shared/games/chess/ending';
import { START_FEN } from '@turnhall/shared/games/chess/fen';
import { restoreFen } from '@turnhall/shared/games/chess/fen-codec';
import type { Role } from '@turnhall/shared/games/chess/piece';
import { scoreOf } from '@turnhall/shared/games/chess/score';
import { parseSquare } from '@turnhall/shared/games/chess/square';
import type { Rules } from '@turnhall/shared/games/chess/variants';
import { PIECE_EXAMPLES } from './examples.ts';

// The rules of chess keep their figures in code, so the guide finds each one by trying them.

/** What White's score loses with the piece. */
export function worthOf(role: Exclude<Role, 'king'>): number {
  const { fen, from = '' } = PIECE_EXAMPLES[role];
  const position = restoreFen(fen, 'standard');
  const before = scoreOf(position).white;
  const square = parseSquare(from);
  position.toggle(square, position.at(square));
  return before - scoreOf(position).white;
}

export function repetitionsToDraw(rules: Rules): number {
  const position = restoreFen(START_FEN, rules);
  let times = 1;
  while (!endingOf(position, times)) times++;
  return times;
}

/** Moves by each side. */
export function quietMovesToDraw(rules: Rules): number {
  const position = restoreFen(START_FEN, rules);
  while (!endingOf(position)) position.halfmoves++;
  return position.halfmoves / 2;
}
