import { bestOf, pickWeighted } from '../../../battle/team-strength.ts';
import type { Chance } from '../../../chance/chance.ts';
import { ALLY_OF, FIST, type HeroSeat, SPECIAL_OF, type Stance, type TeamUp, type Weapon } from '../cast.ts';
import { isOpening } from '../damage.ts';
import {
  type Fight,
  type Fighter,
  fighterIn,
  type HeroesAction,
  isAtHalf,
  isDrafting,
  isUnlocked,
} from '../fight.ts';
import { freeHeroes, livingEnemies } from '../legal.ts';
import { HP, numbersOf } from '../numbers.ts';
import { defaultAction } from '../turn.ts';

// Rollouts run this on a guess at the whole truth, so it asks only whether an enemy has a stance, never which.

const FAVOURED_BY: Partial<Record<TeamUp, Stance>> = {
  bulwark: 'cover',
  ambush: 'counter',
  'heavy-hitters': 'focus',
};

const BEATEN_BY: Record<Stance, Weapon> = { cover: 'mark7', counter: 'bow', focus: 'mjolnir' };

/** Against the weights of the stances, so that about a third of turns go to one. */
const ATTACK_WEIGHT = 100;

function readySpecial(fight: Fight, fighter: Fighter): Weapon | undefined {
  const special = SPECIAL_OF[fighter.hero];
  return special && fighter.weapons[special] && isUnlocked(fight, fighter) ? special : undefined;
}

/** The heaviest weapon, but nothing on a hero whom a fist will fell, and daggers are kept for the wounded. */
function weaponAgainst(fight: Fight, fighter: Fighter, enemy: Fighter): Weapon | typeof FIST {
  if (fighter.hero === 'hulk') return FIST;
  const special = readySpecial(fight, fighter);
  const { gun, dagger } = fighter.weapons;
  // A shot is out of a counter's reach.
  if (enemy.stance && !fighter.focused && special !== 'bow')
    return gun ? 'gun' : special === 'mark7' ? special : FIST;
  if (enemy.hp < 0.8 * fighter.power && !enemy.stance) return FIST;
  if (special) return special;
  if (dagger && isAtHalf(enemy)) return 'dagger';
  const keepsBullet = gun === 1 && !isAtHalf(fighter) && numbersOf(fight).tactics?.stances;
  if (gun && !keepsBullet) return 'gun';
  return dagger && isAtHalf(fighter) ? 'dagger' : FIST;
}

/** How likely a sensible hero is to take each stance, from what everyone can see. */
export function stanceWeights(fight: Fight, seat: HeroSeat): [Stance, number][] {
  const { hp, power, focused, teamUp } = fighterIn(fight, seat);
  const ally = fighterIn(fight, ALLY_OF[seat]);
  const isMark = ally.hp === 0 || hp <= ally.hp;
  const isAllyInDanger = ally.hp < 3 * power && hp > ally.hp;
  const weights: [Stance, number][] = [
    ['cover', ally.hp === 0 || ally.guarding ? 0 : isAllyInDanger ? 45 : isMark ? 1 : 6],
    ['counter', isMark ? 45 : 8],
    ['focus', focused ? 0 : isMark ? 10 : 45],
  ];
  const enemies = livingEnemies(fight, seat).map((enemy) => fighterIn(fight, enemy));
  const isBeaten = (stance: Stance) =>
    enemies.some(
      (enemy) => readySpecial(fight, enemy) === BEATEN_BY[stance] || (stance === 'counter' && enemy.focused),
    );
  const favoured = teamUp && FAVOURED_BY[teamUp];
  return weights.map(([stance, weight]) => [
    stance,
    Math.ceil(weight * (stance === favoured ? 1.5 : 1) * (isBeaten(stance) ? 0.3 : 1)),
  ]);
}

