import type { Language } from '../languages/language.ts';
import { makeTranslator } from '../languages/translator.ts';
import type { Verdict } from './verify.ts';

export function wordVerdict(verdict: Verdict, language: Language): string {
  const t = makeTranslator('records', () => language);
  if (!verdict.ok) return t(`verify.${verdict.fault}`, { step: verdict.step ?? 0 });
  const { record, steps, draws } = verdict;
  return t(record.fairness ? 'verify.fair' : record.imported ? 'verify.imported' : 'verify.legal', {
    steps,
    draws,
  });
}
