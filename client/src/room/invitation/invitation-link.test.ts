import { expect, test } from 'vitest';
import { invitationLink } from './invitation-link.ts';

const lan = { version: '1', lanUrl: 'http://192.168.0.7:3000' };

test('a page that was opened by a real address invites to that address', () => {
  expect(invitationLink('/r/BCD234', 'https://localhost.example', lan)).toEqual({
    url: 'https://localhost.example/r/BCD234',
  });
});

test.each(['http://localhost:3000', 'http://127.0.0.1:3000', 'http://[::1]:3000'])(
  'a page on %s invites to the public address, or else the LAN one, or else says that it cannot',
  (origin) => {
    expect(invitationLink('/r/BCD234', origin, { ...lan, publicUrl: 'https://hall.example/' })).toEqual({
      url: 'https://hall.example/r/BCD234',
    });
    expect(invitationLink('/r/BCD234', origin, lan)).toEqual({ url: `${lan.lanUrl}/r/BCD234`, reach: 'lan' });
    expect(invitationLink('/r/BCD234', origin, { version: '1' })).toEqual({
      url: `${origin}/r/BCD234`,
      reach: 'local',
    });
  },
);
