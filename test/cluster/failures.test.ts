import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startCluster } from '../../scripts/cluster/cluster.js';
import { button, describeInBrowser, expectMoves, openTable, playOut } from '../browser/support.ts';
import { assertLogIs } from '../endurance/kill-rounds.ts';
import { ALL_KINDS, busyGames } from '../support/busy-games.ts';
import { SHORT_LIVED } from '../support/server-process.ts';
import { refusal } from '../support/stage.ts';
import { register, Visitor } from '../support/visitor.ts';

let cluster;
beforeAll(async () => {
  cluster = await startCluster(3, { env: { RATE_LIMITS: 'off', DRAIN_MS: '5000' }, nodeFlags: SHORT_LIVED });
});
afterAll(() => cluster.stop());

const move = (seat, turn, text) => ({ type: 'act', seat, turn, action: { type: 'move', move: text } });

async function expectLogIs(acknowledged) {
  const client = new pg.Client(cluster.urls.databaseUrl);
  await client.connect();
  const rooms = [...new Set(acknowledged.map(({ room }) => room))];
  const { rows } = await client.query(
    'select code as room, v, command_id as id from log where code = any($1) and sender is not null',
    [rooms],
  );
  await client.end();
  assertLogIs(rows, acknowledged);
}

/** White on the first node, and Black on the second. */
async function splitGame() {
  const [white, black] = await Promise.all(
    cluster.nodes.slice(0, 2).map(async ({ url }) => new Visitor(url, await register(url, 'P')).connected()),
  );
  onTestFinished(() => [white, black].map((player) => player.close()));
  const room = await white.create('chess');
  for (const [seat, player] of Object.entries({ white, black })) {
    await player.join(room);
    await player.must(room, { type: 'sit', seat });
  }
  return { room, white, black };
}

test('with 100 games of all kinds on three nodes, kill -9 and then a rolling restart lose no acknowledged command', async () => {
  // Flat out only for the kill. The proxy is in this process, and while that is busy it hardly lets a socket in.
  let isFlatOut = false;
  const games = await busyGames(cluster.url, 100, ALL_KINDS, (index) => isFlatOut || sleep(500 + 5 * index));
  await expect.poll(games.mark(3)).toBe(true);
  isFlatOut = true;
  await expect.poll(games.mark(3)).toBe(true);
  await cluster.nodes[0].stop('SIGKILL');
  isFlatOut = false;
  await expect.poll(games.mark(3)).toBe(true);
  await cluster.nodes[0].start();
  for (const node of cluster.nodes.slice(1)) {
    const stopping = node.stop();
    await expect.poll(async () => (await fetch(`${node.url}/readyz`)).status).toBe(503);
    await stopping;
    expect(node.child.exitCode).toBe(0);
    await node.start();
    await expect.poll(games.mark(2)).toBe(true);
  }
  await games.stop();
  await expectLogIs(games.acknowledged);
});

test('a node that is frozen and woken overwrites nothing and answers nothing stale', async () => {
  const { room, white, black } = await splitGame();
  const twin = await new Visitor(cluster.nodes[1].url, white.identity).connected();
  onTestFinished(() => twin.close());
  const frozen = cluster.nodes[0].child;
  frozen.kill('SIGSTOP');
  onTestFinished(() => frozen.kill('SIGCONT'));
  await twin.must(room, move('white', 1, 'e4'));
  await black.must(room, move('black', 2, 'e5'));
  const answers = Promise.all([
    white.send(room, move('white', 1, 'd4')),
    white.ask('room:version', { room }),
  ]);
  await expect.poll(() => black.all('room:presence').at(-1)?.online).toEqual([black.id]);
  frozen.kill('SIGCONT');
  expect(await answers).toMatchObject([refusal('stale-turn'), { v: 4 }]);
  expect(await white.state(room)).toEqual(await black.state(room));
  await expect.poll(() => black.all('room:presence').at(-1).online).toEqual([white.id, black.id]);
});

test('while Redis restarts, play goes on, and viewers catch up by themselves', async () => {
  const { room, white, black } = await splitGame();
  await cluster.redis.stop('SIGKILL');
  await white.must(room, move('white', 1, 'e4'));
  await white.must(room, { type: 'chat', channel: 'all', text: 'still there?' });
  await expect.poll(() => black.rooms[room].v).toBe(3);
  await cluster.redis.start();
  await expect.poll(() => black.all('room:chat').map(({ text }) => text)).toEqual(['still there?']);
  await black.must(room, move('black', 2, 'e5'));
  await expect.poll(() => white.rooms[room].v).toBe(4);
});

test('while PostgreSQL restarts, commands are unavailable, and then play goes on with nothing lost', async () => {
  const games = await busyGames(cluster.url, 10, ALL_KINDS, () => sleep(20));
  const { room, white, black } = await splitGame();
  await expect.poll(games.mark(6)).toBe(true);
  // Its immediate shutdown, after which it recovers as from a crash.
  await cluster.postgres.stop('SIGQUIT');
  expect(await white.send(room, move('white', 1, 'e4'), 'e4')).toMatchObject(refusal('unavailable'));
  const update = once(black.socket, 'room:update');
  await cluster.postgres.start();
  await expect.poll(() => white.send(room, move('white', 1, 'e4'), 'e4')).toEqual({ ok: true, v: 3 });
  expect(await update).toMatchObject([{ v: 3 }]);
  await expect.poll(games.mark(3)).toBe(true);
  await games.stop();
  await expectLogIs(games.acknowledged);
});

describeInBrowser('behind a round-robin proxy', (hall) => {
  test('a game goes on by itself while each node in turn is killed', async () => {
    hall().excuse(/WebSocket|net::ERR_|Failed to load resource/);
    const white = await hall().newVisitor({ baseURL: cluster.url });
    const black = await hall().visit(await openTable(white));
    await button(black, 'Play as Black').click();
    await Promise.all([white, black].map((page) => page.getByRole('grid').waitFor()));
    for (const [index, moves] of ['e2e4 e7e5', 'g1f3 b8c6', 'f1c4 g8f6'].entries()) {
      await cluster.nodes[index].stop('SIGKILL');
      await playOut({ white, black }, moves);
      await cluster.nodes[index].start();
    }
    await expectMoves([white, black], 'e4 e5 Nf3 Nc6 Bc4 Nf6');
  });
});
