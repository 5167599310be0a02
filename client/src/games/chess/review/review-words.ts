import type { Evaluation } from '@turnhall/shared/games/chess/engine/judgement';
import type { Fault } from '@turnhall/shared/games/chess/engine/review';
import { chessWords, t } from '../words.ts';
import type { Review } from './use-review.ts';

/** A smaller lead, in hundredths of a pawn, is within the engine's own noise. */
const LEVEL = 30;

export function describeEvaluation(evaluation: Evaluation): string {
  switch (evaluation.kind) {
    case 'lead': {
      const { centipawns } = evaluation;
      if (Math.abs(centipawns) < LEVEL) return t('review.level');
      const side = chessWords.seat(centipawns > 0 ? 'white' : 'black');
      return t('review.lead', { side, pawns: (Math.abs(centipawns) / 100).toFixed(1) });
    }
    case 'win': {
      const side = chessWords.seat(evaluation.winner);
      const count = evaluation.moves;
      return count === 0 ? t('review.won', { side }) : t('review.wins-in', { side, count });
    }
    case 'draw':
      return t('review.drawn');
  }
}

export function describeFault({ severity, better }: Fault): string {
  return t('review.fault', { severity: t(`review.${severity}`), better: better.san });
}

/** The move that led to a position, and how the game then stood if the engine has come so far. */
export function describePly({ moves, findings }: Review, ply: number): string {
  const name = moves[ply - 1]?.name ?? t('review.start');
  const finding = findings[ply];
  return finding ? `${name}: ${describeEvaluation(finding.evaluation)}` : name;
}
