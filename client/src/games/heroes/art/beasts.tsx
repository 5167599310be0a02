import type { Hero } from '@turnhall/shared/games/heroes/cast';
import type { ComponentChildren } from 'preact';

/** Draws the left half of something, and its reflection. */
export function Mirrored({ children }: { children: ComponentChildren }) {
  return (
    <>
      <g>{children}</g>
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

interface Beast {
  disc: string;
  /** Of its mask and its cape. */
  cloth: string;
  /** Under the mask. */
  Head(): ComponentChildren;
  /** Over the mask. */
  Snout(): ComponentChildren;
}

const ram: Beast = {
  disc: '#b9a4ff',
  cloth: '#5230c4',
  Head: () => (
    <>
      <Mirrored>
        <path fill="#ffc93c" d="M40 24C28 4 2 14 4 37c1 16 19 20 24 8-7 4-13-1-12-8 2-9 12-9 16-1z" />
        <path fill="none" stroke-width="1.5" d="m24 14 1 15M10 22l9 10M4 38l12-1" />
      </Mirrored>
      <path fill="#ffe14d" d="M43 76h15l-4 8h6L46 98l3-10h-7z" />
      <path fill="#fff4e0" d="M27 36q1-16 23-16t23 16q3 22-9 36-6 8-14 8t-14-8q-12-14-9-36z" />
      <path
        fill="#fff"
        d="M35 30a7 7 0 0 1 3-13 8 8 0 0 1 12-4 8 8 0 0 1 12 4 7 7 0 0 1 3 13q-4 5-9 2-6 5-12 0-5 3-9-2z"
      />
    </>
  ),
  Snout: () => (
    <>
      <path fill="#f08aa0" d="M44 61h12l-6 6z" />
      <path fill="none" d="M50 67v4m-8-1q8 5 16 0" />
    </>
  ),
};

const rhino: Beast = {
  disc: '#ffb25e',
  cloth: '#d92f2f',
  Head: () => (
    <>
      <Mirrored>
        <path fill="#9aa6c4" d="M33 27Q28 9 13 10q-3 17 11 25z" />
        <path fill="#f0a3b4" stroke="none" d="M27 27q-2-9-9-11 0 9 6 13z" />
      </Mirrored>
      <path fill="#9aa6c4" d="M21 42q1-22 29-22t29 22l4 22q0 20-33 20T17 64z" />
    </>
  ),
  Snout: () => (
    <>
      <path fill="#c3cbe0" d="M24 69q0-12 26-12t26 12q0 16-26 16T24 69z" />
      <path fill="#fff4e0" d="M41 62q7-14 9-37 4 22 9 37-9 5-18 0z" />
      <path fill="#fff" d="M36 73h28q-1 7-7 7H43q-6 0-7-7z" />
      <path fill="none" stroke-width="1.5" d="M43 73v7m7-7v7m7-7v7" />
      <path fill="none" d="m32 65 3 2m33-2-3 2" />
    </>
  ),
};

const lion: Beast = {
  disc: '#8be3c8',
  cloth: '#0b7a6b',
  Head: () => (
    <>
      <path
        fill="#c4551f"
        d="m50 5 9 10 14-5 2 13 14 3-5 13 11 10-11 9 4 13-14 2-3 12-13-3-8 9-8-9-13 3-3-12-14-2 4-13-11-9 11-10-5-13 14-3 2-13 14 5z"
      />
      <Mirrored>
        <circle fill="#ffc94f" cx="30" cy="28" r="7" />
      </Mirrored>
      <path fill="#ffc94f" d="M25 46q0-23 25-23t25 23q0 33-25 33T25 46z" />
    </>
  ),
  Snout: () => (
    <>
      <path fill="#fff4e0" d="M43 71q7 13 14 0z" />
      <Mirrored>
        <path fill="#fff4e0" d="M50 59q-14-2-14 7 0 7 7 7 5 0 7-5z" />
      </Mirrored>
      <path fill="#7a2c18" d="M44 57h12l-6 7z" />
    </>
  ),
};

const beetle: Beast = {
  disc: '#fff08a',
  cloth: '#27307a',
  Head: () => (
    <>
      <Mirrored>
        <path fill="#2a9fd6" d="M32 31Q14 14 36 2l7 5-9 4 7 5-6 3 10 6z" />
        <rect fill="#dfe7f2" x="14" y="50" width="14" height="17" rx="5" />
      </Mirrored>
      <path fill="#4fc8f0" d="M23 46q0-24 27-24t27 24v12q0 23-27 23T23 58z" />
      <path fill="none" d="M50 22v18" />
      <path fill="none" stroke="#fff" d="M32 33q4-5 11-6" />
    </>
  ),
  Snout: () => (
    <>
      <path fill="#fff" d="M39 64q12 3 23-2-2 11-12 11-8 0-11-9z" />
      <Mirrored>
        <path fill="#dfe7f2" d="M28 66q-2 18 17 20-9-7-9-15z" />
      </Mirrored>
    </>
  ),
};

const fox: Beast = {
  disc: '#ffb3d4',
  cloth: '#8f1a78',
  Head: () => (
    <>
      <Mirrored>
        <path fill="#ff8a2b" d="M23 40Q14 20 19 4q18 6 27 22z" />
        <path fill="#fff4e0" stroke="none" d="M27 30q-4-9-3-18 8 5 13 13z" />
      </Mirrored>
      <path fill="#ff8a2b" d="M22 42q4-20 28-20t28 20l12 16q-18 16-40 24-22-8-40-24z" />
      <Mirrored>
        <path fill="#fff4e0" stroke="none" d="M13 58q28-8 37 12v10q-21-8-37-22z" />
      </Mirrored>
    </>
  ),
  Snout: () => (
    <>
      <path fill="#17122b" d="M46 65h8l-4 5z" />
      <path fill="none" d="M44 74q9 3 16-4" />
    </>
  ),
};

/** Each hero is played by a masked animal of the hall's own, which owes nothing to the name. */
export const BEASTS: Record<Hero, Beast> = {
  thor: ram,
  hulk: rhino,
  captain: lion,
  ironman: beetle,
  widow: fox,
};
