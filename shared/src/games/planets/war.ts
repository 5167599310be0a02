import type { BattleRules } from '../../battle/rules.ts';
import type { HpChange, OutEvent, Unit } from '../../battle/unit.ts';
import { type Body, eachBody, type Jovian, PLANETS_OF, type Planet, type Team } from './cast.ts';

export const CHOICES = ['charge', 'hoard'] as const;
export const ACTION_TYPES = ['attack', 'special', 'equip', 'heal', 'scout', 'cheer', ...CHOICES] as const;

export type Choice = (typeof CHOICES)[number];

export interface PlanetsOptions {
  rules: BattleRules;
  visitors: boolean;
  turnSeconds: number;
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
}

export interface PlanetsView {
  rules: BattleRules;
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
  | { type: 'round'; round: number }
  /** `weakness`: the scouted bonus is in it. `reflected`: `seat` has turned the target's own hit back. */
  | ({
      type: 'attack';
      seat: Body;
      damage: number;
      special?: true;
      weakness?: true;
      reflected?: true;
    } & HpChange<Body>)
  /** What it does follows. */
  | { type: 'special'; seat: Planet; target?: Body }
  | { type: 'equip'; seat: Body; bonus: number }
  | ({ type: 'heal'; seat: Body; amount: number } & HpChange<Body>)
  | { type: 'cheer'; seat: Body; target: Body; amount: number }
  | { type: 'scout'; seat: Body; target: Body }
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
