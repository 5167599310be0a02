import { isChessOptions } from '@turnhall/shared/games/chess/line';
import { RULES, VARIANTS } from '@turnhall/shared/games/chess/variants';
import { RuleBook } from '../../../room/guide/book/rule-book.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { CardArt } from '../card/card-art.tsx';
import {
  clocksChapter,
  controlChapters,
  endingsChapter,
  kingChapter,
  piecesChapter,
  specialChapter,
} from './chapters.tsx';

const t = wordsOf('chessGuide');

export function ChessGuide({ options }: { options: object }) {
  const own = isChessOptions(options) ? options : undefined;
  return (
    <RuleBook
      cover={<CardArt />}
      ruleSets={RULES}
      own={own?.rules ?? 'standard'}
      nameOf={(rules) => t(`rules.${rules}`)}
      editionOf={(rules) => ({
        goal: t(`goal.${rules}`),
        character: t(`character.${rules}`),
        chapters: [
          piecesChapter(rules),
          ...(VARIANTS[rules].hasCastling || VARIANTS[rules].hasEnPassant || VARIANTS[rules].hasPromotion
            ? [specialChapter(rules)]
            : []),
          kingChapter(rules),
          endingsChapter(rules),
          clocksChapter(rules, own ?? {}),
          ...controlChapters(),
        ],
      })}
    />
  );
}
