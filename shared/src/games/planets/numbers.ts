import type { RuleSet } from '../../battle/rules.ts';
import type { Body, Planet } from './cast.ts';

export const HP: Record<Body, number> = {
  earth: 50_000,
  mercury: 40_000,
  venus: 40_000,
  mars: 40_000,
  moon: 5000,
  jupiter: 40_000,
  saturn: 30_000,
  uranus: 30_000,
  neptune: 30_000,
  comet: 5000,
};

export const SUN_HP = 1_000_000;
export const BLACK_HOLE_HP = 2_147_483_647;

/** The weather of a whole war, each of which favours another way to fight. */
export const SKIES = ['flare', 'nebula', 'shower', 'alignment'] as const;
export type Sky = (typeof SKIES)[number];

export const VISITS = { fromRound: 2, sunPercent: 10, blackHolePercent: 8, mostBlackHoles: 2 };

/** A weapon's own move. `percent` is of the planet's ordinary hit. */
export type Special =
  | { kind: 'mend'; amount: number }
  | { kind: 'blast'; percent: number }
  /** The next hit on this planet lands on the attacker instead. */
  | { kind: 'mirror' }
  /** A hit, and then a mirror. */
  | { kind: 'glare'; percent: number }
  /** A hit, and then `damage` at the end of each of `rounds` rounds. */
  | { kind: 'poison'; percent: number; damage: number; rounds: number }
  | { kind: 'storm'; percent: number }
  /** The target, and the weakest other enemy planet. */
  | { kind: 'whip'; percent: number }
  /** A hit, after which the target's next `attacks` attacks deal `chilledPercent`. */
  | { kind: 'chill'; percent: number; attacks: number }
  | { kind: 'meteors'; percent: number; hits: number };

export interface Numbers {
  power: Record<Body, number>;
  /** What equipping adds. A body that has no figure cannot equip. */
  bonus: Partial<Record<Body, number>>;
  specials: Partial<Record<Planet, Special>>;
  /** How many of its own turns a planet waits after its special. */
  cooldown: number;
  chilledPercent: number;
  /** A hit lands up to this many percent harder or softer. */
  spread: number;
  /** The provoked team's leader starts with a cheer of this much. */
  grudge: number;
  /** Of the helper's power plus bonus. */
  healPercent: number;
  scoutPercent: number;
  cheerPercent: number;
  /** For a planet that still stands. Without it, such a planet cannot cheer. */
  planetCheerPercent?: number;
  /** If not, a cheer takes the place of any that the planet holds. */
  cheersAddUp: boolean;
  moonHealsAnyAlly: boolean;
  sun: { power: number; engineBonus: number; dyson: number; knocksOut: boolean };
  blackHolePower: number;
  /** The black hole has come by the end of this round at the latest. */
  truceBy?: number;
  /** How many of each team's planets are drawn to start equipped. */
  armed: number;
  /** The strength with which a body goes on once it is out. Without one, it has no more turns. */
  debris?: number;
  /** Of a guard's strength, for its strike back. Without one, nobody can guard. */
  counterPercent?: number;
  /** What each sky changes. Without them, none is drawn. */
  skies?: Record<Sky, Partial<Numbers>>;
}

const original: Numbers = {
  power: {
    earth: 2000,
    mercury: 1000,
    venus: 1000,
    mars: 1000,
    moon: 200,
    jupiter: 5000,
    saturn: 4000,
    uranus: 4000,
    neptune: 4000,
    comet: 200,
  },
  bonus: { mercury: 500, mars: 500, moon: 100, saturn: 500, comet: 100 },
  specials: {},
  cooldown: 0,
  chilledPercent: 100,
  spread: 0,
  grudge: 0,
  healPercent: 100,
  scoutPercent: 100,
  cheerPercent: 100,
  cheersAddUp: false,
  moonHealsAnyAlly: false,
  sun: { power: 100_000, engineBonus: 10_000, dyson: SUN_HP, knocksOut: true },
  blackHolePower: 2_147_483_647,
  armed: 0,
};

const balanced1: Numbers = {
  ...original,
  power: {
    earth: 6000,
    mercury: 5000,
    venus: 5000,
    mars: 5000,
    moon: 2500,
    jupiter: 8000,
    saturn: 6500,
    uranus: 6500,
    neptune: 6500,
    comet: 2500,
  },
  bonus: {
    earth: 500,
    mercury: 500,
    venus: 500,
    mars: 500,
    moon: 1500,
    jupiter: 500,
    saturn: 500,
    uranus: 500,
    neptune: 500,
    comet: 1500,
  },
  specials: {
    earth: { kind: 'mend', amount: 10_000 },
    mercury: { kind: 'blast', percent: 220 },
    venus: { kind: 'mirror' },
    mars: { kind: 'poison', percent: 50, damage: 3000, rounds: 3 },
    jupiter: { kind: 'storm', percent: 75 },
    saturn: { kind: 'whip', percent: 120 },
    uranus: { kind: 'chill', percent: 120, attacks: 2 },
    neptune: { kind: 'meteors', percent: 60, hits: 4 },
  },
  cooldown: 2,
  chilledPercent: 50,
  spread: 30,
  grudge: 4500,
  healPercent: 150,
  scoutPercent: 150,
  moonHealsAnyAlly: true,
  sun: { power: 10_000, engineBonus: 2000, dyson: 10_000, knocksOut: false },
  blackHolePower: 12_000,
};

const balanced2: Numbers = {
  ...balanced1,
  power: {
    earth: 5900,
    mercury: 4900,
    venus: 4900,
    mars: 4900,
    moon: 3000,
    jupiter: 9800,
    saturn: 7500,
    uranus: 7500,
    neptune: 7500,
    comet: 3000,
  },
  bonus: { ...balanced1.bonus, moon: 700, comet: 700 },
  specials: {
    earth: { kind: 'mend', amount: 13_000 },
    mercury: { kind: 'blast', percent: 240 },
    venus: { kind: 'glare', percent: 100 },
    mars: { kind: 'poison', percent: 50, damage: 3500, rounds: 3 },
    jupiter: { kind: 'storm', percent: 50 },
    saturn: { kind: 'whip', percent: 90 },
    uranus: { kind: 'chill', percent: 85, attacks: 2 },
    neptune: { kind: 'meteors', percent: 45, hits: 4 },
  },
  cooldown: 3,
  healPercent: 230,
  scoutPercent: 130,
  cheerPercent: 125,
  planetCheerPercent: 80,
  cheersAddUp: true,
  truceBy: 4,
  armed: 2,
  debris: 2000,
  counterPercent: 90,
  skies: {
    flare: { cooldown: 1 },
    nebula: { counterPercent: 180 },
    shower: { debris: 3500 },
    alignment: { cheerPercent: 200, planetCheerPercent: 110 },
  },
};

const UNDER_SKY = new Map(SKIES.map((sky) => [sky, { ...balanced2, ...balanced2.skies?.[sky] }]));

/** A war's numbers. Without a sky, they are those that the skies start from. */
export function numbersOf({ rules, version, sky }: RuleSet & { sky?: Sky }): Numbers {
  if (rules === 'original') return original;
  if (version === undefined) return balanced1;
  return (sky && UNDER_SKY.get(sky)) ?? balanced2;
}
