import type { IncomingMessage } from 'node:http';
import type { Settings } from '../system/settings.ts';

export function listedOrigins({ allowedOrigins, publicUrl }: Settings): string[] {
  return publicUrl ? [...allowedOrigins, new URL(publicUrl).origin] : allowedOrigins;
}

/** Whether a trusted proxy took this request over HTTPS. */
export function isSecure({ headers }: IncomingMessage, { trustProxy }: Settings): boolean {
  return trustProxy > 0 && String(headers['x-forwarded-proto']).split(',')[0] === 'https';
}

function hostOf({ headers }: IncomingMessage, { trustProxy }: Settings): string {
  return String((trustProxy && headers['x-forwarded-host']) || headers.host).toLowerCase();
}

/** Where the sender reaches this server, for a link that must be absolute. */
export function ownUrl(request: IncomingMessage, settings: Settings): string {
  return (
    settings.publicUrl ?? `${isSecure(request, settings) ? 'https' : 'http'}://${hostOf(request, settings)}`
  );
}

/** Whether one of this server's own pages sent it. A program that is no browser names no origin, and passes. */
export function isOwnOrigin(request: IncomingMessage, settings: Settings): boolean {
  const { origin } = request.headers;
  if (origin === undefined || (settings.publicUrl && origin === new URL(settings.publicUrl).origin))
    return true;
  return URL.canParse(origin) && new URL(origin).host === hostOf(request, settings);
}

/** CORS does not cover WebSocket, so the origin is checked here. */
export function isOriginAllowed(request: IncomingMessage, settings: Settings): boolean {
  return (
    isOwnOrigin(request, settings) ||
    settings.allowedOrigins.some((allowed) => allowed === '*' || allowed === request.headers.origin)
  );
}
