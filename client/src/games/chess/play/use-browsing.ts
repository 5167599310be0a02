import { useLayoutEffect, useState } from 'preact/hooks';
import type { Line, Moment } from './line.ts';

export interface Browsing {
  shown: Moment;
  isLatest: boolean;
  goTo(ply: number): void;
}

/**
 * Stepping through the moves, by buttons or the left and right keys. A new move brings a player back to
 * the game, and leaves a spectator where they are.
 */
export function useBrowsing({ moments, latest }: Line, isPlayer: boolean): Browsing {
  const [ply, setPly] = useState<number>();
  const shown = (ply === undefined ? undefined : moments[ply]) ?? latest;
  const goTo = (wanted: number) => setPly(wanted >= latest.ply ? undefined : Math.max(0, wanted));

  useLayoutEffect(() => {
    if (isPlayer || shown === latest) setPly(undefined);
  }, [latest.ply]);

  useLayoutEffect(() => {
    function step(event: KeyboardEvent) {
      const isTaken =
        event.target instanceof Element && event.target.closest('input, dialog, [role="dialog"]');
      if (isTaken || event.defaultPrevented || event.altKey || event.metaKey) return;
      if (event.key === 'ArrowLeft') goTo(shown.ply - 1);
      if (event.key === 'ArrowRight') goTo(shown.ply + 1);
    }
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  }, [shown.ply, latest.ply]);

  return { shown, isLatest: shown === latest, goTo };
}
