import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { keepFocus } from './keep-focus.ts';
import { listenForKeys } from './stage-keys.ts';

/** Makes a stage playable by keys alone. A replay has keys of its own, and nothing to choose. */
export function useKeyboard(stage: RefObject<HTMLElement | null>, isReplay: boolean): void {
  useLayoutEffect(() => {
    if (!stage.current || isReplay) return undefined;
    const stops = [keepFocus(stage.current), listenForKeys(stage.current)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [isReplay]);
}
