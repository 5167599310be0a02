import { expect, inject, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { faultyLink } from './faulty-link.ts';

const isListener = (sent) => /ssubscribe/i.test(sent);
const CONNECTIONS = [
  ['speaker', (sent) => !isListener(sent)],
  ['listener', isListener],
];
const PRESENT = refusal('forbidden', 'opponent-present');

/** White is on `east` and Black on `west`, and each node reaches Redis through a link that can fail. */
async function splitGame() {
  const { redisUrl } = inject('servers');
  const links = { east: await faultyLink(redisUrl), west: await faultyLink(redisUrl) };
  const east = await openStage({ env: { REDIS_URL: links.east.url } });
  const west = await openStage({ env: { REDIS_URL: links.west.url }, beside: east });
  const {
    room,
    white,
    black: blackOnEast,
    play,
  } = await east.chess({ clock: { initialSeconds: 3600, incrementSeconds: 0 } });
  await play('e4', 'e5', 'Nf3');
  const black = await west.watcher(room, blackOnEast.identity);
  await blackOnEast.ask('room:leave', { room });
  const { clock, soon } = east;
  const online = () => white.all('room:presence').at(-1)?.online;
  await soon(online).toEqual([white.id, black.id]);
  return {
    east,
    links,
    clock,
    soon,
    online,
    room,
    white,
    black,
    claim: () => white.send(room, { type: 'claim' }),
  };
}

test.each(CONNECTIONS)(
  'a %s that goes silent is replaced, and chat flows both ways again',
  async (_, chosen) => {
    const { links, soon, room, white, black } = await splitGame();
    links.east.silence(chosen);
    expect(links.east.silent()).toBe(1);
    await white.must(room, { type: 'chat', channel: 'all', text: 'from the east' });
    await black.must(room, { type: 'chat', channel: 'all', text: 'from the west' });
    await soon(() => [links.east.silent(), links.east.open()]).toEqual([0, 2]);
    await soon(() => [white, black].map((player) => player.all('room:chat').length)).toEqual([2, 2]);
  },
);

test.each(CONNECTIONS.flatMap((connection) => ['east', 'west'].map((node) => [node, ...connection])))(
  'no claim wins against a player on the west when the %s node’s %s goes silent',
  async (node, _, chosen) => {
    const { links, clock, claim } = await splitGame();
    links[node].silence(chosen);
    await clock.advance(70_000);
    expect(await claim()).toMatchObject(PRESENT);
  },
);

test('no claim wins against a player whose node alone cannot reach Redis, until they do leave', async () => {
  const { links, clock, soon, online, white, black, claim } = await splitGame();
  links.west.cut();
  await clock.advance(130_000);
  expect(await claim()).toMatchObject(PRESENT);
  links.west.isCut = false;
  await soon(online).toEqual([white.id, black.id]);
  black.close();
  await soon(online).toEqual([white.id]);
  await clock.advance(61_000);
  expect(await claim()).toMatchObject({ ok: true });
});

test.each(['east', 'west'])(
  'a player deleted while the %s lacks Redis still loses their socket on the other node',
  async (side) => {
    const { east, links, soon, black } = await splitGame();
    links[side].cut();
    expect((await east.call('DELETE', '/players/me', black.identity)).status).toBe(204);
    await soon(() => black.socket.connected).toBe(false);
  },
);

test('a quick lobby closes when its host leaves, though Redis hears late that the node has stopped listening', async () => {
  const link = await faultyLink(inject('servers').redisUrl);
  const stage = await openStage({ env: { REDIS_URL: link.url } });
  const ada = await stage.player('Ada');
  const { room } = await ada.ask('room:match', { game: 'chess' });
  await ada.join(room);
  await stage.clock.advance(20_000);
  link.delay(isListener, 100);
  await ada.ask('room:leave', { room });
  expect((await stage.get(`/api/rooms/${room}`)).body.state.status).toBe('ended');
});
