import { signal } from '@preact/signals';
import { ABSENCE_MS, isLive } from '@turnhall/shared/protocol/state';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Room } from '../room.ts';

/** Below this, a clock shows tenths. */
export const HURRY_MS = 10_000;

/** An absence shorter than this is a reload, and not worth a word. */
const RELOAD_MS = 5000;

/** Whether the page shows a running game in which its reader has a clock or a timer. */
export const isClockAtStake = signal(false);

/** Whether a clock or a timer in seconds is counting down. A game with clocks may not have started them yet. */
export const isTimeRunning = (state: Room['state']): boolean => state.deadline !== undefined && isLive(state);

export const toSeconds = (ms: number) => Math.ceil(ms / 1000);

const two = (number: number) => String(number).padStart(2, '0');

/** Rounded down, as chess clocks are: it never shows time that is not there. */
export function clockText(ms: number): string {
  const left = Math.max(0, ms);
  const seconds = Math.floor(left / 1000);
  const minutes = Math.floor(seconds / 60);
  if (left < HURRY_MS) return `0:${two(seconds)}.${Math.floor(left / 100) % 10}`;
  if (minutes < 60) return `${minutes}:${two(seconds % 60)}`;
  return `${Math.floor(minutes / 60)}:${two(minutes % 60)}:${two(seconds % 60)}`;
}

/** The milliseconds until a time of the server's. It renders again just when a countdown's digits change. */
export function useTimeLeft({ now }: Pick<Room, 'now'>, until: number | undefined): number | undefined {
  const [, setTicks] = useState(0);
  const left = until === undefined ? undefined : Math.max(0, until - now());
  useLayoutEffect(() => {
    if (!left) return undefined;
    const step = left <= HURRY_MS ? 100 : 1000;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % step) + 1);
    return () => clearTimeout(timer);
  });
  return left;
}

/** For how long someone has been away, up to `ABSENCE_MS`; nothing if they are here or may be reloading. */
export function useAbsence(room: Room, since: number | undefined): number | undefined {
  const left = useTimeLeft(room, since === undefined ? undefined : since + ABSENCE_MS);
  return left === undefined || ABSENCE_MS - left < RELOAD_MS ? undefined : ABSENCE_MS - left;
}
