import type { RuleSet } from '../../../battle/rules.ts';
import { figure } from '../../../battle/text.ts';
import { HIDDEN } from '../../../battle/unit.ts';
import type { Outcome } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { type KeysIn, makeTranslator } from '../../../languages/translator.ts';
import { type Body, PLANETS, type Planet } from '../cast.ts';
import type { PlanetFault } from '../legal.ts';
import { numbersOf } from '../numbers.ts';
import type { BodyView, PlanetsAction, PlanetsEvent } from '../war.ts';

/** This fails to compile if the catalogue lacks one of these keys. */
export type RequiredKeys = KeysIn<
  'planets',
  `refusal.${PlanetFault}` | `body.${Body}` | `weapon.${Body}` | `special.${Planet}`
>;

export function makePlanetsWords(language: () => Language) {
  const t = makeTranslator('planets', language);
  const team = (id: string) => t.find(`team.${id}`) ?? id;
  const seat = (id: string) => t.find(`body.${id}`) ?? id;

  function weapon(body: Body | 'sun' | 'blackhole', equipped = false): string {
    return t(body === 'mars' && equipped ? 'weapon.mars-equipped' : `weapon.${body}`);
  }

  function outcome({ winner, reason }: Outcome): string | undefined {
    if (reason === 'eliminated' && winner === undefined) return t('all-out');
    return t.find(`outcome.${reason}`, { loser: team(winner === 'jovian' ? 'terrestrial' : 'jovian') });
  }

  const guarding = (ward: Body | typeof HIDDEN) =>
    ward === HIDDEN ? t('effect.guarding') : t('effect.ward', { name: seat(ward) });

  /** What is in force on a body, each in a few words. */
  function effects(unit: BodyView): string[] {
    const { cheer, weakness, cooldown, poisoned, chilled, ward } = unit;
    return [
      unit.equipped && t('effect.equipped'),
      unit.exposed && t('effect.exposed'),
      cheer && t('effect.cheer', { amount: figure(cheer) }),
      unit.doubled && t('effect.doubled'),
      weakness ? t('effect.weakness', { name: seat(weakness) }) : unit.scouted && t('effect.scouted'),
      cooldown && t('effect.cooldown', { count: cooldown }),
      unit.mirror && t('effect.mirror'),
      poisoned && t('effect.poisoned', { count: poisoned }),
      chilled && t('effect.chilled', { count: chilled }),
      ward && guarding(ward),
    ].filter((effect) => typeof effect === 'string');
  }

  function event(event: PlanetsEvent, ruleSet: RuleSet): string {
    const values = {
      name: 'seat' in event ? seat(event.seat) : '',
      target: 'target' in event && event.target ? seat(event.target) : '',
      team: 'side' in event ? team(event.side) : 'team' in event ? team(event.team) : '',
      damage: 'damage' in event ? figure(event.damage) : '',
      amount: 'amount' in event ? figure(event.amount) : '',
    };
    switch (event.type) {
      case 'attack':
        if (event.blockedBy) return t('event.attack.blocked', { ...values, guard: seat(event.blockedBy) });
        if (event.counter) return t('event.attack.counter', values);
        if (event.reflected)
          return t(event.damage > 0 ? 'event.attack.reflected' : 'event.attack.shattered', values);
        return t(event.weakness ? 'event.attack.weakness' : 'event.attack', values);
      case 'special':
        return t(`special.${event.seat}`);
      case 'sky': {
        const names = event.armed.map(seat).join(', ');
        return t('event.sky', { sky: t(`sky.${event.sky}`), effect: t(`sky.${event.sky}.effect`), names });
      }
      case 'ward': {
        const target = event.target === event.seat ? t('itself') : values.target;
        return t(event.only ? 'event.ward.secret' : 'event.ward', { ...values, target });
      }
      case 'out':
        return t(numbersOf(ruleSet).debris ? 'event.out.debris' : 'event.out', values);
      case 'round':
        return t('event.round', { round: event.round });
      case 'equip':
        return t('event.equip', { ...values, weapon: weapon(event.seat, true), bonus: figure(event.bonus) });
      case 'weakness':
        return t(event.only ? 'event.weakness.secret' : 'event.weakness', {
          ...values,
          weakness: seat(event.weakness),
        });
      case 'sun':
        return t(`event.sun.${event.act}`, values);
      case 'choice':
        return t(`event.choice.${event.choice}`, values);
      case 'truce': {
        const result = t(event.escaped ? 'event.truce.escaped' : 'event.truce.struck');
        const names = PLANETS.filter((id) => event.choices[id] === 'hoard')
          .map(seat)
          .join(', ');
        return t(names ? 'event.truce.hoarders' : 'event.truce.no-hoarder', { result, names });
      }
      default:
        return t(`event.${event.type}`, values);
    }
  }

  return {
    t,
    team,
    seat,
    weapon,
    action: (type: PlanetsAction['type']) => t(`action.${type}`),
    refusal: (reason: string) => t.find(`refusal.${reason}`),
    outcome,
    effects,
    guarding,
    event,
  };
}
