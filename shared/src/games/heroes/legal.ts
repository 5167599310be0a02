import { isOneOf } from '../../battle/turn-order.ts';
import {
  ALLY_OF,
  BASIC_WEAPONS,
  FIST,
  HEROES,
  type Hero,
  type HeroSeat,
  rivalOf,
  SEATS,
  SEATS_OF,
  SPECIAL_OF,
  TEAM_OF,
  WEAPONS,
} from './cast.ts';
import {
  type Fight,
  fighterIn,
  type HeroesAction,
  isAtHalf,
  isDrafting,
  isLiving,
  isOver,
  orderOf,
} from './fight.ts';
import { NUMBERS } from './numbers.ts';

export type HeroFault =
  | 'still-drafting'
  | 'draft-over'
  | 'no-such-hero'
  | 'hero-taken'
  | 'no-such-target'
  | 'needs-enemy'
  | 'target-out'
  | 'no-such-weapon'
  | 'basic-weapon-named'
  | 'not-your-weapon'
  | 'weapon-spent'
  | 'special-locked'
  | 'no-guard'
  | 'nobody-to-guard';

export function seatsToAct(fight: Fight): HeroSeat[] {
  return isOver(fight) ? [] : orderOf(fight).slice(fight.place, fight.place + 1);
}

export function freeHeroes({ units }: Fight): Hero[] {
  return HEROES.filter((hero) => SEATS.every((seat) => units[seat]?.hero !== hero));
}

export function livingEnemies(fight: Fight, seat: HeroSeat): HeroSeat[] {
  return SEATS_OF[rivalOf(TEAM_OF[seat])].filter((enemy) => isLiving(fight, enemy));
}

export function faultOfWeapon(fight: Fight, seat: HeroSeat, weapon: string): HeroFault | undefined {
  const fighter = fighterIn(fight, seat);
  const { tactics } = NUMBERS[fight.rules];
  if (weapon === FIST && tactics) return undefined;
  if (!isOneOf(WEAPONS, weapon)) return 'no-such-weapon';
  const isBasic = isOneOf(BASIC_WEAPONS, weapon);
  if (isBasic && !tactics) return 'basic-weapon-named';
  if (!isBasic && weapon !== SPECIAL_OF[fighter.hero]) return 'not-your-weapon';
  if (!fighter.weapons[weapon]) return 'weapon-spent';
  return isBasic || isAtHalf(fighter) ? undefined : 'special-locked';
}

function faultOfTarget(fight: Fight, seat: HeroSeat, target: string): HeroFault | undefined {
  if (!isOneOf(SEATS, target)) return 'no-such-target';
  if (TEAM_OF[target] === TEAM_OF[seat]) return 'needs-enemy';
  return isLiving(fight, target) ? undefined : 'target-out';
}

export function faultOf(fight: Fight, seat: HeroSeat, action: HeroesAction): HeroFault | undefined {
  if (isDrafting(fight) !== (action.type === 'pick'))
    return isDrafting(fight) ? 'still-drafting' : 'draft-over';
  switch (action.type) {
    case 'pick':
      if (!isOneOf(HEROES, action.hero)) return 'no-such-hero';
      return freeHeroes(fight).includes(action.hero) ? undefined : 'hero-taken';
    case 'guard':
      if (!NUMBERS[fight.rules].tactics) return 'no-guard';
      return isLiving(fight, ALLY_OF[seat]) ? undefined : 'nobody-to-guard';
    case 'attack':
      return (
        (action.target === undefined ? undefined : faultOfTarget(fight, seat, action.target)) ??
        (action.weapon === undefined ? undefined : faultOfWeapon(fight, seat, action.weapon))
      );
  }
}

export function legalActions(fight: Fight, seat: HeroSeat): HeroesAction[] {
  if (isDrafting(fight)) return freeHeroes(fight).map((hero) => ({ type: 'pick', hero }));
  const weapons = [...WEAPONS, FIST].filter((weapon) => !faultOfWeapon(fight, seat, weapon));
  const targets = [{}, ...livingEnemies(fight, seat).map((target) => ({ target }))];
  const attacks = [{}, ...weapons.map((weapon) => ({ weapon }))].flatMap((weapon) =>
    targets.map((target): HeroesAction => ({ type: 'attack', ...target, ...weapon })),
  );
  return faultOf(fight, seat, { type: 'guard' }) ? attacks : [...attacks, { type: 'guard' }];
}
