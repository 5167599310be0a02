import { makeChessWords } from '@turnhall/shared/games/chess/words/chess-words';
import { language } from '../../words/language.ts';
import { wordsOf } from '../../words/page-words.ts';

export const t = wordsOf('chessScreen');
export const chessWords = makeChessWords(language);
