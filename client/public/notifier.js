// Phones show notifications only through a service worker. It handles no request, and caches nothing.

/** An open page may just have shown the same news, and it should sound once. */
const SAME_NEWS_MS = 60_000;

async function show({ room, url, title, body, lang, count }) {
  const [earlier] = await registration.getNotifications({ tag: room });
  await registration.showNotification(title, {
    body,
    lang,
    tag: room,
    renotify: !(Date.now() - earlier?.timestamp < SAME_NEWS_MS),
    icon: 'icons/192.png',
    data: new URL(url, location.href).href,
  });
  await navigator.setAppBadge?.(count);
}

addEventListener('install', () => skipWaiting());
addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    clients.matchAll({ type: 'window', includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => url.startsWith(notification.data));
      return tab ? tab.focus() : clients.openWindow(notification.data);
    }),
  );
});
