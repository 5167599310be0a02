import { useEffect, useState } from 'preact/hooks';
import type { GameEntry, GameModule } from './game-entry.ts';

/** Fetches a game's code. That fails with no network, or after the server has been upgraded. */
export function useGameModule(entry: GameEntry | undefined): GameModule | 'loading' | 'failed' {
  const [loaded, setLoaded] = useState<{ entry: GameEntry; module: GameModule | 'failed' }>();
  useEffect(() => {
    entry?.load().then(
      (module) => setLoaded({ entry, module }),
      () => setLoaded({ entry, module: 'failed' }),
    );
  }, [entry]);
  return loaded && loaded.entry === entry ? loaded.module : 'loading';
}