/** The weaker enemy, or the guard in front of it. A hero with a stance is a gamble, which it takes now and then. */
function chooseTarget(fight: Fight, seat: HeroSeat, chance: Chance): HeroSeat | undefined {
  const fighter = fighterIn(fight, seat);
  const special = readySpecial(fight, fighter);
  const enemies = livingEnemies(fight, seat);
  const mark = bestOf(enemies, (enemy) => -fighterIn(fight, enemy).hp);
  if (!mark || (special === 'mark7' && !fighterIn(fight, mark).stance)) return mark;
  const open = enemies.filter((enemy) => !fighterIn(fight, ALLY_OF[enemy]).guarding);
  const suspect = open.find((enemy) => fighterIn(fight, enemy).stance);
  const other = open.find((enemy) => enemy !== suspect);
  if (!suspect) return open.includes(mark) ? mark : (other ?? mark);
  // The lightning breaks a focus from the side, out of a counter's reach.
  if (special === 'mjolnir' && other && !fighterIn(fight, other).stance) return other;
  const canShoot = fighter.hero !== 'hulk' && (fighter.weapons.gun || special === 'mark7');
  const percent =
    fighter.focused || special === 'bow' ? 100 : (canShoot ? 70 : 50) - (suspect === mark ? 10 : 0);
  return chance.below(100) < percent ? suspect : other;
}

function withStances(fight: Fight, seat: HeroSeat, chance: Chance): HeroesAction {
  const fighter = fighterIn(fight, seat);
  const target = chooseTarget(fight, seat, chance);
  const enemy = target && fighterIn(fight, target);
  const isUrgent = fighter.focused || (enemy && enemy.hp < fighter.power);
  const weight = !enemy ? 0 : isOpening(fight) ? ATTACK_WEIGHT / 2 : ATTACK_WEIGHT * (isUrgent ? 10 : 1);
  const stance = pickWeighted<Stance | undefined>(chance, [
    [undefined, weight],
    ...stanceWeights(fight, seat),
  ]);
  return stance || !enemy
    ? { type: 'guard', stance }
    : { type: 'attack', target, weapon: weaponAgainst(fight, fighter, enemy) };
}

/** Hits the weaker enemy, whatever stance anyone is in. */
export function pileOn(fight: Fight, seat: HeroSeat): HeroesAction | undefined {
  if (isDrafting(fight) || !numbersOf(fight).tactics?.stances) return undefined;
  const target = bestOf(livingEnemies(fight, seat), (enemy) => -fighterIn(fight, enemy).hp);
  return (
    target && {
      type: 'attack',
      target,
      weapon: weaponAgainst(fight, fighterIn(fight, seat), fighterIn(fight, target)),
    }
  );
}

export function instinct(fight: Fight, seat: HeroSeat, chance: Chance): HeroesAction {
  const { tactics, power } = numbersOf(fight);
  if (isDrafting(fight)) {
    // By the balanced rules no hero is the best, so the pick is a matter of taste.
    const hero = tactics ? undefined : bestOf(freeHeroes(fight), (free) => HP[free] * power[free]);
    return hero ? { type: 'pick', hero } : defaultAction(fight, chance);
  }
  if (tactics?.stances) return withStances(fight, seat, chance);
  const fighter = fighterIn(fight, seat);
  const special = readySpecial(fight, fighter);
  const target = chooseTarget(fight, seat, chance);
  if (!tactics || !target) return { type: 'attack', target, weapon: special };

  const ally = fighterIn(fight, ALLY_OF[seat]);
  const enemy = fighterIn(fight, target);
  // Sharing out the wounds keeps both heroes hitting for longer, which is worth a turn.
  const isNeeded = ally.hp > 0 && !ally.guarding && fighter.hp - ally.hp > 2.5 * fighter.power;
  if (isNeeded && !special && enemy.hp > fighter.power) return { type: 'guard' };
  return { type: 'attack', target, weapon: weaponAgainst(fight, fighter, enemy) };
}
