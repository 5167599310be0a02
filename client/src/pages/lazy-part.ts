import type { ComponentType } from 'preact';
import lazy from 'preact-iso/lazy';
import { UnloadedPart } from '../room/lost-page.tsx';

/**
 * A component whose code is fetched when it is first shown. That fails with no network, or after the server has
 * been upgraded. A browser remembers a failed import, so the way to try again is to reload.
 */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy<ComponentType<Props>>(() => load().catch(() => UnloadedPart));
}
