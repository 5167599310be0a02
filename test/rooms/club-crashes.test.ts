import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '@turnhall/shared/chance/chance';
import { expect, onTestFinished, test } from 'vitest';
import { openBackend } from '../support/backend.ts';
import { connectAs } from '../support/busy-games.ts';
import { startServerProcess } from '../support/server-process.ts';
import { accepted, register } from '../support/visitor.ts';

const PAIRS = 6;
const KILLS = 6;

test('across kill -9 at random moments, every table is made once and every game is rated once', async () => {
  const backend = await openBackend();
  const isShared = 'DATABASE_URL' in backend.env;
  const nodes = [];
  const connections = [];
  onTestFinished(async () => {
    for (const connection of connections) connection.close();
    await Promise.all(nodes.map((node) => node.stop()));
    await backend.remove();
  });
  while (nodes.length < (isShared ? 2 : 1)) nodes.push(await startServerProcess({ env: backend.env }));

  /** Each request is sent again, under its own id, until a server answers it. */
  async function enlist(name) {
    const { url } = nodes[connections.length % nodes.length];
    const connection = connectAs(url, await register(url, name));
    connections.push(connection);
    return async (request, payload) =>
      accepted(await connection.request(request, { id: connection.makeId(), ...payload }));
  }
  const organiser = await enlist('Organiser');
  const { club } = await organiser('club:create', { name: 'Friday' });
  const people = [];
  while (people.length < 2 * PAIRS) {
    const ask = await enlist(`Member ${people.length}`);
    const { member } = await ask('club:command', { club, command: { type: 'enter' } });
    people.push({ ask, member, won: 0, lost: 0 });
  }

  const rooms = [];
  let isOver = false;
  async function playOn(white, black) {
    while (!isOver) {
      const teams = { white: [white.member], black: [black.member] };
      const { room } = await organiser('club:command', {
        club,
        command: { type: 'table', game: 'chess', teams },
      });
      await white.ask('room:command', { room, command: { type: 'sit', seat: 'white' } });
      await black.ask('room:command', { room, command: { type: 'sit', seat: 'black' } });
      const [winner, loser] = rooms.length % 3 ? [white, black] : [black, white];
      await loser.ask('room:command', { room, command: { type: 'resign' } });
      winner.won += 1;
      loser.lost += 1;
      rooms.push(room);
    }
  }
  const playing = Array.from({ length: PAIRS }, (_, pair) => playOn(people[2 * pair], people[2 * pair + 1]));
  const chance = seededChance(19);
  for (let kill = 0; kill < KILLS; kill++) {
    const goal = rooms.length + PAIRS;
    await expect.poll(() => rooms.length).toBeGreaterThan(goal);
    await sleep(chance.below(50));
    const node = nodes[kill % nodes.length];
    await node.kill('SIGKILL');
    await node.restart();
  }
  isOver = true;
  await Promise.all(playing);

  const read = async ({ url }, path) => (await fetch(`${url}/api/clubs/${club}${path}`)).json();
  await expect
    .poll(async () => (await read(nodes[0], '')).state)
    .toMatchObject({ results: { chess: rooms.length } });
  expect((await read(nodes[0], '')).state.tables).toEqual({});
  const ladders = await Promise.all(nodes.map((node) => read(node, '/ladder?game=chess')));
  const recordsOf = (list) => Object.fromEntries(list.map(({ member, won, lost }) => [member, [won, lost]]));
  expect(recordsOf(ladders[0].rows)).toEqual(recordsOf(people));
  await nodes[0].restart();
  expect(await read(nodes[0], '/ladder?game=chess')).toEqual(ladders.at(-1));
});
