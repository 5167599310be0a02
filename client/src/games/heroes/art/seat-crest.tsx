import './ink.css';
import { Mirrored } from './beasts.tsx';
import { EYE, MASK } from './mascot.tsx';

/** A seat before it has a hero: a mask, whose eyes light up once someone is behind it. */
export function SeatCrest({ seat, isTaken }: { seat: string; isTaken: boolean }) {
  const team = seat.startsWith('a') ? '#ff9a6b' : '#7fd4ff';
  return (
    <svg class="mascot inked" viewBox="0 0 100 100" aria-hidden="true">
      <circle fill={isTaken ? team : '#7b7794'} cx="50" cy="50" r="47" />
      <g transform="matrix(1.3 0 0 1.3 -15 -16)">
        <path fill="#17122b" d={MASK} />
        <Mirrored>
          <path fill={isTaken ? '#fff' : '#7b7794'} stroke="none" d={EYE} />
        </Mirrored>
      </g>
      {isTaken && <path fill="#fff" d="M36 69q15 4 30-3-3 15-16 15-10 0-14-12z" />}
    </svg>
  );
}
