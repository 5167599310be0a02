import { makeTranslator } from '@turnhall/shared/words/translator';
import { language } from '../../../words/language.ts';
import { en } from './en.ts';
import { ko } from './ko.ts';

export const t = makeTranslator({ en, ko }, language);
