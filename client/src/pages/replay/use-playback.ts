import { Listeners } from '@turnhall/shared/client/listeners';
import type { Versioned } from '@turnhall/shared/protocol/state';
import type { Moment } from '@turnhall/shared/record/moments';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Moments } from './use-moments.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];

export interface Playback {
  moment: Moment;
  index: number;
  lastIndex: number;
  isPlaying: boolean;
  speed: number;
  /** Told of each single step forward. A jump brings a new one, which clears whatever the old one staged. */
  liveEvents: Listeners<Versioned[]>;
  /** Pauses, too. */
  goTo(index: number): void;
  playOrPause(): void;
  setSpeed(speed: number): void;
}

/** The moment that a game was at after a version. */
export function indexAt(moments: Moments, version: number): number {
  return Math.max(
    0,
    moments.findLastIndex(({ v }) => v <= version),
  );
}

/** The more that happened in a moment, the longer it takes to see. */
function lengthMs({ events }: Moment): number {
  return Math.min(900 + 500 * events.length, 3400);
}

const jumpTo = (index: number) => ({ index, liveEvents: new Listeners<Versioned[]>() });

export function usePlayback(moments: Moments, firstVersion: number): Playback {
  const [{ index, liveEvents }, setPlace] = useState(() => jumpTo(indexAt(moments, firstVersion)));
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const moment = moments[index] ?? moments[0];
  const lastIndex = moments.length - 1;

  function step() {
    const next = moments[index + 1];
    if (index + 1 >= lastIndex) setPlaying(false);
    if (!next) return;
    setPlace({ index: index + 1, liveEvents });
    liveEvents.tell(next.events);
  }

  function goTo(wanted: number) {
    const target = Math.max(0, Math.min(wanted, lastIndex));
    setPlaying(false);
    if (target === index + 1) step();
    else if (target !== index) setPlace(jumpTo(target));
  }

  function playOrPause() {
    setPlaying(!isPlaying);
    if (isPlaying) return;
    if (index === lastIndex) setPlace(jumpTo(0));
    else step();
  }

  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(step, lengthMs(moment) / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, index, speed]);

  return { moment, index, lastIndex, isPlaying, speed, liveEvents, goTo, playOrPause, setSpeed };
}

/** The arrow keys step and the space bar plays, wherever those keys have no other use. */
export function useReplayKeys({ index, goTo, playOrPause }: Playback): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const isIn = (selector: string) => event.target instanceof Element && event.target.closest(selector);
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (isIn('input:not([type="range"]), select, dialog, [role="dialog"]')) return;
      if (event.key === 'ArrowLeft') goTo(index - 1);
      else if (event.key === 'ArrowRight') goTo(index + 1);
      else if (event.key === ' ' && !isIn('button, summary')) playOrPause();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
