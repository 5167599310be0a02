import { standingMoves } from '@turnhall/shared/games/chess/line';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import type { Line, Moment } from './line.ts';

export interface Browsing {
  shown: Moment;
  /** Whether it is the position that the room is at. */
  isLatest: boolean;
  goTo(ply: number): void;
}

/** In a replay the replay has the keys, and choosing a move takes it there. */
function followReplay(
  { moments, latest }: Line,
  { events }: Room,
  replay: NonNullable<Room['replay']>,
): Browsing {
  const moves = standingMoves(events);
  const shown = moments[moves.length] ?? latest;
  const versionOf = (ply: number) =>
    (moves[ply - 1] ?? standingMoves(replay.present.events)[ply - 1])?.v ?? 0;
  return { shown, isLatest: true, goTo: (ply) => replay.goTo(versionOf(ply)) };
}

/** Listens for the left and right keys, and for up and down if given `switchVariation`, where nothing else takes them. */
export function useStepKeys(step: (by: number) => void, switchVariation?: (by: number) => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { target, key } = event;
      const isTaken = target instanceof Element && target.closest('input, textarea, dialog, [role="dialog"]');
      if (isTaken || event.defaultPrevented || event.altKey || event.metaKey) return;
      if (key === 'ArrowLeft' || key === 'ArrowRight') step(key === 'ArrowLeft' ? -1 : 1);
      if (!switchVariation || (key !== 'ArrowUp' && key !== 'ArrowDown')) return;
      event.preventDefault();
      switchVariation(key === 'ArrowUp' ? -1 : 1);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/**
 * Stepping through the moves, by buttons or the left and right keys. A new move brings a player back to
 * the game, and leaves a spectator where they are.
 */
export function useBrowsing(room: Room, line: Line, isPlayer: boolean): Browsing {
  const { moments, latest } = line;
  const [ply, setPly] = useState<number>();
  const shown = (ply === undefined ? undefined : moments[ply]) ?? latest;
  const goTo = (wanted: number) => setPly(wanted >= latest.ply ? undefined : Math.max(0, wanted));

  useLayoutEffect(() => {
    if (isPlayer || shown === latest) setPly(undefined);
  }, [latest.ply]);

  useStepKeys((by) => room.replay || goTo(shown.ply + by));

  return room.replay ? followReplay(line, room, room.replay) : { shown, isLatest: shown === latest, goTo };
}
