import { figure } from '../../../battle/text.ts';
import type { Outcome } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { type KeysIn, makeTranslator } from '../../../languages/translator.ts';
import { ALLY_OF, type FIST, type Hero, type HeroSeat, WEAPONS, type Weapon } from '../cast.ts';
import type { Arsenal, AttackEvent, Fight, HeroesEvent } from '../fight.ts';
import type { HeroFault } from '../legal.ts';

/** This fails to compile if the catalogue lacks one of these keys. */
export type RequiredKeys = KeysIn<
  'heroes',
  `refusal.${HeroFault}` | `hero.${Hero}` | `weapon.${Weapon}` | `attack.${Weapon}`
>;

export function makeHeroesWords(language: () => Language) {
  const t = makeTranslator('heroes', language);
  const team = (id: string) => t.find(`team.${id}`) ?? id;
  const seat = (id: string) => id.toUpperCase();
  const hero = (id: Hero) => t(`hero.${id}`);
  const weapon = (id: Weapon | typeof FIST) => t(`weapon.${id}`);

  /** A seat goes by its hero's name, once it has one. */
  function fighter({ units }: Fight, id: HeroSeat): string {
    return units[id] ? hero(units[id].hero) : seat(id);
  }

  function arsenal(weapons: Arsenal): string {
    return WEAPONS.flatMap((id) =>
      weapons[id] ? t('uses', { weapon: weapon(id), uses: weapons[id] }) : [],
    ).join(', ');
  }

  function attack(event: AttackEvent, fight: Fight): string {
    const values = {
      name: fighter(fight, event.seat),
      target: fighter(fight, event.target),
      damage: figure(event.damage),
      weapon: weapon(event.weapon ?? 'fist'),
    };
    const how = event.weapon === undefined ? 'bare' : event.manner === 'hit' ? 'wasted' : event.weapon;
    return [
      t(`attack.${how}`, values),
      event.guarded && t('note.guarded', { ...values, ally: fighter(fight, event.guarded) }),
      event.critical && t('note.critical'),
      event.finisher && t('note.finisher'),
      event.last && t('note.last', values),
    ]
      .filter(Boolean)
      .join(' ');
  }

  function event(event: HeroesEvent, fight: Fight): string {
    switch (event.type) {
      case 'attack':
        return attack(event, fight);
      case 'pick':
        return t('event.pick', {
          seat: seat(event.seat),
          name: hero(event.hero),
          weapons: arsenal(event.weapons),
        });
      case 'fight':
        return t('event.fight', { team: team(event.first) });
      case 'round':
        return t('event.round', { round: event.round });
      case 'splash':
        return t('event.splash', { target: fighter(fight, event.target), damage: figure(event.damage) });
      case 'guard':
        return t('event.guard', {
          name: fighter(fight, event.seat),
          ally: fighter(fight, ALLY_OF[event.seat]),
        });
      case 'unlock':
        return t('event.unlock', { name: fighter(fight, event.seat), weapon: weapon(event.weapon) });
      case 'out':
        return t('event.out', { name: fighter(fight, event.seat) });
    }
  }

  return {
    t,
    team,
    seat,
    hero,
    weapon,
    fighter,
    arsenal,
    event,
    refusal: (reason: string) => t.find(`refusal.${reason}`),
    outcome: ({ winner, reason }: Outcome) =>
      t.find(`outcome.${reason}`, { loser: team(winner === 'a' ? 'b' : 'a') }),
  };
}
