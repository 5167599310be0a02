import { battleAccount, findNamed, unitLine } from '../../../battle/text.ts';
import { isOneOf } from '../../../battle/turn-order.ts';
import type { GameEvent, GameText } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { isRoomEvent } from '../../../protocol/state.ts';
import { FIST, HEROES, type Hero, type HeroSeat, SEATS, SEATS_OF, STANCES, TEAMS, WEAPONS } from '../cast.ts';
import { type Fight, type HeroesAction, type HeroesEvent, isDrafting, teamUpFor } from '../fight.ts';
import { faultOf, freeHeroes, livingEnemies } from '../legal.ts';
import { makeHeroesWords } from './heroes-words.ts';

const isOwn = (event: GameEvent): event is HeroesEvent => !isRoomEvent(event);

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

  /** A hero on offer, with the team-up that the pick would make. */
  function offer(fight: Fight, seat: HeroSeat, hero: Hero): string {
    const teamUp = teamUpFor(fight, seat, hero);
    return teamUp ? `${words.hero(hero)} (${words.teamUpEffect(fight, teamUp)})` : words.hero(hero);
  }

  return {
    ...words,
    title: t('title'),

    account(events, fight, sentence) {
      const story = { fight, events };
      return battleAccount({
        events,
        view: fight,
        language,
        nameOf: nameIn(fight),
        sentence: (event) =>
          isOwn(event) ? words.eventIn(story, event) : sentence(event, words.namesAt(story, event)),
      });
    },

    picture: ({ units }, { colour }) =>
      TEAMS.flatMap((team) => [
        words.team(team),
        ...SEATS_OF[team].map((seat) => {
          const unit = units[seat];
          if (!unit) return `${words.seat(seat)} …`;
          const label = [
            words.hero(unit.hero),
            words.arsenal(unit.weapons),
            unit.teamUp && words.teamUp(unit.teamUp),
            unit.guarding && t('effect.guarding'),
            unit.stance && words.secretStance(unit.stance),
            unit.focused && t('effect.focused'),
          ];
          return unitLine(unit, `${words.seat(seat)} ${label.filter(Boolean).join(' · ')}`, colour);
        }),
      ]),

    prompt(fight, seat) {
      if (!isOneOf(SEATS, seat)) return '';
      const name = words.fighter(fight, seat);
      if (isDrafting(fight))
        return t('prompt.pick', {
          name,
          heroes: freeHeroes(fight)
            .map((hero) => offer(fight, seat, hero))
            .join(', '),
        });
      const stances = STANCES.filter((stance) => !faultOf(fight, seat, { type: 'guard', stance }));
      const hasPlainGuard = stances.length === 0 && !faultOf(fight, seat, { type: 'guard' });
      const actions = [t('action.attack'), ...(hasPlainGuard ? [t('action.guard')] : [])];
      const [example = ''] = livingEnemies(fight, seat);
      const prompt = t('prompt.attack', { name, actions: actions.join(', ').toLowerCase(), example });
      if (stances.length === 0) return prompt;
      return t('prompt.stances', { prompt, stances: stances.map(words.stance).join(', ').toLowerCase() });
    },

    parse(line, fight) {
      const hero = findNamed(line, HEROES, words.hero);
      if (isDrafting(fight)) return hero && { type: 'pick', hero };
      const [first = '', ...others] = line.trim().split(/\s+/);
      const rest = others.join(' ');
      const type = findNamed(first, ['attack', 'guard'], (id) => t(`action.${id}`));
      if (type === 'attack') return parseAttack(rest, fight);
      const stance = findNamed(type ? rest : first, STANCES, words.stance);
      if (stance) return { type: 'guard', stance };
      // A misspelt stance must not turn into the usual one.
      const namesAlly = hero !== undefined || findNamed(rest, SEATS, String) !== undefined;
      return type && (rest === '' || namesAlly) ? { type } : undefined;
    },
  };
}
