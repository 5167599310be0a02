import { mdiEyeOff, mdiFlare, mdiMeteor, mdiOrbit, mdiWeatherFog } from '@mdi/js';
import type { RuleSet } from '@turnhall/shared/battle/rules';
import { figure } from '@turnhall/shared/battle/text';
import { percentOf } from '@turnhall/shared/battle/unit';
import { type Body, LEADER_OF, PLANETS_OF, type Team } from '@turnhall/shared/games/planets/cast';
import { HP, numbersOf, SKIES, VISITS } from '@turnhall/shared/games/planets/numbers';
import type { Card, Chapter } from '../../../room/guide/book/chapter.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { BodyArt } from '../art/body-art.tsx';
import { ACTION_ICONS } from '../screen/turn/action-icons.ts';
import type { ActionType } from '../screen/turn/use-command.ts';
import { describeSpecial, warWords } from '../screen/words.ts';

const battleText = wordsOf('battleGuide');
const t = wordsOf('planetsGuide');

export function actionCard(type: ActionType, text: string): Card {
  return { art: <Icon path={ACTION_ICONS[type]} />, title: warWords.action(type), text };
}

function bodyCard(rules: RuleSet, body: Body, text: string): Card {
  const { power, bonus } = numbersOf(rules);
  const figures: Card['figures'] = [
    [battleText('hp'), figure(HP[body])],
    [battleText('power'), figure(power[body])],
  ];
  const added = bonus[body];
  if (added !== undefined) figures.push([t('bonus'), `+${figure(added)}`]);
  const art = <BodyArt body={body} mood="happy" equipped={added !== undefined} />;
  return { art, title: warWords.seat(body), figures, text };
}

export function teamChapter(rules: RuleSet, team: Team): Chapter {
  const cards = PLANETS_OF[team].map((planet) => {
    const special = numbersOf(rules).specials[planet];
    const weapon = warWords.weapon(planet);
    const text = special
      ? t('special.of', { weapon, effect: describeSpecial(rules, special) })
      : t('weapon.of', { weapon });
    return { ...bodyCard(rules, planet, text), tag: planet === LEADER_OF[team] ? t('leader') : undefined };
  });
  return { title: warWords.team(team), cards };
}

export function helpersChapter(rules: RuleSet): Chapter {
  const { power, bonus, healPercent, scoutPercent, cheerPercent, planetCheerPercent, moonHealsAnyAlly } =
    numbersOf(rules);
  const help = (helper: Body, percent: number) => ({
    amount: figure(percentOf(power[helper], percent)),
    equipped: figure(percentOf(power[helper] + (bonus[helper] ?? 0), percent)),
  });
  return {
    title: t('helpers'),
    lead: t('helpers.lead'),
    cards: [
      bodyCard(rules, 'moon', t(moonHealsAnyAlly ? 'moon.any' : 'moon.earth', help('moon', healPercent))),
      bodyCard(rules, 'comet', t('comet.text', help('comet', scoutPercent))),
      ...(planetCheerPercent ? [] : [actionCard('cheer', t('cheer.text', { percent: cheerPercent }))]),
      { art: <Icon path={mdiEyeOff} />, title: t('hiding'), text: t('hiding.text') },
    ],
  };
}

const SKY_ICONS = { flare: mdiFlare, nebula: mdiWeatherFog, shower: mdiMeteor, alignment: mdiOrbit };

export function skiesChapter(rules: RuleSet): Chapter {
  const cards = SKIES.map((sky) => {
    const {
      cooldown,
      counterPercent = 0,
      debris = 0,
      cheerPercent,
      planetCheerPercent = 0,
    } = numbersOf({ ...rules, sky });
    const figures = {
      count: cooldown,
      counterPercent,
      debris: figure(debris),
      cheerPercent,
      planetCheerPercent,
    };
    return {
      art: <Icon path={SKY_ICONS[sky]} />,
      title: warWords.t(`sky.${sky}`),
      text: t(`sky.${sky}`, figures),
    };
  });
  return { title: t('skies'), lead: t('skies.lead', { armed: numbersOf(rules).armed }), cards };
}

export function visitorsChapter(rules: RuleSet, doVisit: boolean): Chapter {
  const { sun, blackHolePower, truceBy } = numbersOf(rules);
  const lead = t('visitors.lead', { round: VISITS.fromRound });
  const healsAnyone = sun.dyson >= Math.max(...Object.values(HP));
  return {
    title: t('visitors'),
    lead: doVisit ? lead : `${lead} ${t('visitors.off')}`,
    cards: [
      {
        art: <BodyArt body="sun" mood="happy" />,
        title: warWords.seat('sun'),
        figures: [[t('odds'), `${VISITS.sunPercent}%`]],
        text: t('sun.text', {
          wind: t(sun.knocksOut ? 'sun.wind' : 'sun.wind-spares', { damage: figure(sun.power) }),
          dyson: healsAnyone ? t('sun.dyson-full') : t('sun.dyson', { amount: figure(sun.dyson) }),
        }),
      },
      {
        art: <BodyArt body="blackhole" mood="fierce" />,
        title: t('blackhole'),
        figures: [
          [t('odds'), `${VISITS.blackHolePercent}%`],
          [t('most'), figure(VISITS.mostBlackHoles)],
        ],
        text: truceBy ? t('blackhole.due', { round: truceBy }) : t('blackhole.text'),
      },
      actionCard('charge', t('charge.text', { bonus: figure(sun.engineBonus) })),
      actionCard('hoard', t('hoard.text', { damage: figure(blackHolePower) })),
    ],
  };
}
