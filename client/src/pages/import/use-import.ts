import { signal } from '@preact/signals';
import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { roomPath } from '../../room/room-path.ts';
import { type ImportedGame, MOST_BYTES, type Progress, upload } from './upload.ts';

export type Trouble = ApiError | 'too-large' | 'stopped';

/** It outlives the page, so that the list is still there on coming back from one of its games. */
const lastGames = signal<{ token: string; games: ImportedGame[] }>();

export function useImport(token: string) {
  const { route } = useLocation();
  const [progress, setProgress] = useState<Progress>();
  const [trouble, setTrouble] = useState<Trouble>();
  const running = useRef<AbortController | undefined>(undefined);
  const stop = () => running.current?.abort();
  useLayoutEffect(() => stop, []);

  async function start(file: Blob): Promise<void> {
    if (running.current) return;
    lastGames.value = undefined;
    if (file.size > MOST_BYTES) return setTrouble('too-large');
    setTrouble(undefined);
    setProgress({ stage: 'sending', done: 0, total: file.size });
    running.current = new AbortController();
    const { signal } = running.current;
    const answer = await upload({ token, file, signal, onProgress: setProgress });
    running.current = undefined;
    setProgress(undefined);
    if (!answer.ok) return setTrouble(signal.aborted ? 'stopped' : answer.error);
    const [first, second] = answer.games;
    if (first && !second && 'room' in first) route(roomPath(first.room));
    else lastGames.value = { token, games: answer.games };
  }

  return {
    progress,
    trouble,
    games: lastGames.value?.token === token ? lastGames.value.games : undefined,
    start,
    stop,
  };
}
