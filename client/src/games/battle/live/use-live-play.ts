import { changesHp, withHp } from '@turnhall/shared/battle/unit';
import type { Versioned } from '@turnhall/shared/protocol/state';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import { announce } from '../../../ui/notices/announcements.tsx';
import { play, type Sound } from '../../../ui/synthesiser.ts';
import type { Health } from '../unit/hp-bar.tsx';
import { type Cue, CueQueue, type Staging } from './cue-queue.ts';

/** How a game's events look and sound. It must be the same object at every render. */
export interface Direction<Event extends Versioned> {
  isOwn(event: Versioned): event is Event;
  stage(event: Event): Staging;
  sound(event: Event): Sound;
  sentence(event: Event): string;
}

export interface LivePlay<Event> {
  cues: readonly Cue<Event>[];
  /** The HP to show for those whose blow or cure is still waiting for its cue. */
  heldHp: Partial<Record<string, number>>;
}

/** Stages, sounds and announces events as they happen. History never passes through it. */
export function useLivePlay<Event extends Versioned>(
  { liveEvents, events }: Room,
  units: Record<string, Health | undefined>,
  direction: Direction<Event>,
): LivePlay<Event> {
  const queue = useMemo(
    () => new CueQueue(direction.stage, (event: Event) => play(direction.sound(event))),
    [liveEvents, direction],
  );
  useLayoutEffect(() => {
    const stopListening = liveEvents.add((batch) => {
      const own = batch.filter(direction.isOwn);
      if (own.length > 0) announce(own.map(direction.sentence).join(' '));
      queue.add(own);
    });
    return () => {
      stopListening();
      queue.stop();
    };
  }, [queue]);

  const next = queue.waiting.value.find(changesHp);
  const index = next ? events.lastIndexOf(next) : -1;
  const before = index > 0 ? withHp(units, events.slice(0, index)).at(-1)?.hp : undefined;
  return { cues: queue.playing.value, heldHp: before ?? {} };
}
