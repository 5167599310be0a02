import type { Role } from '@turnhall/shared/games/chess/piece';

/** Paths in a 100 × 100 box. */
interface Shape {
  /** Filled and outlined, from back to front. */
  parts: string[];
  /** Lines cut into the piece. */
  carving?: string;
}

const ball = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** A rounded band around the piece's axis. */
const collar = (y: number, width: number) =>
  `M${50 - width / 2} ${y}h${width}a3.5 3.5 0 0 1 0 7h${-width}a3.5 3.5 0 0 1 0-7z`;

const base = (width: number) => `M${50 - width / 2} 89v-4a8 8 0 0 1 8-8h${width - 16}a8 8 0 0 1 8 8v4z`;

export const SHAPES: Record<Role, Shape> = {
  pawn: {
    parts: ['M34 78c7-7 9-15 9-27h14c0 12 2 20 9 27z', ball(50, 33, 12.5), collar(44, 21), base(48)],
  },
  knight: {
    parts: [
      'M30 78c0-14 14-18 19-32-4 4-9 5-14 6-3 2-5 7-9 7-6 0-12-5-10-11 4-7 9-13 12-19 2-4 5-6 8-7l1-12 10 8c22 0 33 21 27 60z',
      base(58),
    ],
    carving: 'M35 33l2.5-1.5M22.5 49.5l1-1.5M55 27c10 5 14 20 12 42',
  },
  bishop: {
    parts: [
      'M33 78c6-4 9-9 9-15h16c0 6 3 11 9 15z',
      'M50 18C39 27 31 36 32 46c.5 6 4 10 8 13h20c4-3 7.5-7 8-13 1-10-7-19-18-28z',
      ball(50, 14, 5),
      collar(58, 25),
      base(56),
    ],
    carving: 'M50 35v15M43.5 41.5h13',
  },
  rook: {
    parts: [
      'M32 72l3-33h30l3 33z',
      'M27 16h11v8h6.5v-8h11v8H62v-8h11v16l-8 8H35l-8-8z',
      collar(70, 38),
      base(58),
    ],
    carving: 'M35 32.5h30M50 49v9',
  },
  queen: {
    parts: [
      'M29 71L14 30l19 21-2-31 13 28 6-33 6 33 13-28-2 31 19-21-15 41z',
      ball(14, 29, 4.5),
      ball(31, 19, 4.5),
      ball(50, 14, 5),
      ball(69, 19, 4.5),
      ball(86, 29, 4.5),
      collar(70, 42),
      base(62),
    ],
    carving: 'M34 63c10-4 22-4 32 0',
  },
  king: {
    parts: [
      'M47 6h6v6h6v6h-6v10h-6V18h-6v-6h6z',
      'M50 25c-8 0-11 7-9 14l9 18 9-18c2-7-1-14-9-14z',
      'M30 71c-3-9-16-15-15-27 2-15 26-15 35 6 9-21 33-21 35-6 1 12-12 18-15 27z',
      collar(70, 42),
      base(62),
    ],
    carving: 'M50 52v12M36 61c-4-6-13-11-12-17M64 61c4-6 13-11 12-17',
  },
};
