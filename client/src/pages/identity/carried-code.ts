import { signal } from '@preact/signals';

export const CARRY_PATH = '/carry';

/** The code that this page was opened with, until it is used or turned down. */
export const carriedCode = signal<string>();

/** A code is as good as a password, so it leaves the address bar at once. */
export function takeCarriedCode(): void {
  if (location.pathname !== CARRY_PATH || !location.hash) return;
  carriedCode.value = location.hash.slice(1);
  history.replaceState(null, '', CARRY_PATH);
}
