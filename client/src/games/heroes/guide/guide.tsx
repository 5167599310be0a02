import './guide.css';
import { BATTLE_RULES, ruleSetOf } from '@turnhall/shared/battle/rules';
import { RuleBook } from '../../../room/guide/book/rule-book.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { closingChapters } from '../../battle/guide/battle-chapters.tsx';
import { CardArt } from '../card/card-art.tsx';
import { optionsFrom } from '../lobby/options-form.tsx';
import {
  draftChapter,
  fightChapter,
  heroesChapter,
  stancesChapter,
  teamUpsChapter,
  weaponsChapter,
} from './chapters.tsx';

const teamText = wordsOf('team');
const t = wordsOf('heroesGuide');

export function HeroesGuide({ options, rulesVersion }: { options: object; rulesVersion: number }) {
  const { rules: own } = optionsFrom(options);
  return (
    <RuleBook
      theme="heroes-guide"
      cover={<CardArt />}
      ruleSets={BATTLE_RULES}
      own={own}
      nameOf={(rules) => teamText(`rules.${rules}`)}
      editionOf={(name) => {
        const rules = ruleSetOf(name, rulesVersion);
        const stances = stancesChapter(rules);
        return {
          goal: t('goal'),
          character: t(stances.length > 0 ? 'character.stances' : `character.${name}`),
          chapters: [
            draftChapter(rules),
            heroesChapter(rules),
            ...teamUpsChapter(rules),
            fightChapter(rules),
            ...stances,
            weaponsChapter(rules),
            ...closingChapters(optionsFrom(options)),
          ],
        };
      }}
    />
  );
}
