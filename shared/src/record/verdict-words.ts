import { en } from '../words/en.ts';
import { ko } from '../words/ko.ts';
import type { Language } from '../words/language.ts';
import { makeTranslator } from '../words/translator.ts';
import type { Verdict } from './verify.ts';

export function wordVerdict(verdict: Verdict, language: Language): string {
  const t = makeTranslator({ en, ko }, () => language);
  if (!verdict.ok) return t(`verify.${verdict.fault}`, { step: verdict.step ?? 0 });
  const { record, steps, draws } = verdict;
  return t(record.fairness ? 'verify.fair' : record.imported ? 'verify.imported' : 'verify.legal', {
    steps,
    draws,
  });
}
