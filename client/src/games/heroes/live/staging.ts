import type { Story } from '@turnhall/shared/games/heroes/story';
import { useMemo, useRef } from 'preact/hooks';
import type { Staging } from '../../battle/live/cue-queue.ts';
import type { Direction } from '../../battle/live/use-live-play.ts';
import { type FightEvent, isFightEvent } from '../fight-data.ts';
import { heroesWords } from '../words/screen-words.ts';
import { soundOf } from './sounds.ts';

const MARK_MS = 1450;
/** `banner.css` has taken a banner away by this time. */
const BANNER_MS = 2000;

const STAGING: Record<FightEvent['type'], Staging> = {
  pick: { beat: 250, lasts: 0 },
  fight: { beat: 0, lasts: BANNER_MS },
  round: { beat: 0, lasts: 0 },
  attack: { beat: 650, lasts: MARK_MS },
  splash: { beat: 500, lasts: MARK_MS },
  guard: { beat: 300, lasts: MARK_MS },
  'team-up': { beat: 0, lasts: 0 },
  stance: { beat: 250, lasts: MARK_MS },
  unlock: { beat: 500, lasts: BANNER_MS },
  out: { beat: 300, lasts: MARK_MS },
};

/** One direction for the whole fight, whose sentences follow the story as it grows. */
export function useDirection(story: Story): Direction<FightEvent> {
  const latest = useRef(story);
  latest.current = story;
  return useMemo(
    () => ({
      isOwn: isFightEvent,
      stage: ({ type }) => STAGING[type],
      sound: soundOf,
      sentence: (event) => heroesWords.eventIn(latest.current, event),
    }),
    [],
  );
}
