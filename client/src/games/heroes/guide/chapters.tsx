import { mdiBoxingGlove, mdiCrosshairs, mdiHandshake, mdiLockOpenVariant, mdiShieldAccount } from '@mdi/js';
import type { RuleSet } from '@turnhall/shared/battle/rules';
import { figure } from '@turnhall/shared/battle/text';
import {
  HEROES,
  type HeroSeat,
  PAIRS_OF,
  SPECIAL_OF,
  STANCES,
  TEAM_UPS,
  WEAPONS,
} from '@turnhall/shared/games/heroes/cast';
import { HP, numbersOf } from '@turnhall/shared/games/heroes/numbers';
import type { Card, Chapter } from '../../../room/guide/book/chapter.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { spreadCard } from '../../battle/guide/battle-chapters.tsx';
import { TurnOrderFigure } from '../../battle/guide/turn-order-figure.tsx';
import { Mascot } from '../art/mascot.tsx';
import { SeatCrest } from '../art/seat-crest.tsx';
import { WeaponArt } from '../art/weapon-art.tsx';
import { unlockHp, usesOf } from '../kit.ts';
import { STANCE_ICONS } from '../turn/action-menu.ts';
import { effectOf, giftOf, heroesWords, t as screenText } from '../words/screen-words.ts';

const battleText = wordsOf('battleGuide');
const t = wordsOf('heroesGuide');

function Seats({ order }: { order: readonly HeroSeat[] }) {
  const steps = order.map((seat) => ({
    name: heroesWords.seat(seat),
    art: <SeatCrest seat={seat} isTaken />,
  }));
  return <TurnOrderFigure steps={steps} />;
}

export function draftChapter(rules: RuleSet): Chapter {
  return { title: t('draft'), lead: t('draft.lead'), picture: <Seats order={numbersOf(rules).draft} /> };
}

export function heroesChapter(rules: RuleSet): Chapter {
  const cards = HEROES.map((hero) => {
    const figures: Card['figures'] = [
      [battleText('hp'), figure(HP[hero])],
      [battleText('power'), figure(numbersOf(rules).power[hero])],
    ];
    if (SPECIAL_OF[hero]) figures.push([t('unlocks'), figure(unlockHp(HP[hero]))]);
    return { art: <Mascot hero={hero} />, title: heroesWords.hero(hero), figures, text: giftOf(rules, hero) };
  });
  return { title: t('heroes'), lead: t('heroes.lead'), cards };
}

export function fightChapter(rules: RuleSet): Chapter {
  const { rings, tactics, openingPercent, spread } = numbersOf(rules);
  const cards: Card[] = [];
  const add = (icon: string, title: string, text: string) =>
    cards.push({ art: <Icon path={icon} />, title, text });
  add(mdiCrosshairs, t('attack'), t(tactics ? 'attack.chosen' : 'attack.drawn'));
  add(mdiLockOpenVariant, t('special'), t('special.text'));
  if (tactics && !tactics.stances)
    add(mdiShieldAccount, t('guard'), t('guard.text', { percent: tactics.guardPercent }));
  if (openingPercent < 100) add(mdiBoxingGlove, t('opening'), t('opening.text', { percent: openingPercent }));
  return {
    title: t('fight'),
    lead: rings.b ? t('fight.coin', { team: heroesWords.team('a') }) : t('fight.fixed'),
    picture: <Seats order={rings.a} />,
    cards: [...cards, spreadCard(spread)],
  };
}

export function stancesChapter(rules: RuleSet): Chapter[] {
  const { tactics } = numbersOf(rules);
  if (!tactics?.stances) return [];
  const figures = { ...tactics.stances, percent: tactics.guardPercent };
  const cards = STANCES.map((stance) => ({
    art: <Icon path={STANCE_ICONS[stance]} />,
    title: heroesWords.stance(stance),
    text: t(`stance.${stance}`, figures),
  }));
  return [{ title: t('stances'), lead: t('stances.lead'), cards }];
}

export function teamUpsChapter(rules: RuleSet): Chapter[] {
  if (!numbersOf(rules).teamUps) return [];
  const cards = TEAM_UPS.map((teamUp) => ({
    art: <Icon path={mdiHandshake} />,
    title: heroesWords.teamUp(teamUp),
    text: t('team-ups.text', {
      pairs: PAIRS_OF[teamUp].map((pair) => pair.map(heroesWords.hero).join(' + ')).join(' / '),
      effect: heroesWords.teamUpEffect(rules, teamUp),
    }),
  }));
  return [{ title: t('team-ups'), lead: t('team-ups.lead'), cards }];
}

export function weaponsChapter(rules: RuleSet): Chapter {
  const cards = WEAPONS.map((weapon): Card => {
    const { power, ammunition } = numbersOf(rules).weapons[weapon];
    const owner = HEROES.find((hero) => SPECIAL_OF[hero] === weapon);
    return {
      art: <WeaponArt prop={weapon} />,
      title: screenText(`short.${weapon}`),
      tag: owner && heroesWords.hero(owner),
      figures: [
        [t('adds'), `+${figure(power + ammunition)}`],
        [t('uses'), usesOf(rules, weapon)],
      ],
      text: effectOf(rules, weapon),
    };
  });
  return { title: t('weapons'), lead: t('weapons.lead', { brute: heroesWords.hero('hulk') }), cards };
}
