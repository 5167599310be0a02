import type { BattleOptions, RuleSet } from '../../battle/rules.ts';
import type { HIDDEN, HpChange, OutEvent, Unit } from '../../battle/unit.ts';
import { BODIES_OF, type Body, eachBody, type Jovian, PLANETS_OF, type Planet, type Team } from './cast.ts';
import { numbersOf, type Sky } from './numbers.ts';

export const CHOICES = ['charge', 'hoard'] as const;
export const ACTION_TYPES = [
  'attack',
  'special',
  'equip',
  'heal',
  'scout',
  'cheer',
  'guard',
  ...CHOICES,
] as const;

export type Choice = (typeof CHOICES)[number];

export interface PlanetsOptions extends BattleOptions {
  visitors: boolean;
}

export interface PlanetsAction {
  type: (typeof ACTION_TYPES)[number];
  target?: string;
}

/** A body as a viewer sees it. An effect that is not in force is absent. */
export interface BodyView extends Unit {
  equipped: boolean;
  /** A helper that can be attacked until its next turn. */
  exposed?: true;
  /** Added to its next attack. */
  cheer?: number;
  /** Its next attack is doubled, for hoarding. */
  doubled?: true;
  /** Added to every hit on it by its weakness. */
  scouted?: number;
  weakness?: Jovian;
  /** Own turns until its special is ready. */
  cooldown?: number;
  mirror?: true;
  /** Rounds of poison left. */
  poisoned?: number;
  /** Weakened attacks left. */
  chilled?: number;
  /** Whom it guards until its next turn, which only its own team sees. */
  ward?: Body | typeof HIDDEN;
}

export interface PlanetsView extends RuleSet {
  sky?: Sky;
  /** The team that provoked the other, and acts first. */
  first: Team;
  round: number;
  /** The acting body's place in the ring. */
  place: number;
  units: Record<Body, BodyView>;
  /** During a truce, the choices so far. */
  truce?: { choices: Partial<Record<Planet, Choice>> };
  visitors: boolean;
  blackHoles: number;
  /** Whether the Sun has equipped the stellar engine. */
  engine: boolean;
}

export interface BodyState extends BodyView {
  /** A hit has shown its weakness to everyone. */
  unmasked?: true;
}

/** The whole truth: a view with every secret in it. */
export interface War extends PlanetsView {
  units: Record<Body, BodyState>;
}

export type PlanetsEvent =
  | { type: 'provoke'; team: Team }
  /** `armed`: the planets that start equipped. */
  | { type: 'sky'; sky: Sky; armed: Planet[] }
  | { type: 'round'; round: number }
  /** `weakness`: the scouted bonus is in it. `reflected`: `seat` has turned the target's own hit back. */
  | ({
      type: 'attack';
      seat: Body;
      damage: number;
      special?: true;
      weakness?: true;
      reflected?: true;
      /** The guard that stopped it. */
      blockedBy?: Body;
      /** It is a guard's strike back. */
      counter?: true;
    } & HpChange<Body>)
  /** What it does follows. */
  | { type: 'special'; seat: Planet; target?: Body }
  | { type: 'equip'; seat: Body; bonus: number }
  | ({ type: 'heal'; seat: Body; amount: number } & HpChange<Body>)
  | { type: 'cheer'; seat: Body; target: Body; amount: number }
  | { type: 'scout'; seat: Body; target: Body }
  | { type: 'guard'; seat: Body }
  /** Whom `seat` guards: first for its team only, and for all if the guard ends unused. */
  | { type: 'ward'; seat: Body; target: Body; only?: Team }
  | { type: 'weakness'; target: Body; weakness: Jovian; only?: Team }
  | ({ type: 'poison'; damage: number } & HpChange<Body>)
  | OutEvent<Body>
  | { type: 'sun'; act: 'smile' }
  | ({ type: 'sun'; act: 'wind'; side: Team; damage: number } & HpChange<Body>)
  | ({ type: 'sun'; act: 'dyson'; side: Team; amount: number } & HpChange<Body>)
  | { type: 'blackhole' }
  | { type: 'choice'; seat: Planet; choice: Choice; only: Team }
  | { type: 'truce'; choices: Partial<Record<Planet, Choice>>; escaped: boolean }
  | ({ type: 'wave'; damage: number } & HpChange<Body>);

export function livingPlanets({ units }: PlanetsView, team: Team): Planet[] {
  return PLANETS_OF[team].filter((planet) => units[planet].hp > 0);
}

/** A body that is out, but still takes its turns. */
export function isDebris(war: PlanetsView, body: Body): boolean {
  return war.units[body].hp === 0 && numbersOf(war).debris !== undefined;
}

export const hasTurns = (war: PlanetsView, body: Body): boolean =>
  war.units[body].hp > 0 || isDebris(war, body);

/** The one body of a team that is on guard, if any is. */
export function guardOf({ units }: PlanetsView, team: Team): Body | undefined {
  return BODIES_OF[team].find((body) => units[body].ward);
}

export function isBeaten({ units }: PlanetsView, team: Team): boolean {
  return PLANETS_OF[team].every((planet) => units[planet].hp === 0);
}

export function isOver(war: PlanetsView): boolean {
  return isBeaten(war, 'terrestrial') || isBeaten(war, 'jovian');
}

/** A copy that the rules may change in place. */
export function copyOf(war: War): War {
  return {
    ...war,
    units: eachBody((body) => ({ ...war.units[body] })),
    truce: war.truce && { choices: { ...war.truce.choices } },
  };
}
