import { signal } from '@preact/signals';
import { recall, remember } from '../../browser/storage.ts';

const WORKER = '/notifier.js';

/** Neither exists over plain HTTP. */
export const canNotify = 'Notification' in globalThis && 'serviceWorker' in navigator;

export const isNotifying = signal(
  canNotify && recall('notifications') === 'on' && Notification.permission === 'granted',
);

/** False if the browser will not allow them. */
export async function switchNotifications(): Promise<boolean> {
  const isWanted = !isNotifying.value;
  if (isWanted && (await Notification.requestPermission()) !== 'granted') return false;
  isNotifying.value = isWanted;
  remember('notifications', isWanted ? 'on' : 'off');
  return true;
}

/** A room has one notification at a time. Returns the function that takes it down. */
export function notify(room: string, title: string, body: string): () => void {
  if (!isNotifying.peek()) return () => {};
  const shown = navigator.serviceWorker
    .register(WORKER)
    .then(() => navigator.serviceWorker.ready)
    .then(async (worker) => {
      await worker.showNotification(title, { body, tag: room, icon: '/icons/192.png', data: location.href });
      return worker.getNotifications({ tag: room });
    })
    // The permission may have been taken back since; the title and the sound remain.
    .catch(() => []);
  return () =>
    void shown.then((notifications) => {
      for (const notification of notifications) notification.close();
    });
}
