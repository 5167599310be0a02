import { battleAccount, findNamed, unitLine } from '../../../battle/text.ts';
import { isOneOf } from '../../../battle/turn-order.ts';
import type { GameText } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { FIST, HEROES, SEATS, SEATS_OF, TEAMS, WEAPONS } from '../cast.ts';
import { type Fight, type HeroesAction, type HeroesEvent, isDrafting } from '../fight.ts';
import { faultOf, freeHeroes, livingEnemies } from '../legal.ts';
import { makeHeroesWords } from './heroes-words.ts';

export function heroesText(language: Language): GameText<Fight, HeroesEvent, HeroesAction> {
  const words = makeHeroesWords(() => language);
  const { t } = words;
  const nameIn = (fight: Fight) => (seat: string) =>
    isOneOf(SEATS, seat) ? words.fighter(fight, seat) : seat;

  function parseAttack(rest: string, fight: Fight): HeroesAction | undefined {
    const picked = HEROES.filter((hero) => !freeHeroes(fight).includes(hero));
    const hero = findNamed(rest, picked, words.hero);
    const target =
      SEATS.find((seat) => hero && fight.units[seat]?.hero === hero) ?? findNamed(rest, SEATS, String);
    const weapon = findNamed(rest, [...WEAPONS, FIST], words.weapon);
    // Each word must belong to a name: dropping a misspelt one would attack at random.
    const names = [
      hero,
      hero && words.hero(hero),
      target,
      weapon,
      weapon && words.weapon(weapon),
      'with',
    ].join('');
    const isUnderstood = rest.split(' ').every((word) => word === '' || findNamed(names, [word], String));
    return isUnderstood ? { type: 'attack', target, weapon } : undefined;
  }

  return {
    ...words,
    title: t('title'),
    account: (events, fight, sentence) => battleAccount(events, fight.units, nameIn(fight), sentence),

    picture: ({ units }, { colour }) =>
      TEAMS.flatMap((team) => [
        words.team(team),
        ...SEATS_OF[team].map((seat) => {
          const unit = units[seat];
          if (!unit) return `${words.seat(seat)} …`;
          const label = [
            words.hero(unit.hero),
            words.arsenal(unit.weapons),
            unit.guarding && t('effect.guarding'),
          ];
          return unitLine(unit, `${words.seat(seat)} ${label.filter(Boolean).join(' · ')}`, colour);
        }),
      ]),

    prompt(fight, seat) {
      if (!isOneOf(SEATS, seat)) return '';
      const name = words.fighter(fight, seat);
      if (isDrafting(fight))
        return t('prompt.pick', { name, heroes: freeHeroes(fight).map(words.hero).join(', ') });
      const actions = [
        t('action.attack'),
        ...(faultOf(fight, seat, { type: 'guard' }) ? [] : [t('action.guard')]),
      ];
      const [example = ''] = livingEnemies(fight, seat);
      return t('prompt.attack', { name, actions: actions.join(', ').toLowerCase(), example });
    },

    parse(line, fight) {
      const hero = findNamed(line, HEROES, words.hero);
      if (isDrafting(fight)) return hero && { type: 'pick', hero };
      const [first = '', ...rest] = line.trim().split(/\s+/);
      const type = findNamed(first, ['attack', 'guard'], (id) => t(`action.${id}`));
      return type === 'attack' ? parseAttack(rest.join(' '), fight) : type && { type };
    },
  };
}
