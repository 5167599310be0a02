import { useLayoutEffect } from 'preact/hooks';
import type { Playback } from './use-playback.ts';

/** The arrow keys step and the space bar plays, wherever those keys have no other use. */
export function useReplayKeys({ index, goTo, playOrPause }: Playback): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const isIn = (selector: string) => event.target instanceof Element && event.target.closest(selector);
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (isIn('input:not([type="range"]), select, dialog, [role="dialog"]')) return;
      if (event.key === 'ArrowLeft') goTo(index - 1);
      else if (event.key === 'ArrowRight') goTo(index + 1);
      else if (event.key === ' ' && !isIn('button, summary')) playOrPause();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
