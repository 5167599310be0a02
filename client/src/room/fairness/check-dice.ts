import type { Answer } from '@turnhall/shared/protocol/errors';
import type { Fairness } from '@turnhall/shared/protocol/state';
import { wordVerdict } from '@turnhall/shared/record/verdict-words';
import { api } from '../../session/api.ts';
import { language } from '../../words/language.ts';
import { loadRules } from '../load-rules.ts';
import type { Room } from '../room.ts';
import { ownIdOf, recallWitness } from './fairness-memory.ts';

export interface DiceCheck {
  isFair: boolean;
  sentence(): string;
  /** When this browser first saw the commitment. */
  seen: 'before' | 'during' | 'never';
  fairness?: Fairness;
}

/** Plays an ended room's record again here, trusting nothing that the server says of it. */
export async function checkDice(room: Room): Promise<Answer<DiceCheck>> {
  const [answer, rules] = await Promise.all([
    api.record(room.code),
    loadRules(room.game, room.state.rulesVersion),
  ]);
  if (!answer.ok) return answer;
  // Only now: it makes schemas as it loads, and `loadRules` must have set zod up before that.
  const { verifyRecord } = await import('@turnhall/shared/record/verify');
  const { ok: _, ...record } = answer;
  const witness = recallWitness(room.code);
  const id = witness && ownIdOf(room, witness);
  const verdict = verifyRecord(record, [rules], { commitment: witness?.commitment, ids: id ? [id] : [] });
  return {
    ok: true,
    isFair: verdict.ok,
    sentence: () => wordVerdict(verdict, language()),
    seen: witness ? (witness.isLate ? 'during' : 'before') : 'never',
    fairness: verdict.ok ? verdict.record.fairness : room.state.fairness,
  };
}
