import { useEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/notices/announcements.tsx';
import { roomWords, wordsOf } from '../../words/page-words.ts';
import type { Room } from '../room.ts';

const t = wordsOf('team');

/** Seats change without events, so a screen reader is told from the state. */
export function useLobbyNews({ state, words }: Room): void {
  const told = useRef(state);
  useEffect(() => {
    const before = told.current;
    told.current = state;
    for (const [id, now] of Object.entries(state.seats)) {
      const then = before.seats[id];
      if (now.player?.id === then?.player?.id && now.bot === then?.bot) continue;
      const seat = words.seat(id);
      const name = roomWords.holder(now);
      announce(name ? t(now.bot ? 'news.bot' : 'news.taken', { name, seat }) : t('news.freed', { seat }));
    }
  }, [state]);
}
