import { makeRoomWords } from '@turnhall/shared/words/room-words';
import { makeTranslator } from '@turnhall/shared/words/translator';
import { en } from './en.ts';
import { ko } from './ko.ts';
import { language } from './language.ts';

export const t = makeTranslator({ en, ko }, language);
export const roomWords = makeRoomWords(language);
