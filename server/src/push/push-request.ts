import { request } from 'node:https';
import type { Clock } from '@turnhall/shared/client/surroundings';
import type { PushMessage } from '@turnhall/shared/protocol/messages';
import type { VapidKeys } from 'web-push';
import type { SubscriptionRow } from '../storage/rows.ts';
import type { Store } from '../storage/store.ts';
import { codeOf } from '../system/errors.ts';

// One request to a browser's push service, and what its answer means.

export const PUSH_TIMEOUT_MS = 10_000;

/** Loaded on first use, since many servers never send a message. */
const loadWebPush = () => import('web-push');

/** What this server signs its messages with. A browser's subscription is bound to the public key. */
export async function vapidKeysOf(store: Store): Promise<VapidKeys> {
  const { generateVAPIDKeys } = await loadWebPush();
  return JSON.parse(await store.serverKeys.obtain('vapid', () => JSON.stringify(generateVAPIDKeys())));
}

export interface PushAnswer {
  /** `gone`: the subscription has ended. `refused`: sending again would not help, but the subscription may be good. */
  verdict: 'sent' | 'gone' | 'retry' | 'refused';
  /** The status, or why there was none. */
  cause: number | string;
  retryAfterMs?: number;
}

function verdictOf(status: number): PushAnswer['verdict'] {
  if (status >= 200 && status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  // Windows says 406 where others say 429.
  return status === 429 || status === 406 || status >= 500 ? 'retry' : 'refused';
}

/** `Retry-After` is a number of seconds, or a date. */
function parseRetryAfter(header: string | undefined, now: number): number | undefined {
  const ms = /^\d+$/.test(header ?? '') ? 1000 * Number(header) : Date.parse(header ?? '') - now;
  return ms > 0 ? ms : undefined;
}

interface Push {
  subscription: SubscriptionRow;
  message: PushMessage;
  keys: VapidKeys;
  lifeMs: number;
}

/** web-push encrypts and signs. Its own sender waits for ever on an answer that is cut short. */
export async function sendPush(
  { subscription: { endpoint, p256dh, auth, contact }, message, keys, lifeMs }: Push,
  clock: Clock,
  stopping: AbortSignal,
): Promise<PushAnswer> {
  const { generateRequestDetails } = await loadWebPush();
  const { method, headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { subject: contact, ...keys },
      TTL: Math.ceil(lifeMs / 1000),
      urgency: 'high',
      // Apple refuses the whole message over topics that other services take.
      topic: new URL(endpoint).hostname.endsWith('.apple.com') ? undefined : message.room,
    },
  );
  return new Promise((resolve) => {
    const sending = request(endpoint, { method, headers, signal: stopping });
    const cancelTimeout = clock.after(PUSH_TIMEOUT_MS, () => {
      resolve({ verdict: 'retry', cause: 'no answer' });
      sending.destroy();
    });
    sending.on('close', cancelTimeout);
    sending.on('error', (error) => resolve({ verdict: 'retry', cause: codeOf(error) }));
    sending.on('response', (response) => {
      const cause = response.statusCode ?? 0;
      const retryAfterMs = parseRetryAfter(response.headers['retry-after'], clock.now());
      resolve({ verdict: verdictOf(cause), cause, retryAfterMs });
      // The body says nothing that is needed. It is read only so that the connection can serve again.
      response.on('error', () => {}).resume();
    });
    sending.end(body);
  });
}
