export const TEAMS = ['terrestrial', 'jovian'] as const;
export type Team = (typeof TEAMS)[number];

export const TERRESTRIALS = ['earth', 'mercury', 'venus', 'mars'] as const;
export const JOVIANS = ['jupiter', 'saturn', 'uranus', 'neptune'] as const;
export const PLANETS = [...TERRESTRIALS, ...JOVIANS] as const;
export const BODIES = [...TERRESTRIALS, 'moon', ...JOVIANS, 'comet'] as const;

export type Jovian = (typeof JOVIANS)[number];
export type Planet = (typeof PLANETS)[number];
export type Body = (typeof BODIES)[number];

/** The leader is first. */
export const PLANETS_OF: Record<Team, readonly Planet[]> = { terrestrial: TERRESTRIALS, jovian: JOVIANS };
export const BODIES_OF: Record<Team, readonly Body[]> = {
  terrestrial: [...TERRESTRIALS, 'moon'],
  jovian: [...JOVIANS, 'comet'],
};
export const HELPER_OF = { terrestrial: 'moon', jovian: 'comet' } as const;
export const LEADER_OF = { terrestrial: 'earth', jovian: 'jupiter' } as const;

export const TEAM_OF: Record<Body, Team> = {
  earth: 'terrestrial',
  mercury: 'terrestrial',
  venus: 'terrestrial',
  mars: 'terrestrial',
  moon: 'terrestrial',
  jupiter: 'jovian',
  saturn: 'jovian',
  uranus: 'jovian',
  neptune: 'jovian',
  comet: 'jovian',
};

/** A round's ten places, by the team that acts first. */
export const RINGS: Record<Team, readonly Body[]> = {
  terrestrial: [
    'earth',
    'jupiter',
    'mercury',
    'saturn',
    'venus',
    'uranus',
    'mars',
    'neptune',
    'moon',
    'comet',
  ],
  jovian: ['jupiter', 'earth', 'saturn', 'mercury', 'uranus', 'venus', 'neptune', 'mars', 'comet', 'moon'],
};

export const rivalOf = (team: Team): Team => (team === 'jovian' ? 'terrestrial' : 'jovian');
export const isPlanet = (body: Body): body is Planet => body !== 'moon' && body !== 'comet';

export function eachBody<Value>(make: (body: Body) => Value): Record<Body, Value> {
  return {
    earth: make('earth'),
    mercury: make('mercury'),
    venus: make('venus'),
    mars: make('mars'),
    moon: make('moon'),
    jupiter: make('jupiter'),
    saturn: make('saturn'),
    uranus: make('uranus'),
    neptune: make('neptune'),
    comet: make('comet'),
  };
}
