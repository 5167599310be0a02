import './guide.css';
import { BATTLE_RULES } from '@turnhall/shared/battle/rules';
import { RuleBook } from '../../../room/guide/book/rule-book.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { closingChapters } from '../../battle/guide/battle-chapters.tsx';
import { CardArt } from '../card/card-art.tsx';
import { optionsFrom } from '../lobby/options-form.tsx';
import { draftChapter, fightChapter, heroesChapter, weaponsChapter } from './chapters.tsx';

const teamText = wordsOf('team');
const t = wordsOf('heroesGuide');

export function HeroesGuide({ options }: { options: object }) {
  const { rules: own, turnSeconds } = optionsFrom(options);
  return (
    <RuleBook
      theme="heroes-guide"
      cover={<CardArt />}
      ruleSets={BATTLE_RULES}
      own={own}
      nameOf={(rules) => teamText(`rules.${rules}`)}
      editionOf={(rules) => ({
        goal: t('goal'),
        character: t(`character.${rules}`),
        chapters: [
          draftChapter(rules),
          heroesChapter(rules),
          fightChapter(rules),
          weaponsChapter(rules),
          ...closingChapters(turnSeconds),
        ],
      })}
    />
  );
}
