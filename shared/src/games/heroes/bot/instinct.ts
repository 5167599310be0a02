import { bestOf } from '../../../battle/team-strength.ts';
import type { Chance } from '../../../chance/chance.ts';
import { ALLY_OF, FIST, type HeroSeat, SPECIAL_OF } from '../cast.ts';
import { type Fight, type Fighter, fighterIn, type HeroesAction, isAtHalf, isDrafting } from '../fight.ts';
import { freeHeroes, livingEnemies } from '../legal.ts';
import { HP, NUMBERS } from '../numbers.ts';
import { defaultAction } from '../turn.ts';

function readySpecial(fighter: Fighter): string | undefined {
  const special = SPECIAL_OF[fighter.hero];
  return special && fighter.weapons[special] && isAtHalf(fighter) ? special : undefined;
}

/** The heaviest weapon, but nothing on a hero whom a fist will fell, and daggers are kept for the wounded. */
function weaponAgainst(fighter: Fighter, enemy: Fighter): string {
  if (fighter.hero === 'hulk' || enemy.hp < 0.8 * fighter.power) return FIST;
  const special = readySpecial(fighter);
  if (special) return special;
  if (fighter.weapons.dagger && isAtHalf(enemy)) return 'dagger';
  if (fighter.weapons.gun) return 'gun';
  return fighter.weapons.dagger && isAtHalf(fighter) ? 'dagger' : FIST;
}

export function instinct(fight: Fight, seat: HeroSeat, chance: Chance): HeroesAction {
  const { tactics, power } = NUMBERS[fight.rules];
  if (isDrafting(fight)) {
    // By the balanced rules no hero is the best, so the pick is a matter of taste.
    const hero = tactics ? undefined : bestOf(freeHeroes(fight), (free) => HP[free] * power[free]);
    return hero ? { type: 'pick', hero } : defaultAction(fight, chance);
  }
  const fighter = fighterIn(fight, seat);
  const special = readySpecial(fighter);
  const mark = bestOf(livingEnemies(fight, seat), (enemy) => -fighterIn(fight, enemy).hp);
  if (!tactics || !mark) return { type: 'attack', target: mark, weapon: special };

  const ally = fighterIn(fight, ALLY_OF[seat]);
  // Sharing out the wounds keeps both heroes hitting for longer, which is worth a turn.
  const isNeeded = ally.hp > 0 && !ally.guarding && fighter.hp - ally.hp > 2.5 * fighter.power;
  if (isNeeded && !special && fighterIn(fight, mark).hp > fighter.power) return { type: 'guard' };
  const target = fighterIn(fight, ALLY_OF[mark]).guarding && special !== 'mark7' ? ALLY_OF[mark] : mark;
  return { type: 'attack', target, weapon: weaponAgainst(fighter, fighterIn(fight, target)) };
}
