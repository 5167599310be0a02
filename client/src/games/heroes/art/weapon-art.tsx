import './ink.css';
import type { FIST, Weapon } from '@turnhall/shared/games/heroes/cast';
import type { ComponentChildren } from 'preact';

export type Prop = Weapon | typeof FIST | 'bullet' | 'arrow' | 'missile' | 'bolt';

/** Whatever flies points to the right. */
const DRAWINGS: Record<Prop, () => ComponentChildren> = {
  dagger: () => (
    <g transform="rotate(-40 20 20)">
      <path fill="#b0632c" d="M1 17h11v6H1z" />
      <path fill="#eef3fb" d="M14 15h15l12 5-12 5H14z" />
      <path fill="#ffc93c" d="M11 11h4v18h-4z" />
    </g>
  ),
  gun: () => (
    <>
      <path fill="#b0632c" d="M7 18h11l-3 16H4z" />
      <path fill="none" d="M17 26q8 0 7-7" />
      <path fill="#aab6d3" d="M4 9h33v8H26l-2 3H4z" />
    </>
  ),
  mjolnir: () => (
    <g transform="translate(2 4) scale(0.85) rotate(35 20 20)">
      <path fill="#b0632c" d="M17 18h6v22h-6z" />
      <path fill="#a58bff" d="M5 2q15 4 30 0v20q-15-4-30 0z" />
      <path fill="#ffe14d" stroke="none" d="m22 5-7 8h4l-1 6 7-8h-4z" />
    </g>
  ),
  shield: () => (
    <>
      <path fill="#19b39b" d="m20 2 15 6q1 22-15 30Q4 30 5 8z" />
      <path fill="#ffc93c" stroke-width="1.5" d="m11 21 9-9 9 9-3 5-6-6-6 6z" />
    </>
  ),
  bow: () => (
    <>
      <path fill="#e455c4" d="M11 2q35 18 0 36 21-18 0-36z" />
      <path fill="none" stroke-width="1.5" d="M11 2 5 20l6 18M4 20h28" />
      <path fill="#eef3fb" stroke-width="1.5" d="m31 16 8 4-8 4z" />
    </>
  ),
  mark7: () => (
    <>
      <path fill="#ff8a2b" stroke-width="1.5" d="m6 28 5 11 5-11zm18 0 5 11 5-11z" />
      <path fill="#dfe7f2" d="M14 12h12v12H14z" />
      <path fill="#4fc8f0" d="M4 28V13q1-8 7-11 6 3 7 11v15zm18 0V13q1-8 7-11 6 3 7 11v15z" />
    </>
  ),
  fist: () => (
    <>
      <path fill="#ffe14d" d="M2 12h8v17H2z" />
      <path fill="#ff6b57" d="M10 12q5-6 19-5 9 1 9 13 0 13-11 13-12 1-17-5z" />
      <path fill="none" stroke-width="1.5" d="M29 14h8m-8 6h9m-9 6h8M15 21q9-2 9 5" />
    </>
  ),
  bullet: () => <path fill="#ffc93c" d="M14 15h14q7 1 10 5-3 4-10 5H14z" />,
  arrow: () => (
    <>
      <path fill="none" d="M3 20h28" />
      <path fill="#e455c4" stroke-width="1.5" d="M1 15h7l4 5-4 5H1l3-5z" />
      <path fill="#eef3fb" stroke-width="1.5" d="m29 15 10 5-10 5z" />
    </>
  ),
  missile: () => (
    <>
      <path fill="#ff8a2b" stroke-width="1.5" d="m12 16-11 4 11 4z" />
      <path fill="#27307a" d="m9 9 11 6v10L9 31l3-11z" />
      <path fill="#4fc8f0" d="M12 14h16q8 1 11 6-3 5-11 6H12z" />
    </>
  ),
  bolt: () => <path fill="#ffe14d" d="m1 14 19-4-1 8 20 5-24 7 2-9z" />,
};

export function WeaponArt({ prop }: { prop: Prop }) {
  const Drawing = DRAWINGS[prop];
  return (
    <svg class="weapon-art inked" viewBox="0 0 40 40" aria-hidden="true">
      <Drawing />
    </svg>
  );
}
