// Phones show notifications only through a service worker. It handles no request, and caches nothing.
addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    clients.matchAll({ type: 'window', includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => url === notification.data);
      return tab ? tab.focus() : clients.openWindow(notification.data);
    }),
  );
});
