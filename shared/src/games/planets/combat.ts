import { HIDDEN, restore, roll, wound } from '../../battle/unit.ts';
import { type Chance, pick } from '../../chance/chance.ts';
import { type Body, type Planet, rivalOf, TEAM_OF } from './cast.ts';
import { amountOf, exploitsWeakness, forceOf, struckBy } from './damage.ts';
import { numbersOf, type Special } from './numbers.ts';
import { guardOf, livingPlanets, type PlanetsEvent, type War } from './war.ts';

/** A step in the making: the copy that is changed in place, its draws, and what has happened. */
export interface Scene {
  war: War;
  chance: Chance;
  events: PlanetsEvent[];
}

/** Takes HP, and tells of it by `tell`, which gets the HP that is left. */
export function harm(
  scene: Scene,
  target: Body,
  damage: number,
  by: Body | undefined,
  tell: (hp: number) => PlanetsEvent,
): void {
  const { units } = scene.war;
  const unit = units[target];
  const isOut = wound(unit, damage, by && units[by]);
  scene.events.push(tell(unit.hp));
  if (!isOut) return;
  unit.exposed =
    unit.cheer =
    unit.doubled =
    unit.cooldown =
    unit.mirror =
    unit.poisoned =
    unit.chilled =
      undefined;
  scene.events.push({ type: 'out', seat: target });
  const guard = guardOf(scene.war, TEAM_OF[target]);
  const isLastLeft = livingPlanets(scene.war, TEAM_OF[target]).length < 2;
  if (guard && (guard === target || units[guard].ward === target || isLastLeft)) endGuard(scene, guard);
}

/** Ends a guard that no attack has met. Everyone learns where it stood, which is how a team's habits are read. */
export function endGuard({ war, events }: Scene, seat: Body): void {
  const { ward } = war.units[seat];
  if (!ward || ward === HIDDEN) return;
  war.units[seat].ward = undefined;
  events.push({ type: 'ward', seat, target: ward });
}

export function heal({ war, events }: Scene, seat: Body, target: Body, amount: number): void {
  const gained = restore(war.units[target], amount);
  events.push({ type: 'heal', seat, target, amount: gained, hp: war.units[target].hp });
}

/** One hit. It returns false if a mirror turned it back. */
function hit(scene: Scene, seat: Body, target: Body, percent: number | undefined, isFirst: boolean): boolean {
  const { war, chance, events } = scene;
  const struck = war.units[target];
  const force = roll(forceOf(war, seat, target, percent, isFirst), numbersOf(war).spread, chance);
  const weakness = exploitsWeakness(war, seat, target) || undefined;
  // Even a reflected hit shows the weakness, as its size would give it away.
  if (weakness && struck.weakness && !struck.unmasked) {
    struck.unmasked = true;
    events.push({ type: 'weakness', target, weakness: struck.weakness });
  }
  if (struck.mirror) {
    struck.mirror = undefined;
    const damage = war.units[seat].hp > 0 ? force : 0;
    harm(scene, seat, damage, target, (hp) => ({
      type: 'attack',
      seat: target,
      target: seat,
      damage,
      hp,
      reflected: true,
    }));
    return false;
  }
  const special = percent === undefined ? undefined : true;
  harm(scene, target, force, seat, (hp) => ({
    type: 'attack',
    seat,
    target,
    damage: force,
    hp,
    special,
    weakness,
  }));
  return true;
}

/** An effect's count after one use. An effect that has run out is absent. */
export function countDown(left: number | undefined): number | undefined {
  return left && left > 1 ? left - 1 : undefined;
}

function spendBoosts({ units }: War, seat: Body): void {
  const unit = units[seat];
  unit.cheer = unit.doubled = undefined;
  unit.chilled = countDown(unit.chilled);
}

function block(scene: Scene, guard: Body, seat: Body, target: Body): void {
  const { war, chance, events } = scene;
  war.units[guard].ward = undefined;
  events.push({ type: 'attack', seat, target, damage: 0, hp: war.units[target].hp, blockedBy: guard });
  if (war.units[seat].hp === 0) return;
  const damage = roll(amountOf(war, guard, 'counter'), numbersOf(war).spread, chance);
  harm(scene, seat, damage, guard, (hp) => ({
    type: 'attack',
    seat: guard,
    target: seat,
    damage,
    hp,
    counter: true,
  }));
}

export function attack(scene: Scene, seat: Body, target: Body): void {
  const guard = guardOf(scene.war, TEAM_OF[target]);
  if (guard && scene.war.units[guard].ward === target) block(scene, guard, seat, target);
  else hit(scene, seat, target, undefined, true);
  spendBoosts(scene.war, seat);
}

export function performSpecial(scene: Scene, seat: Planet, special: Special, target: Body | undefined): void {
  const { war, chance } = scene;
  const unit = war.units[seat];
  unit.cooldown = numbersOf(war).cooldown;
  scene.events.push({ type: 'special', seat, target });
  if (special.kind === 'mend') {
    heal(scene, seat, target ?? seat, special.amount);
    return;
  }
  if (special.kind === 'mirror') {
    unit.mirror = true;
    return;
  }
  const sure = struckBy(war, seat, special, target);
  const hits = special.kind === 'meteors' ? special.hits : sure.length;
  for (let index = 0; index < hits && unit.hp > 0; index++) {
    const enemies = livingPlanets(war, rivalOf(TEAM_OF[seat]));
    if (enemies.length === 0) break;
    const struck = sure[index] ?? pick(chance, enemies);
    if (!hit(scene, seat, struck, special.percent, index === 0) || war.units[struck].hp === 0) continue;
    if (special.kind === 'poison') war.units[struck].poisoned = special.rounds;
    if (special.kind === 'chill') war.units[struck].chilled = special.attacks;
  }
  if (special.kind === 'glare' && unit.hp > 0) unit.mirror = true;
  spendBoosts(war, seat);
}
