import './guide.css';
import { mdiFire, mdiScatterPlot } from '@mdi/js';
import { BATTLE_RULES, type RuleSet, ruleSetOf } from '@turnhall/shared/battle/rules';
import { figure } from '@turnhall/shared/battle/text';
import { BODIES, JOVIANS, RINGS, TEAMS } from '@turnhall/shared/games/planets/cast';
import { numbersOf } from '@turnhall/shared/games/planets/numbers';
import type { Card, Chapter } from '../../../room/guide/book/chapter.tsx';
import { RuleBook } from '../../../room/guide/book/rule-book.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { closingChapters, spreadCard } from '../../battle/guide/battle-chapters.tsx';
import { TurnOrderFigure } from '../../battle/guide/turn-order-figure.tsx';
import { BodyArt } from '../art/body-art.tsx';
import { CardArt } from '../card/card-art.tsx';
import { optionsFrom } from '../lobby/options-form.tsx';
import { warWords } from '../screen/words.ts';
import { actionCard, helpersChapter, skiesChapter, teamChapter, visitorsChapter } from './cast-chapters.tsx';

const teamText = wordsOf('team');
const t = wordsOf('planetsGuide');

function roundChapter(rules: RuleSet): Chapter {
  const { grudge } = numbersOf(rules);
  const steps = RINGS.terrestrial.map((body) => ({
    name: warWords.seat(body),
    art: <BodyArt body={body} />,
  }));
  const grudgeCard = {
    art: <Icon path={mdiFire} />,
    title: t('grudge'),
    text: t('grudge.text', { amount: figure(grudge) }),
  };
  return {
    title: t('round'),
    lead: t('round.lead'),
    picture: <TurnOrderFigure steps={steps} />,
    cards: grudge > 0 ? [grudgeCard] : undefined,
  };
}

function debrisCard(strength: number): Card {
  const text = t('debris.text', { power: figure(strength) });
  return { art: <Icon path={mdiScatterPlot} />, title: warWords.t('effect.debris'), text };
}

function actionsChapter(rules: RuleSet): Chapter {
  const { bonus, specials, cooldown, spread, counterPercent, debris, cheerPercent, planetCheerPercent } =
    numbersOf(rules);
  const hasSpecials = Object.keys(specials).length > 0;
  return {
    title: t('actions'),
    cards: [
      actionCard('attack', t('attack.text')),
      actionCard('equip', t(BODIES.every((body) => body in bonus) ? 'equip.text' : 'equip.some')),
      ...(hasSpecials ? [actionCard('special', t('special.text', { turns: cooldown }))] : []),
      ...(counterPercent ? [actionCard('guard', t('guard.text', { percent: counterPercent }))] : []),
      ...(planetCheerPercent
        ? [actionCard('cheer', t('cheer.adding', { planet: planetCheerPercent, percent: cheerPercent }))]
        : []),
      ...(debris ? [debrisCard(debris)] : []),
      spreadCard(spread),
    ],
  };
}

export function PlanetsGuide({ options, rulesVersion }: { options: object; rulesVersion: number }) {
  const { rules: own, visitors } = optionsFrom(options);
  return (
    <RuleBook
      theme="planets-guide"
      cover={<CardArt />}
      ruleSets={BATTLE_RULES}
      own={own}
      nameOf={(rules) => teamText(`rules.${rules}`)}
      editionOf={(name) => {
        const rules = ruleSetOf(name, rulesVersion);
        const { skies } = numbersOf(rules);
        return {
          goal: t('goal', { planets: JOVIANS.length }),
          character: t(skies ? 'character.guard' : `character.${name}`),
          chapters: [
            roundChapter(rules),
            actionsChapter(rules),
            ...(skies ? [skiesChapter(rules)] : []),
            ...TEAMS.map((team) => teamChapter(rules, team)),
            helpersChapter(rules),
            visitorsChapter(rules, visitors),
            ...closingChapters(optionsFrom(options)),
          ],
        };
      }}
    />
  );
}
