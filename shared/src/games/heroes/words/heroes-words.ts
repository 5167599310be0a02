import type { RuleSet } from '../../../battle/rules.ts';
import { figure } from '../../../battle/text.ts';
import { isOneOf } from '../../../battle/turn-order.ts';
import { HIDDEN } from '../../../battle/unit.ts';
import type { GameEvent, Outcome } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { type KeysIn, makeTranslator } from '../../../languages/translator.ts';
import {
  ALLY_OF,
  type FIST,
  type Hero,
  type HeroSeat,
  SEATS,
  type Stance,
  type TeamUp,
  WEAPONS,
  type Weapon,
} from '../cast.ts';
import {
  type Arsenal,
  type AttackEvent,
  type Fight,
  type Fighter,
  fateOf,
  type HeroesEvent,
} from '../fight.ts';
import type { HeroFault } from '../legal.ts';
import { numbersOf } from '../numbers.ts';
import { before, rageBehind, type Story, wasOpening } from '../story.ts';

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

  const stance = (id: Stance) => t(`stance.${id}`);
  const teamUp = (id: TeamUp) => t(`team-up.${id}`);

  function teamUpEffect(ruleSet: RuleSet, id: TeamUp): string {
    const { stances, hunt = 0, armour = 0, guardPercent: cover = 0 } = numbersOf(ruleSet, id).tactics ?? {};
    return t(`team-up.${id}.effect`, {
      focus: stances?.focus ?? 0,
      counter: stances?.counterPercent ?? 0,
      hunt,
      armour,
      cover,
    });
  }

  function secretStance(id: NonNullable<Fighter['stance']>): string {
    return id === HIDDEN ? t('effect.hidden') : t('effect.stance', { stance: stance(id) });
  }

  /** A seat goes by its hero's name, once it has one. */
  function fighter({ units }: Fight, id: HeroSeat): string {
    return units[id] ? hero(units[id].hero) : seat(id);
  }

  /** What each seat was called when `event` happened, which may have been before its pick. */
  function namesAt(story: Story, event: GameEvent): (id: string) => string {
    const picks = before(story, event).filter(({ type }) => type === 'pick');
    const hasPicked = (id: string) => picks.some((pick) => 'seat' in pick && pick.seat === id);
    return (id) => (isOneOf(SEATS, id) && hasPicked(id) ? fighter(story.fight, id) : seat(id));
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
    const means = event.weapon === undefined ? 'bare' : event.manner === 'hit' ? 'wasted' : event.weapon;
    const how = event.blocked ? 'blocked' : event.counter ? 'counter' : means;
    return [
      t(`attack.${how}`, values),
      event.guarded && t('note.guarded', { ...values, ally: fighter(fight, event.guarded) }),
      event.focused && t('note.focused'),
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
      case 'team-up': {
        const effect = teamUpEffect(fight, event.teamUp);
        return t('event.team-up', { team: team(event.team), teamUp: teamUp(event.teamUp), effect });
      }
      case 'stance': {
        const values = { name: fighter(fight, event.seat), stance: stance(event.stance) };
        return t(`event.stance.${event.only ? 'secret' : fateOf(event)}`, values);
      }
      case 'guard':
        return t(event.hidden ? 'event.guard.hidden' : 'event.guard', {
          name: fighter(fight, event.seat),
          ally: fighter(fight, ALLY_OF[event.seat]),
        });
      case 'unlock':
        return t('event.unlock', { name: fighter(fight, event.seat), weapon: weapon(event.weapon) });
      case 'out':
        return t('event.out', { name: fighter(fight, event.seat) });
    }
  }

  /** An event's sentence, with the reasons for its damage that only the story so far can give. */
  function eventIn(story: Story, told: HeroesEvent): string {
    const sentence = event(told, story.fight);
    if (told.type !== 'attack' || told.blocked) return sentence;
    const rage = rageBehind(story, told);
    return [
      sentence,
      wasOpening(story, told) && t('note.opening', { percent: numbersOf(story.fight).openingPercent }),
      rage > 0 && t('note.rage', { amount: rage }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  return {
    t,
    team,
    seat,
    hero,
    weapon,
    fighter,
    namesAt,
    stance,
    secretStance,
    teamUp,
    teamUpEffect,
    arsenal,
    event,
    eventIn,
    refusal: (reason: string) => t.find(`refusal.${reason}`),
    outcome: ({ winner, reason }: Outcome) =>
      t.find(`outcome.${reason}`, { loser: team(winner === 'a' ? 'b' : 'a') }),
  };
}
