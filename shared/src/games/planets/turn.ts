import type { RuleSet } from '../../battle/rules.ts';
import { isOneOf, nextInRound } from '../../battle/turn-order.ts';
import { type Chance, pick } from '../../chance/chance.ts';
import type { Step } from '../../contract/game.ts';
import {
  BODIES,
  type Body,
  eachBody,
  isPlanet,
  JOVIANS,
  LEADER_OF,
  PLANETS,
  PLANETS_OF,
  type Planet,
  RINGS,
  rivalOf,
  TEAM_OF,
  TEAMS,
  TERRESTRIALS,
  type Team,
} from './cast.ts';
import { attack, countDown, endGuard, harm, heal, performSpecial, type Scene } from './combat.ts';
import { amountOf, cheerAfter } from './damage.ts';
import { bodiesToAct, drawnTargets, specialOf } from './legal.ts';
import { HP, numbersOf, SKIES } from './numbers.ts';
import { drawVisitor, endTruce } from './visitors.ts';
import { type BodyState, hasTurns, isOver, type PlanetsAction, type PlanetsEvent, type War } from './war.ts';

function drawArmed(team: Team, count: number, chance: Chance): Planet[] {
  let unarmed = PLANETS_OF[team];
  for (let drawn = 0; drawn < count; drawn++) {
    const planet = pick(chance, unarmed);
    unarmed = unarmed.filter((other) => other !== planet);
  }
  return PLANETS_OF[team].filter((planet) => !unarmed.includes(planet));
}

export function setUpWar(ruleSet: RuleSet, visitors: boolean, chance: Chance): Step<War, PlanetsEvent> {
  const numbers = numbersOf(ruleSet);
  const first = pick(chance, TEAMS);
  const units = eachBody<BodyState>((body) => ({
    hp: HP[body],
    maxHp: HP[body],
    power: numbers.power[body],
    equipped: false,
    dealt: 0,
    taken: 0,
  }));
  for (const planet of TERRESTRIALS) units[planet].weakness = pick(chance, JOVIANS);
  if (numbers.grudge > 0) units[LEADER_OF[rivalOf(first)]].cheer = numbers.grudge;
  const sky = numbers.skies && pick(chance, SKIES);
  const armed = TEAMS.flatMap((team) => drawArmed(team, numbers.armed, chance));
  for (const planet of armed) units[planet].equipped = true;
  return {
    state: { ...ruleSet, sky, first, round: 1, place: 0, units, visitors, blackHoles: 0, engine: false },
    events: [
      { type: 'provoke', team: first },
      ...(sky ? [{ type: 'sky', sky, armed } as const] : []),
      { type: 'round', round: 1 },
    ],
  };
}

/** Carries out a legal action on the scene's copy, and everything up to the next choice. */
export function perform(scene: Scene, seat: Body, action: PlanetsAction): void {
  const { war } = scene;
  if (action.type !== 'charge' && action.type !== 'hoard') {
    takeAction(scene, seat, action);
    if (!isOver(war) && !passTurn(scene, war.place)) endRound(scene);
  } else if (war.truce && isPlanet(seat)) {
    war.truce.choices[seat] = action.type;
    scene.events.push({ type: 'choice', seat, choice: action.type, only: TEAM_OF[seat] });
    if (bodiesToAct(war).length > 0) return;
    endTruce(scene);
    beginRound(scene);
  }
}

function takeAction(scene: Scene, seat: Body, { type, target: named }: PlanetsAction): void {
  const { war, events } = scene;
  const unit = war.units[seat];
  const drawn = named === undefined ? drawnTargets(war, seat, type) : [];
  const target = isOneOf(BODIES, named) ? named : drawn.length > 0 ? pick(scene.chance, drawn) : undefined;
  const special = specialOf(war, seat);
  unit.cooldown = countDown(unit.cooldown);
  if (!isPlanet(seat) && unit.hp > 0 && type !== 'cheer' && type !== 'equip') unit.exposed = true;

  if (type === 'equip') {
    unit.equipped = true;
    events.push({ type, seat, bonus: numbersOf(war).bonus[seat] ?? 0 });
  } else if (type === 'special' && special && isPlanet(seat)) {
    performSpecial(scene, seat, special, target);
  } else if (type === 'attack' && target) {
    attack(scene, seat, target);
  } else if (type === 'heal' && target) {
    heal(scene, seat, target, amountOf(war, seat, type));
  } else if (type === 'cheer' && target) {
    war.units[target].cheer = cheerAfter(war, seat, target);
    events.push({ type, seat, target, amount: amountOf(war, seat, type) });
  } else if (type === 'guard' && target) {
    unit.ward = target;
    events.push({ type, seat }, { type: 'ward', seat, target, only: TEAM_OF[seat] });
  } else if (type === 'scout' && target) {
    const { weakness } = war.units[target];
    war.units[target].scouted = amountOf(war, seat, type);
    events.push({ type, seat, target });
    if (weakness) events.push({ type: 'weakness', target, weakness, only: TEAM_OF[seat] });
  }
}

/** Gives the turn to the next body after `place`, and says whether the round had one. */
function passTurn(scene: Scene, place: number): boolean {
  const { war } = scene;
  const ring = RINGS[war.first];
  const next = nextInRound(ring, place, (body) => hasTurns(war, body));
  const body = next === undefined ? undefined : ring[next];
  if (next === undefined || body === undefined) return false;
  war.place = next;
  war.units[body].exposed = undefined;
  endGuard(scene, body);
  return true;
}

function endRound(scene: Scene): void {
  const { war } = scene;
  const poison = specialOf(war, 'mars');
  for (const target of PLANETS) {
    const unit = war.units[target];
    if (!unit.poisoned || poison?.kind !== 'poison') continue;
    unit.poisoned = countDown(unit.poisoned);
    harm(scene, target, poison.damage, 'mars', (hp) => ({
      type: 'poison',
      target,
      damage: poison.damage,
      hp,
    }));
  }
  if (!isOver(war)) drawVisitor(scene);
  if (!war.truce) beginRound(scene);
}

function beginRound(scene: Scene): void {
  const { war, events } = scene;
  if (isOver(war)) return;
  war.round += 1;
  events.push({ type: 'round', round: war.round });
  passTurn(scene, -1);
}

/** What a body does when its time runs out. */
export function defaultAction(war: War, body: Body): PlanetsAction {
  if (war.truce) return { type: 'charge' };
  return { type: isPlanet(body) ? 'attack' : 'cheer' };
}
