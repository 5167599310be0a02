import { type CatalogueName, makeTranslator } from '@turnhall/shared/languages/translator';
import { makeRoomWords } from '@turnhall/shared/protocol/room-words';
import { language } from './language.ts';

/** A translator that follows the reader's language. A catalogue outside `page.ts` must come through `withWords`. */
export const wordsOf = <Name extends CatalogueName>(name: Name) => makeTranslator(name, language);

export const t = wordsOf('page');
export const partText = wordsOf('roomParts');
export const roomWords = makeRoomWords(language);
