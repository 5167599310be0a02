import { isOneOf, nextInRound } from '../../battle/turn-order.ts';
import { percentOf } from '../../battle/unit.ts';
import { type Chance, pick } from '../../chance/chance.ts';
import {
  BODIES,
  type Body,
  eachBody,
  isPlanet,
  JOVIANS,
  LEADER_OF,
  PLANETS,
  RINGS,
  rivalOf,
  TEAM_OF,
  TEAMS,
  TERRESTRIALS,
} from './cast.ts';
import { attack, harm, heal, type Scene, unleash } from './combat.ts';
import { healingOf, strengthOf } from './damage.ts';
import { bodiesToAct, drawnTargets, specialOf } from './legal.ts';
import { HP, NUMBERS } from './numbers.ts';
import { drawVisitor, endTruce } from './visitors.ts';
import { type BodyState, isOver, type PlanetsAction, type PlanetsOptions, type War } from './war.ts';

export function openWar({ rules, visitors }: PlanetsOptions, chance: Chance): War {
  const { power, grudge } = NUMBERS[rules];
  const first = pick(chance, TEAMS);
  const units = eachBody<BodyState>((body) => ({
    hp: HP[body],
    maxHp: HP[body],
    power: power[body],
    equipped: false,
    dealt: 0,
    taken: 0,
  }));
  for (const planet of TERRESTRIALS) units[planet].weakness = pick(chance, JOVIANS);
  if (grudge > 0) units[LEADER_OF[rivalOf(first)]].cheer = grudge;
  return { rules, first, round: 1, place: 0, units, visitors, blackHoles: 0, engine: false };
}

/** Carries out a legal action on the scene's copy, and everything up to the next choice. */
export function perform(scene: Scene, seat: Body, action: PlanetsAction): void {
  const { war } = scene;
  if (action.type !== 'charge' && action.type !== 'hoard') {
    takeAction(scene, seat, action);
    if (!isOver(war) && !passTurn(war, war.place)) endRound(scene);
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
  const numbers = NUMBERS[war.rules];
  const unit = war.units[seat];
  const drawn = named === undefined ? drawnTargets(war, seat, type) : [];
  const target = isOneOf(BODIES, named) ? named : drawn.length > 0 ? pick(scene.chance, drawn) : undefined;
  const special = specialOf(war, seat);
  unit.cooldown = unit.cooldown && unit.cooldown > 1 ? unit.cooldown - 1 : undefined;
  if (!isPlanet(seat) && type !== 'cheer' && type !== 'equip') unit.exposed = true;

  if (type === 'equip') {
    unit.equipped = true;
    events.push({ type, seat, bonus: numbers.bonus[seat] ?? 0 });
  } else if (type === 'special' && special && isPlanet(seat)) {
    unleash(scene, seat, special, target);
  } else if (type === 'attack' && target) {
    attack(scene, seat, target);
  } else if (type === 'heal' && target) {
    heal(scene, seat, target, healingOf(war));
  } else if (type === 'cheer' && target) {
    war.units[target].cheer = strengthOf(war, seat);
    events.push({ type, seat, target, amount: strengthOf(war, seat) });
  } else if (type === 'scout' && target) {
    const { weakness } = war.units[target];
    war.units[target].scouted = percentOf(strengthOf(war, seat), numbers.scoutPercent);
    events.push({ type, seat, target });
    if (weakness) events.push({ type: 'weakness', target, weakness, only: TEAM_OF[seat] });
  }
}

/** Gives the turn to the next living body after `place`, and says whether the round had one. */
function passTurn(war: War, place: number): boolean {
  const ring = RINGS[war.first];
  const next = nextInRound(ring, place, (body) => war.units[body].hp > 0);
  const body = next === undefined ? undefined : ring[next];
  if (next === undefined || body === undefined) return false;
  war.place = next;
  war.units[body].exposed = undefined;
  return true;
}

function endRound(scene: Scene): void {
  const { war } = scene;
  const poison = specialOf(war, 'mars');
  for (const target of PLANETS) {
    const unit = war.units[target];
    if (!unit.poisoned || poison?.kind !== 'poison') continue;
    unit.poisoned = unit.poisoned > 1 ? unit.poisoned - 1 : undefined;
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

function beginRound({ war, events }: Scene): void {
  if (isOver(war)) return;
  war.round += 1;
  events.push({ type: 'round', round: war.round });
  passTurn(war, -1);
}

/** What a body does when its time runs out. */
export function defaultAction(war: War, body: Body): PlanetsAction {
  if (war.truce) return { type: 'charge' };
  return { type: isPlanet(body) ? 'attack' : 'cheer' };
}
