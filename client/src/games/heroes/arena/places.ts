import type { HeroSeat } from '@turnhall/shared/games/heroes/cast';
import type { Point } from '../../battle/live/scene-marks.tsx';

/** Where each hero's face is, for attacks to fly between. */
export const PLACES: Record<HeroSeat, Point> = {
  a1: { x: 26, y: 16 },
  a2: { x: 24, y: 64 },
  b1: { x: 76, y: 16 },
  b2: { x: 74, y: 64 },
};
