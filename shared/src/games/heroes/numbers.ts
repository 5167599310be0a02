import type { RuleSet } from '../../battle/rules.ts';
import { type Hero, type HeroSeat, TEAM_UPS, type Team, type TeamUp, type Weapon } from './cast.ts';

export const HP: Record<Hero, number> = { thor: 1000, hulk: 1200, captain: 950, ironman: 970, widow: 960 };

export interface WeaponNumbers {
  power: number;
  /** The power of its bullet, arrow or missile. */
  ammunition: number;
  /** The least and the most uses that it comes with. */
  uses: readonly [number, number];
}

/** What the balanced rules add. */
export interface Tactics {
  /** Of a hit that a guard takes for the ally. */
  guardPercent: number;
  /** Added to a dagger's hit on a hero at or below half HP, which makes daggers worth saving. */
  finisher: number;
  /** Of Mjölnir's hit, dealt to the other enemy as well. */
  splashPercent: number;
  /** The bow's chance of a critical hit, and that hit's share of an ordinary one. */
  critical: { chancePercent: number; percent: number };
  /** Of the HP that Hulk has lost, added to his power. */
  ragePercent: number;
  /** With these, a guard is a secret stance. */
  stances?: {
    /** Of the hero's power, for the strike back. */
    counterPercent: number;
    /** Added to the next attack, which no counter then stops. */
    focus: number;
  };
  /** Added to every hit on a hero at or below half HP. */
  hunt?: number;
  /** Taken off every attack on this hero. */
  armour?: number;
  /** The special weapon needs no unlocking. */
  isArmed?: true;
}

export interface Numbers {
  power: Record<Hero, number>;
  weapons: Record<Weapon, WeaponNumbers>;
  draft: readonly HeroSeat[];
  /** A round, by the team that acts first. With two to choose from, a coin decides after the draft. */
  rings: { a: readonly HeroSeat[] } & Partial<Record<Team, readonly HeroSeat[]>>;
  /** A hit lands up to this many percent harder or softer. */
  spread: number;
  /** Of the fight's very first attack, to make up for acting first. */
  openingPercent: number;
  /** With tactics, a hero may also guard, and name any weapon or the bare fist. */
  tactics?: Tactics;
  /** What each team-up changes for its team. */
  teamUps?: Record<TeamUp, Partial<Tactics>>;
}

const original: Numbers = {
  power: { thor: 60, hulk: 80, captain: 65, ironman: 60, widow: 65 },
  weapons: {
    dagger: { power: 12, ammunition: 0, uses: [1, 4] },
    gun: { power: 5, ammunition: 10, uses: [1, 5] },
    mjolnir: { power: 38, ammunition: 0, uses: [5, 5] },
    shield: { power: 35, ammunition: 0, uses: [5, 5] },
    bow: { power: 10, ammunition: 25, uses: [5, 5] },
    mark7: { power: 15, ammunition: 28, uses: [5, 5] },
  },
  draft: ['a1', 'a2', 'b1', 'b2'],
  rings: { a: ['a1', 'a2', 'b1', 'b2'] },
  spread: 0,
  openingPercent: 100,
};

const tactics1: Tactics = {
  guardPercent: 40,
  finisher: 45,
  splashPercent: 25,
  critical: { chancePercent: 25, percent: 175 },
  ragePercent: 4,
};

const balanced1: Numbers = {
  power: { thor: 120, hulk: 115, captain: 125, ironman: 120, widow: 120 },
  weapons: {
    dagger: { power: 20, ammunition: 0, uses: [1, 3] },
    gun: { power: 15, ammunition: 25, uses: [1, 3] },
    mjolnir: { power: 50, ammunition: 0, uses: [2, 2] },
    shield: { power: 95, ammunition: 0, uses: [2, 2] },
    bow: { power: 20, ammunition: 50, uses: [2, 2] },
    mark7: { power: 30, ammunition: 45, uses: [2, 2] },
  },
  draft: ['a1', 'b1', 'b2', 'a2'],
  rings: { a: ['a1', 'b1', 'a2', 'b2'], b: ['b1', 'a1', 'b2', 'a2'] },
  spread: 30,
  openingPercent: 60,
  tactics: tactics1,
};

const stances = { counterPercent: 160, focus: 220 };

const balanced2: Numbers = {
  ...balanced1,
  power: { thor: 109, hulk: 107, captain: 119, ironman: 110, widow: 115 },
  weapons: {
    ...balanced1.weapons,
    mark7: { power: 20, ammunition: 35, uses: [2, 2] },
    mjolnir: { power: 30, ammunition: 0, uses: [2, 2] },
    shield: { power: 40, ammunition: 0, uses: [2, 2] },
    bow: { power: 15, ammunition: 15, uses: [2, 2] },
    gun: { power: 10, ammunition: 15, uses: [1, 3] },
  },
  openingPercent: 50,
  tactics: { ...tactics1, guardPercent: 35, critical: { chancePercent: 25, percent: 150 }, stances },
  teamUps: {
    arsenal: { isArmed: true },
    'heavy-hitters': { stances: { ...stances, focus: 340 } },
    bulwark: { guardPercent: 0, armour: 10 },
    ambush: { stances: { ...stances, counterPercent: 300 } },
    hunters: { hunt: 28 },
  },
};

const WITH_TEAM_UP = new Map(
  TEAM_UPS.map((teamUp) => [
    teamUp,
    { ...balanced2, tactics: { ...tactics1, ...balanced2.tactics, ...balanced2.teamUps?.[teamUp] } },
  ]),
);

/** A fight's numbers: for a team with this team-up, or else those that the team-ups start from. */
export function numbersOf({ rules, version }: RuleSet, teamUp?: TeamUp): Numbers {
  if (rules === 'original') return original;
  if (version === undefined) return balanced1;
  return (teamUp && WITH_TEAM_UP.get(teamUp)) ?? balanced2;
}
