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
  STANCES,
  TEAM_OF,
  WEAPONS,
} from './cast.ts';
import {
  type Fight,
  fighterIn,
  type HeroesAction,
  isDrafting,
  isLiving,
  isOver,
  isUnlocked,
  orderOf,
} from './fight.ts';
import { numbersOf } from './numbers.ts';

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
  | 'no-such-stance'
  | 'already-focused'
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
  const { tactics } = numbersOf(fight);
  if (weapon === FIST && tactics) return undefined;
  if (!isOneOf(WEAPONS, weapon)) return 'no-such-weapon';
  const isBasic = isOneOf(BASIC_WEAPONS, weapon);
  if (isBasic && !tactics) return 'basic-weapon-named';
  if (!isBasic && weapon !== SPECIAL_OF[fighter.hero]) return 'not-your-weapon';
  if (!fighter.weapons[weapon]) return 'weapon-spent';
  return isBasic || isUnlocked(fight, fighter) ? undefined : 'special-locked';
}

function faultOfTarget(fight: Fight, seat: HeroSeat, target: string): HeroFault | undefined {
  if (!isOneOf(SEATS, target)) return 'no-such-target';
  if (TEAM_OF[target] === TEAM_OF[seat]) return 'needs-enemy';
  return isLiving(fight, target) ? undefined : 'target-out';
}

function faultOfGuard(fight: Fight, seat: HeroSeat, stance: string | undefined): HeroFault | undefined {
  const { tactics } = numbersOf(fight);
  if (!tactics) return 'no-guard';
  if (stance !== undefined && !(tactics.stances && isOneOf(STANCES, stance))) return 'no-such-stance';
  if (stance === 'focus' && fighterIn(fight, seat).focused) return 'already-focused';
  const needsAlly = stance === 'cover' || !tactics.stances;
  return needsAlly && !isLiving(fight, ALLY_OF[seat]) ? 'nobody-to-guard' : undefined;
}

export function faultOf(fight: Fight, seat: HeroSeat, action: HeroesAction): HeroFault | undefined {
  if (isDrafting(fight) !== (action.type === 'pick'))
    return isDrafting(fight) ? 'still-drafting' : 'draft-over';
  switch (action.type) {
    case 'pick':
      if (!isOneOf(HEROES, action.hero)) return 'no-such-hero';
      return freeHeroes(fight).includes(action.hero) ? undefined : 'hero-taken';
    case 'guard':
      return faultOfGuard(fight, seat, action.stance);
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
  const guards = [{}, ...STANCES.map((stance) => ({ stance }))]
    .map((stance): HeroesAction => ({ type: 'guard', ...stance }))
    .filter((guard) => !faultOf(fight, seat, guard));
  return [...attacks, ...guards];
}
