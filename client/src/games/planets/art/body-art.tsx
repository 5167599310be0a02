import './body-art.css';
import type { Body } from '@turnhall/shared/games/planets/cast';
import type { ComponentType } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Mood } from './face.tsx';
import { Comet, Jupiter, Neptune, Saturn, Uranus } from './giants.tsx';
import { Earth, Mars, Mercury, Moon, Venus } from './rocky-worlds.tsx';
import { BlackHole, Sun } from './visitors.tsx';
import { WEAPONS } from './weapons.tsx';

interface BodyArtProps {
  body: Body | 'sun' | 'blackhole';
  mood?: Mood;
  equipped?: boolean;
}

const PORTRAITS: Record<BodyArtProps['body'], ComponentType<{ mood: Mood }>> = {
  earth: Earth,
  mercury: Mercury,
  venus: Venus,
  mars: Mars,
  moon: Moon,
  jupiter: Jupiter,
  saturn: Saturn,
  uranus: Uranus,
  neptune: Neptune,
  comet: Comet,
  sun: Sun,
  blackhole: BlackHole,
};

/** A square picture that fills its box. */
export function BodyArt({ body, mood = 'fine', equipped = false }: BodyArtProps) {
  const Portrait = PORTRAITS[body];
  const Weapon = WEAPONS[body];
  // A battle draws these at every cue, and they seldom change.
  return useMemo(
    () => (
      <svg class="body-art" viewBox="-60 -60 120 120" data-mood={mood} aria-hidden="true">
        <Portrait mood={mood} />
        {equipped && (
          <g transform="translate(36 35) scale(1.15)">
            <Weapon />
          </g>
        )}
      </svg>
    ),
    [body, mood, equipped],
  );
}
