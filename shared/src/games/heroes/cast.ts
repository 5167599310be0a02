export const TEAMS = ['a', 'b'] as const;
export const SEATS = ['a1', 'a2', 'b1', 'b2'] as const;
export const HEROES = ['thor', 'hulk', 'captain', 'ironman', 'widow'] as const;
export const BASIC_WEAPONS = ['dagger', 'gun'] as const;
const SPECIAL_WEAPONS = ['mjolnir', 'shield', 'bow', 'mark7'] as const;
export const WEAPONS = [...BASIC_WEAPONS, ...SPECIAL_WEAPONS] as const;

/** Named in place of a weapon, to save ammunition. */
export const FIST = 'fist';

/** What a hero who guards may do in secret. */
export const STANCES = ['cover', 'counter', 'focus'] as const;

export const TEAM_UPS = ['arsenal', 'heavy-hitters', 'bulwark', 'ambush', 'hunters'] as const;

export type Team = (typeof TEAMS)[number];
export type HeroSeat = (typeof SEATS)[number];
export type Hero = (typeof HEROES)[number];
export type BasicWeapon = (typeof BASIC_WEAPONS)[number];
export type SpecialWeapon = (typeof SPECIAL_WEAPONS)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Stance = (typeof STANCES)[number];
export type TeamUp = (typeof TEAM_UPS)[number];
export type Manner = 'thrown' | 'shot' | 'hit';

export const TEAM_OF: Record<HeroSeat, Team> = { a1: 'a', a2: 'a', b1: 'b', b2: 'b' };
export const ALLY_OF: Record<HeroSeat, HeroSeat> = { a1: 'a2', a2: 'a1', b1: 'b2', b2: 'b1' };
export const SEATS_OF: Record<Team, readonly HeroSeat[]> = { a: ['a1', 'a2'], b: ['b1', 'b2'] };

export const SPECIAL_OF: Record<Hero, SpecialWeapon | undefined> = {
  thor: 'mjolnir',
  hulk: undefined,
  captain: 'shield',
  ironman: 'mark7',
  widow: 'bow',
};

/** Every pair of heroes is here once, and each of a hero's four partners brings another team-up. */
export const PAIRS_OF: Record<TeamUp, readonly (readonly [Hero, Hero])[]> = {
  arsenal: [
    ['thor', 'ironman'],
    ['captain', 'widow'],
  ],
  'heavy-hitters': [
    ['thor', 'hulk'],
    ['captain', 'ironman'],
  ],
  bulwark: [
    ['hulk', 'captain'],
    ['ironman', 'widow'],
  ],
  ambush: [
    ['thor', 'captain'],
    ['hulk', 'widow'],
  ],
  hunters: [
    ['thor', 'widow'],
    ['hulk', 'ironman'],
  ],
};

export function teamUpBetween(hero: Hero, partner: Hero): TeamUp | undefined {
  const isTheirs = (pair: readonly Hero[]) => pair.includes(hero) && pair.includes(partner);
  return hero === partner ? undefined : TEAM_UPS.find((teamUp) => PAIRS_OF[teamUp].some(isTheirs));
}

const USE_OF: Record<Weapon, Manner> = {
  dagger: 'thrown',
  gun: 'shot',
  mjolnir: 'thrown',
  shield: 'thrown',
  bow: 'shot',
  mark7: 'shot',
};

/** Hulk only ever hits, whatever he is holding. */
export function mannerOf(hero: Hero, weapon: Weapon | undefined): Manner {
  return weapon && hero !== 'hulk' ? USE_OF[weapon] : 'hit';
}

export const rivalOf = (team: Team): Team => (team === 'a' ? 'b' : 'a');
