import { isRoomEvent, type Versioned } from '@turnhall/shared/protocol/state';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { roomWords } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { call, dismiss } from './announcer.ts';
import type { Line } from './speech-queue.ts';

/**
 * Speaks a room's events as they happen, and puts them in `<Captions>`. History never passes through it.
 * `lineOf` is asked about every event but a result or a takeback, and may be a new function at each render.
 */
export function useAnnouncer(
  { liveEvents, words }: Room,
  lineOf: (event: Versioned) => Line | undefined,
): void {
  const latest = useRef(lineOf);
  latest.current = lineOf;
  useLayoutEffect(() => {
    let isListening = true;
    const linesOf = (event: Versioned): Line | Line[] =>
      isRoomEvent(event) && (event.type === 'end' || event.type === 'takeback')
        ? { text: roomWords.event(event, words), urgent: true }
        : (latest.current(event) ?? []);
    const stop = liveEvents.add((events) => {
      // After the game has rendered, so that `lineOf` knows the state that these events led to.
      setTimeout(() => isListening && call(() => events.flatMap(linesOf)));
    });
    return () => {
      isListening = false;
      stop();
      dismiss();
    };
  }, [liveEvents]);
}
