import { useLayoutEffect, useState } from 'preact/hooks';
import type { Room } from '../room.ts';
import { HURRY_MS } from './clock-text.ts';

/** The milliseconds until a time of the server's. It renders again just when a countdown's digits change. */
export function useTimeLeft({ now }: Room, until: number | undefined): number | undefined {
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
