import { ECDH } from 'node:crypto';
import type { Failure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { z } from 'zod';
import type { SubscriptionRow } from '../storage/rows.ts';
import type { Store } from '../storage/store.ts';
import type { Settings } from '../system/settings.ts';

// Where a browser wants its push messages. An endpoint is a user's text, and the server will send requests to it.

const LONGEST_ENDPOINT = 2048;
const AUTH_BYTES = 16;
const POINT_BYTES = 65;

const BROWSERS_SERVICES =
  /^(fcm\.googleapis\.com|[\w.-]+\.(push\.apple\.com|push\.services\.mozilla\.com|notify\.windows\.com))$/;

/** For a server with no public HTTPS address. Apple refuses a contact on `localhost` or in `.invalid`. */
const NO_CONTACT = 'mailto:turnhall@example.org';

export function isEndpointAllowed(endpoint: string, { pushHosts }: Pick<Settings, 'pushHosts'>): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, username, password, href } = new URL(endpoint);
  const isKnown = BROWSERS_SERVICES.test(host) || pushHosts.includes(host);
  return protocol === 'https:' && isKnown && !username && !password && href.length <= LONGEST_ENDPOINT;
}

function isCurvePoint(key: Buffer): boolean {
  try {
    return key.length === POINT_BYTES && ECDH.convertKey(key, 'prime256v1').length === POINT_BYTES;
  } catch {
    return false;
  }
}

const bytesThat = (fits: (bytes: Buffer) => boolean, expected: string) =>
  z
    .string()
    .max(200)
    .transform((text) => Buffer.from(text, 'base64url'))
    .refine(fits, `must be ${expected}`)
    .transform((bytes) => bytes.toString('base64url'));

export const endpointSchema = z
  .string()
  .max(LONGEST_ENDPOINT)
  .transform((text) => (URL.canParse(text) ? new URL(text).href : text));

export const subscriptionSchema = z.object({
  endpoint: endpointSchema,
  keys: z.object({
    p256dh: bytesThat(isCurvePoint, 'a P-256 public key'),
    auth: bytesThat(({ length }) => length === AUTH_BYTES, `${AUTH_BYTES} bytes`),
  }),
  language: z.string().max(64).optional(),
});

/** Every message tells the push service how to reach whoever sent it, and the server's own address will do. */
export function contactFor(ownUrl: string): string {
  return /^https:\/\/[\w.-]+\.(?!local(host)?\b)[a-z][\w-]+(:\d+)?(\/|$)/.test(ownUrl) && URL.canParse(ownUrl)
    ? new URL(ownUrl).origin
    : NO_CONTACT;
}

export async function subscribe(
  { store, settings }: { store: Store; settings: Settings },
  row: SubscriptionRow,
): Promise<Failure | undefined> {
  if (!isEndpointAllowed(row.endpoint, settings)) return refuse('push-service');
  await store.subscriptions.save(row);
  const others = (await store.subscriptions.ofPlayer(row.player)).filter(
    ({ endpoint }) => endpoint !== row.endpoint,
  );
  await store.subscriptions.remove(others.slice(settings.maxPlayerSubscriptions - 1));
  return undefined;
}
