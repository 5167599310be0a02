import { expect, test } from 'vitest';
import { readSettings } from '../system/settings.ts';
import { contactFor, isEndpointAllowed } from './subscriptions.ts';

const settings = readSettings({}, { PUSH_HOSTS: 'Push.Example.org:443, 127.0.0.1:8443' });

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://web.push.apple.com/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
  'https://push.example.org/abc',
  'https://127.0.0.1:8443/abc',
])('%s may be sent to', (endpoint) => {
  expect(isEndpointAllowed(endpoint, settings)).toBe(true);
});

test.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.evil.example/abc',
  'https://fcm.googleapis.com@evil.example/abc',
  'https://evil.example\\@fcm.googleapis.com/abc',
  'https://evil.example/.push.apple.com',
  'https://evilpush.apple.com/abc',
  'https://user:word@web.push.apple.com/abc',
  'https://storage.googleapis.com/abc',
  'https://127.0.0.1:8444/abc',
  'https://127.0.0.1/abc',
  'file:///etc/passwd',
  'fcm.googleapis.com',
  `https://fcm.googleapis.com/${'가'.repeat(300)}`,
])('%s may not', (endpoint) => {
  expect(isEndpointAllowed(endpoint, settings)).toBe(false);
});

test.each(['https://push.example.org', '*.example.org', 'a:b'])(
  'PUSH_HOSTS=%s is refused at the start',
  (hosts) => {
    expect(() => readSettings({}, { PUSH_HOSTS: hosts })).toThrow('PUSH_HOSTS must be hosts such as');
  },
);

test('the contact is the server’s own address only where that is a public one', () => {
  expect(contactFor('https://games.example.org/hall')).toBe('https://games.example.org');
  for (const url of [
    'http://games.example.org',
    'https://localhost:3000',
    'https://10.0.0.2',
    'https://pi.local',
  ])
    expect(contactFor(url)).toMatch(/^mailto:/);
});
