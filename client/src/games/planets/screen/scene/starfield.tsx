import './starfield.css';
import { BELT, INNER, OUTER, orbitPath } from './orbits.ts';

/** Steps by irrational fractions scatter the stars evenly, and the same way on every screen. */
const STARS = Array.from({ length: 90 }, (_, index) => ({
  x: `${((index * index * 0.7548 + index * 0.31) % 1) * 100}%`,
  y: `${((index * 0.618034) % 1) * 100}%`,
  radius: index % 9 === 0 ? 1.7 : 0.6 + (index % 3) * 0.25,
}));

export function Starfield() {
  return (
    <div class="starfield" aria-hidden="true">
      <svg class="starfield-stars" aria-hidden="true">
        {STARS.map(({ x, y, radius }) => (
          <circle key={y} cx={x} cy={y} r={radius} />
        ))}
      </svg>
      <svg class="starfield-orbits" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={orbitPath(OUTER)} />
        <path d={orbitPath(INNER)} />
        <path class="starfield-belt" d={orbitPath(BELT)} />
        <path class="starfield-dust" d={orbitPath({ ...BELT, crest: BELT.crest + 2 })} />
        <path class="starfield-dust" d={orbitPath({ crest: BELT.crest - 1.8, drop: BELT.drop - 1 })} />
      </svg>
    </div>
  );
}
