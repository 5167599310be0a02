import { type ReadonlySignal, signal } from '@preact/signals';

/** Whether a media query holds, for layouts that CSS alone cannot rearrange. */
export function watchMedia(text: string): ReadonlySignal<boolean> {
  const query = matchMedia(text);
  const holds = signal(query.matches);
  query.addEventListener('change', () => {
    holds.value = query.matches;
  });
  return holds;
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
