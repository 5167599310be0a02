import './ink.css';
import type { Hero } from '@turnhall/shared/games/heroes/cast';
import { useMemo } from 'preact/hooks';
import { BEASTS, Mirrored } from './beasts.tsx';

export type Mood = 'fierce' | 'hurt' | 'happy' | 'out';

export const MASK = 'M21 41q15-8 29 1 14-9 29-1 1 15-14 16-10 0-15-5-5 5-15 5-15-1-14-16z';
export const EYE = 'm29 43 15 4q-2 6-8 5t-7-9z';

function Eye({ mood }: { mood: Mood }) {
  if (mood === 'out') return <path stroke="#fff" stroke-width="3" d="m32 43 9 9m0-9-9 9" />;
  if (mood === 'happy') return <path fill="none" stroke="#fff" stroke-width="3" d="M30 50q6-10 12 0" />;
  return (
    <g stroke="none">
      <path fill="#fff" d={EYE} />
      <circle fill="#17122b" cx="38" cy="48" r="2.5" />
    </g>
  );
}

/** Fills a square. */
export function Mascot({ hero, mood = 'fierce' }: { hero: Hero; mood?: Mood }) {
  const { disc, cloth, Head, Snout } = BEASTS[hero];
  return useMemo(
    () => (
      <svg class="mascot inked" viewBox="0 0 100 100" data-mood={mood} aria-hidden="true">
        <circle fill={disc} cx="50" cy="54" r="43" />
        <path fill={cloth} d="M20 85q7-14 30-14t30 14a43 43 0 0 1-60 0z" />
        <Head />
        <path fill={cloth} d="m77 44 16-8-3 9 8 7-20-1z" />
        <path fill={cloth} d={MASK} />
        <Mirrored>
          <Eye mood={mood} />
        </Mirrored>
        <Snout />
        {mood === 'hurt' && (
          <path fill="#ffdcb8" stroke-width="1.5" d="m55 27 17 5-2 6-17-5zm4 11 4-16 6 2-4 16z" />
        )}
      </svg>
    ),
    [hero, mood],
  );
}
