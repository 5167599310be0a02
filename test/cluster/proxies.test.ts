import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startCluster } from '../../scripts/cluster/cluster.js';
import { busyGames } from '../support/busy-games.ts';
import { describeWith } from '../support/programs.ts';
import { SHORT_LIVED } from '../support/server-process.ts';
import { register, Visitor } from '../support/visitor.ts';
import { canResolve, SITE, startNginx } from './nginx.ts';

const STOCK = ['polling', 'websocket'];
const CLIENTS = [
  ['with default options', STOCK],
  ['that can only poll', ['polling']],
];

let cluster;
beforeAll(async () => {
  cluster = await startCluster(2, { env: { RATE_LIMITS: 'off', TRUST_PROXY: '1' }, nodeFlags: SHORT_LIVED });
});
afterAll(() => cluster.stop());

const nginxBeforeCluster = () => startNginx(cluster.nodes.map(({ port }) => port));

async function expectGame(url, transports) {
  const players = {};
  let room;
  for (const seat of ['white', 'black']) {
    const player = new Visitor(url, await register(url, seat), { transports });
    onTestFinished(() => player.close());
    players[seat] = await player.connected();
    room ??= await player.create('chess');
    await player.join(room);
    await player.must(room, { type: 'sit', seat });
    await expect.poll(() => player.socket.io.engine.transport.name).toBe(transports.at(-1));
  }
  for (const [ply, move] of ['f3', 'e5', 'g4', 'Qh4'].entries()) {
    const seat = ply % 2 === 0 ? 'white' : 'black';
    expect(await players[seat].act(room, seat, { type: 'move', move })).toMatchObject({ ok: true });
  }
  await expect.poll(() => players.white.rooms[room].state.status).toBe('ended');
}

/** Stands for a node of some release, which has one script. */
async function startRelease(script) {
  const server = createServer(({ url }, response) =>
    response.writeHead(['/healthz', `/assets/${script}`].includes(url) ? 200 : 404).end(script),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return server.address().port;
}

test.each(CLIENTS)('a stock client %s plays behind the proxy of npm run cluster', (_, transports) =>
  expectGame(cluster.url, transports),
);

test('a node that is told to stop still answers an upload that is under way', async () => {
  const [node] = cluster.nodes;
  const body = '{"name":"Ada"}';
  const headers = { 'content-length': body.length, expect: '100-continue' };
  const upload = request(`${node.url}/api/players`, { method: 'POST', headers, agent: false });
  const answered = once(upload, 'response').catch((error) => [error]);
  await once(upload, 'continue');
  const stopping = node.stop();
  onTestFinished(() => stopping.then(node.start));
  await expect.poll(() => fetch(`${node.url}/healthz`).catch(() => 'closed')).toBe('closed');
  upload.end(body);
  expect((await answered)[0].statusCode).toBe(201);
});

describeWith(['nginx'], 'behind the shipped nginx file', () => {
  test.each(CLIENTS)('a stock client %s plays', async (_, transports) => {
    await expectGame((await nginxBeforeCluster()).url, transports);
  });

  test('a rolling restart gives no server error, and every client gets back in at its first attempt', async () => {
    const { url, serverErrors } = await nginxBeforeCluster();
    const games = await busyGames(url, 4, undefined, () => sleep(50));
    const failedAttempts = [];
    const sockets = [STOCK, STOCK, ['polling'], ['polling'], ['websocket'], ['websocket']].map((transports) =>
      io(url, { transports, forceNew: true }).on('connect_error', (error) => failedAttempts.push(error)),
    );
    let isOver = false;
    const browsing = (async () => {
      for (; !isOver; await sleep(10))
        for (const path of ['/', '/api/rooms']) await (await fetch(url + path)).text();
    })();
    onTestFinished(() => {
      isOver = true;
      for (const socket of sockets) socket.close();
      return Promise.all([browsing, games.stop()]);
    });
    await expect.poll(games.mark(3)).toBe(true);
    for (const node of cluster.nodes) {
      await node.stop();
      await node.start();
    }
    await expect.poll(games.mark(3)).toBe(true);
    await expect.poll(() => sockets.every(({ connected }) => connected)).toBe(true);
    for (const socket of sockets) expect(await socket.emitWithAck('hall:watch', {})).toEqual({ ok: true });
    expect(serverErrors()).toEqual([]);
    expect(failedAttempts).toEqual([]);
  });

  test('a script that only one node has is always found', async () => {
    const { url } = await startNginx([await startRelease('old.js'), await startRelease('new.js')]);
    for (const script of ['old.js', 'old.js', 'new.js', 'new.js'])
      expect(await (await fetch(`${url}/assets/${script}`)).text()).toBe(script);
    expect((await fetch(`${url}/assets/other.js`)).status).toBe(404);
  });

  test('the nodes’ names are resolved again, by an nginx that can', async () => {
    expect(SITE.match(/server node\d:.* resolve;/g)).toHaveLength(2);
    if (!canResolve()) return;
    const names = new Set(['node1']);
    const { url } = await startNginx([await startRelease('one'), await startRelease('two')], names);
    const answerers = async () => {
      const answerer = async () => (await fetch(`${url}/healthz`)).text();
      return [await answerer(), await answerer()];
    };
    expect(await answerers()).toEqual(['one', 'one']);
    names.delete('node1');
    names.add('node2');
    await expect.poll(answerers).toEqual(['two', 'two']);
  });
});
