import { signal } from '@preact/signals';
import { recall, remember } from '../../browser/storage.ts';
import { PLAYER_PATH, RECOVERY_PATH } from '../../room/room-path.ts';
import type { Secret } from '../../session/api.ts';

/** The code or key that this tab was opened with, until it is used or turned down. It outlasts a reload. */
export const arriving = signal<Secret>();

export function setArriving(secret: Secret | undefined): void {
  remember('tabArrival', secret && JSON.stringify(secret));
  arriving.value = secret;
}

/** A secret is as good as a password, so it leaves the address bar at once. */
export function takeSecretFromAddress(): void {
  const [path, text] = [location.pathname.replace(/\/$/, ''), location.hash.slice(1)];
  if (path !== PLAYER_PATH && path !== RECOVERY_PATH) return;
  history.replaceState(null, '', PLAYER_PATH);
  if (text) setArriving(path === PLAYER_PATH ? { code: text } : { key: text });
  else arriving.value = JSON.parse(recall('tabArrival') ?? 'null') ?? undefined;
}
