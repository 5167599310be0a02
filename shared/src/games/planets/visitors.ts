import { restore } from '../../battle/unit.ts';
import { pick } from '../../chance/chance.ts';
import { PLANETS, PLANETS_OF, type Planet, rivalOf, TEAMS, type Team } from './cast.ts';
import { harm, type Scene } from './combat.ts';
import { numbersOf, VISITS } from './numbers.ts';
import { livingPlanets, type PlanetsView } from './war.ts';

function sunsPower(war: PlanetsView): number {
  const { power, engineBonus } = numbersOf(war).sun;
  return power + (war.engine ? engineBonus : 0);
}

/** The team with the smaller share of its planets' starting HP left, compared in whole numbers. */
function underdog({ units }: PlanetsView): Team | undefined {
  const total = (team: Team, of: 'hp' | 'maxHp') =>
    PLANETS_OF[team].reduce((sum, id) => sum + units[id][of], 0);
  const lead =
    total('terrestrial', 'hp') * total('jovian', 'maxHp') -
    total('jovian', 'hp') * total('terrestrial', 'maxHp');
  if (lead === 0) return undefined;
  return lead < 0 ? 'terrestrial' : 'jovian';
}

function sunVisits(scene: Scene): void {
  const { war, chance, events } = scene;
  const { sun } = numbersOf(war);
  const side = underdog(war);
  if (!side) {
    events.push({ type: 'sun', act: 'smile' });
  } else if (chance.below(2) === 0) {
    const target = pick(chance, livingPlanets(war, rivalOf(side)));
    const damage = sun.knocksOut ? sunsPower(war) : Math.min(sunsPower(war), war.units[target].hp - 1);
    harm(scene, target, damage, undefined, (hp) => ({ type: 'sun', act: 'wind', side, target, damage, hp }));
  } else {
    const share = (id: Planet) => war.units[id].hp / war.units[id].maxHp;
    const target = livingPlanets(war, side).reduce((worst, id) => (share(id) < share(worst) ? id : worst));
    const amount = restore(war.units[target], sun.dyson);
    events.push({ type: 'sun', act: 'dyson', side, target, amount, hp: war.units[target].hp });
  }
}

function beginTruce({ war, events }: Scene): void {
  war.blackHoles += 1;
  war.truce = { choices: {} };
  events.push({ type: 'blackhole' });
}

/** Whether a first black hole that must come does so now. The fewer gaps are left, the likelier. */
function isTruceDue({ war, chance }: Scene): boolean {
  const { truceBy } = numbersOf(war);
  return (
    truceBy !== undefined && war.blackHoles === 0 && chance.below(Math.max(1, truceBy - war.round + 1)) === 0
  );
}

/** The gap after a round, which brings one visitor at most. */
export function drawVisitor(scene: Scene): void {
  const { war } = scene;
  if (!war.visitors || war.round < VISITS.fromRound) return;
  if (isTruceDue(scene)) {
    beginTruce(scene);
    return;
  }
  const draw = scene.chance.below(100);
  if (draw < VISITS.sunPercent) sunVisits(scene);
  else if (draw < VISITS.sunPercent + VISITS.blackHolePercent && war.blackHoles < VISITS.mostBlackHoles)
    beginTruce(scene);
}

/** Shows every choice, and lets the engine or the wave decide. */
export function endTruce(scene: Scene): void {
  const { war } = scene;
  // In the table's order, so that the order in which they were made does not show.
  const choices = Object.fromEntries(
    PLANETS.flatMap((id) => (war.truce?.choices[id] ? [[id, war.truce.choices[id]]] : [])),
  );
  const escaped = TEAMS.every((team) => {
    const living = livingPlanets(war, team);
    return 2 * living.filter((id) => choices[id] === 'charge').length >= living.length;
  });
  war.truce = undefined;
  war.engine ||= escaped;
  scene.events.push({ type: 'truce', choices, escaped });
  const damage = numbersOf(war).blackHolePower;
  for (const target of PLANETS.filter((id) => choices[id] === 'hoard')) {
    if (escaped) war.units[target].doubled = true;
    else harm(scene, target, damage, undefined, (hp) => ({ type: 'wave', target, damage, hp }));
  }
}
