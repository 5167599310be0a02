import { type Ending, endingOf } from '../ending.ts';
import { restoreFen } from '../fen-codec.ts';
import { makeUci } from '../move.ts';
import { type Color, colorOf, opposite } from '../piece.ts';
import { makeMoveWithSan } from '../san.ts';
import type { Rules } from '../variants.ts';
import type { Evaluation } from './judgement.ts';
import { isMate, MATE, Search } from './search.ts';

export interface Opinion {
  evaluation: Evaluation;
  /** The best play that it sees for both sides. It is empty once the game is over. */
  line: { uci: string; san: string }[];
  isFinal: boolean;
}

/** Each search's nodes. The last takes a few seconds. */
const BUDGETS = [10_000, 60_000, 300_000, 1_500_000];
const LONGEST_LINE = 8;

/** A search's score, which is for the side to move. */
export function evaluationOf(score: number, turn: Color): Evaluation {
  if (!isMate(score)) return { kind: 'lead', centipawns: turn === 'white' ? score : -score };
  const winner = score > 0 ? turn : opposite(turn);
  return { kind: 'win', winner, moves: Math.ceil((MATE - Math.abs(score)) / 2) };
}

export function evaluationAtEnd({ winner }: Ending): Evaluation {
  return winner ? { kind: 'win', winner, moves: 0 } : { kind: 'draw' };
}

/** What the engine makes of one position, better each time. */
export function* analyse(
  { fen, rules }: { fen: string; rules: Rules },
  budgets = BUDGETS,
): Generator<Opinion> {
  const position = restoreFen(fen, rules);
  const ending = endingOf(position);
  if (ending) return yield { evaluation: evaluationAtEnd(ending), line: [], isFinal: true };
  for (const nodes of budgets) {
    const search = new Search(position, [], nodes);
    const evaluation = evaluationOf(search.deepen(), colorOf(position.turn));
    const ahead = position.clone();
    const line = search
      .line(LONGEST_LINE)
      .map((move) => ({ uci: makeUci(move), san: makeMoveWithSan(ahead, move) }));
    yield { evaluation, line, isFinal: nodes === budgets.at(-1) };
  }
}
