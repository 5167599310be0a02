import { signal } from '@preact/signals';
import { ownPath } from '../../browser/page-facts.ts';
import { recall, remember, watchSlot } from '../../browser/storage.ts';
import { api } from '../../session/api.ts';
import { recallIdentity } from '../../session/identity.ts';
import { language } from '../../words/language.ts';
import { roomPath } from '../room-path.ts';

// Notifications come from an open page by itself, and by push when none is in front of its reader.

const WORKER = ownPath('/notifier.js');

/** Why this browser can have no notifications, if it cannot. */
export function notificationObstacle(): 'insecure' | 'not-installed' | 'unsupported' | 'blocked' | undefined {
  if (!isSecureContext) return 'insecure';
  if ('Notification' in globalThis && 'serviceWorker' in navigator)
    return Notification.permission === 'denied' ? 'blocked' : undefined;
  // Only Apple's browsers have this field, and on a phone they have notifications only where it is true.
  return 'standalone' in navigator && !navigator.standalone ? 'not-installed' : 'unsupported';
}

const isChosen = () =>
  !notificationObstacle() && recall('notifications') === 'on' && Notification.permission === 'granted';

export const isNotifying = signal(isChosen());
watchSlot('notifications', () => (isNotifying.value = isChosen()));

async function readyWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(WORKER);
  return navigator.serviceWorker.ready;
}

function serverKeyOf({ options }: PushSubscription): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? [])));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Has the server push to this browser, for its usual player and in the reader's language. Says whether it will. */
export async function subscribeToPush(): Promise<boolean> {
  try {
    const [{ pushManager }, key] = await Promise.all([readyWorker(), api.pushKey()]);
    if (!key.ok) return false;
    // A browser has one subscription for a site, and it is of no use once the server has other keys.
    const earlier = await pushManager.getSubscription();
    if (earlier && serverKeyOf(earlier) !== key.publicKey) await earlier.unsubscribe();
    const own = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key.publicKey });
    const token = isNotifying.peek() ? recallIdentity('identity')?.token : undefined;
    return token !== undefined && (await api.subscribe(token, { ...own.toJSON(), language: language() })).ok;
  } catch {
    // A private window has no push, and neither has a browser that cannot reach its maker's service.
    return false;
  }
}

async function unsubscribeFromPush(): Promise<void> {
  const subscription = await (await readyWorker()).pushManager.getSubscription();
  const token = recallIdentity('identity')?.token;
  if (!subscription) return;
  // Either is enough: the service tells the server of a subscription that has ended.
  await Promise.all([subscription.unsubscribe(), token && api.unsubscribe(token, subscription.endpoint)]);
}

/** Returns what the reader now gets. */
export async function switchNotifications(): Promise<'on' | 'page-only' | 'off' | 'blocked'> {
  const isWanted = !isNotifying.value;
  if (isWanted && (await Notification.requestPermission()) !== 'granted') return 'blocked';
  isNotifying.value = isWanted;
  remember('notifications', isWanted ? 'on' : 'off');
  if (isWanted) return (await subscribeToPush()) ? 'on' : 'page-only';
  await unsubscribeFromPush().catch(() => {});
  return 'off';
}

let lastTask = Promise.resolve();

/** One task at a time. It fails if the permission has been taken back since; the title and the sound then remain. */
function withWorker(task: (worker: ServiceWorkerRegistration) => Promise<void>): void {
  if (isNotifying.peek())
    lastTask = lastTask
      .then(readyWorker)
      .then(task)
      .catch(() => {});
}

/** A room has one notification at a time, whether the page or a push message shows it. */
export function notify(room: string, title: string, body: string): void {
  const data = location.origin + roomPath(room);
  withWorker((worker) =>
    worker.showNotification(title, { body, tag: room, icon: ownPath('/icons/192.png'), data }),
  );
}

export function withdrawNotification(room: string): void {
  withWorker(async (worker) => {
    for (const notification of await worker.getNotifications({ tag: room })) notification.close();
  });
}
