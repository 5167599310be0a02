import { figure } from '@turnhall/shared/battle/text';
import { specialOf } from '@turnhall/shared/games/planets/legal';
import { BLACK_HOLE_HP, numbersOf, SUN_HP } from '@turnhall/shared/games/planets/numbers';
import { isDebris, type PlanetsView } from '@turnhall/shared/games/planets/war';
import { describeHp } from '../../../battle/unit/hp-bar.tsx';
import { badgesOf } from '../badges.ts';
import type { Character } from '../war-data.ts';
import { describeSpecial, t, warWords } from '../words.ts';

type Fact = [label: string, value: string];

function describePower(power: number, bonus: number | undefined, isEquipped: boolean): string {
  if (bonus === undefined) return figure(power);
  const figures = { power: figure(power), bonus: figure(bonus), total: figure(power + bonus) };
  return t(isEquipped ? 'inspect.power-equipped' : 'inspect.power-bonus', figures);
}

/** A character's figures, under this war's rules and at this moment. */
export function factsOf(view: PlanetsView, character: Character): Fact[] {
  const { sun, blackHolePower, bonus, cooldown, debris = 0 } = numbersOf(view);
  if (character === 'sun' || character === 'blackhole') {
    const isSun = character === 'sun';
    return [
      [t('inspect.hp'), figure(isSun ? SUN_HP : BLACK_HOLE_HP)],
      [
        t('inspect.power'),
        isSun ? describePower(sun.power, sun.engineBonus, view.engine) : figure(blackHolePower),
      ],
      [t('inspect.weapon'), warWords.weapon(character)],
    ];
  }
  const unit = view.units[character];
  const special = specialOf(view, character);
  const effects = badgesOf(view, character).map(({ words }) => words);
  const state: Fact = [t('inspect.effects'), effects.join(' · ') || t('inspect.no-effects')];
  if (isDebris(view, character)) {
    return [[warWords.t('effect.debris'), t('hint.debris')], [t('inspect.power'), figure(debris)], state];
  }
  const facts: Fact[] = [
    [t('inspect.hp'), describeHp(unit)],
    [t('inspect.power'), describePower(unit.power, bonus[character], unit.equipped)],
    [t('inspect.weapon'), warWords.weapon(character, unit.equipped)],
  ];
  if (special) {
    const rest = t('inspect.cooldown', { count: cooldown });
    facts.push([t('inspect.special'), `${describeSpecial(view, special)} ${rest}`]);
  }
  return [...facts, state];
}
