import type { IncomingMessage } from 'node:http';
import type { Settings } from '../settings.ts';

export function listedOrigins({ allowedOrigins, publicUrl }: Settings): string[] {
  return publicUrl ? [...allowedOrigins, new URL(publicUrl).origin] : allowedOrigins;
}

/** CORS does not cover WebSocket, so the origin is checked here. A program that is no browser sends none. */
export function isOriginAllowed({ headers }: IncomingMessage, settings: Settings): boolean {
  const { origin } = headers;
  if (origin === undefined) return true;
  const listed = listedOrigins(settings);
  if (listed.includes('*') || listed.includes(origin)) return true;
  const host = (settings.trustProxy && headers['x-forwarded-host']) || headers.host;
  return URL.canParse(origin) && new URL(origin).host === String(host).toLowerCase();
}
