import type { Point } from '../../../battle/live/scene-marks.tsx';
import type { Character } from '../war-data.ts';

/** An arc over the Sun, in percent of the scene: its height in the middle, and how far its ends drop. */
export interface Orbit {
  crest: number;
  drop: number;
}

export const OUTER: Orbit = { crest: 11, drop: 10 };
export const BELT: Orbit = { crest: 37, drop: 12 };
export const INNER: Orbit = { crest: 62.5, drop: 16 };

const on = ({ crest, drop }: Orbit, x: number): Point => ({ x, y: crest + drop * ((x - 50) / 50) ** 2 });

export function orbitPath({ crest, drop }: Orbit): string {
  return `M0 ${crest + drop}Q50 ${crest - drop} 100 ${crest + drop}`;
}

/** The middle of each one's picture. */
export const PLACES: Record<Character, Point> = {
  jupiter: on(OUTER, 13),
  saturn: on(OUTER, 37.7),
  uranus: on(OUTER, 62.3),
  neptune: on(OUTER, 87),
  comet: on(BELT, 15),
  mercury: on(INNER, 13),
  venus: on(INNER, 37.7),
  earth: on(INNER, 62.3),
  mars: on(INNER, 87),
  moon: on(BELT, 85),
  sun: { x: 50, y: 94 },
  blackhole: { x: 35, y: 95 },
};
