import { useEffect, useRef } from 'preact/hooks';
import { announce } from '../../notices/announcements.tsx';
import type { Room } from '../room.ts';
import { t } from './words/team-words.ts';

/** Seats and options change without events, so a screen reader is told from the state. */
export function useLobbyNews({ state, game, words }: Room): void {
  const told = useRef(state);
  useEffect(() => {
    const before = told.current;
    told.current = state;
    for (const [id, { player }] of Object.entries(state.seats)) {
      if (player?.id === before.seats[id]?.player?.id) continue;
      const seat = words.seat(id);
      announce(player ? t('news.taken', { name: player.name, seat }) : t('news.freed', { seat }));
    }
    const options = game.describe(state.options);
    if (options !== game.describe(before.options)) announce(options);
  }, [state]);
}
