import assert from 'node:assert/strict';
import { accepted } from './visitor.ts';

const FORMATS = [{ format: 'swiss', rounds: 2 }, { format: 'knockout' }, { format: 'round-robin' }];
const POLL_MS = 200;

/**
 * A club is founded and plays a tournament of slow chess to its end, which must then have counted each game once.
 * The first connection is the organiser's. Each asks again until it is answered, so servers may die meanwhile.
 * Returns the codes of the club, the tournament and its rooms.
 */
export async function playSeason(connections, number, sleep) {
  const [organiser, ...people] = connections.map(
    (connection) => async (name, payload) =>
      accepted(await connection.request(name, { id: connection.makeId(), ...payload })),
  );
  const { club } = await organiser('club:create', { name: `Season ${number}` });
  const members = await Promise.all(
    people.map(async (ask) => (await ask('club:command', { club, command: { type: 'enter' } })).member),
  );
  const plan = {
    game: 'chess',
    options: { turnDays: 3 },
    breakSeconds: 0,
    ...FORMATS[number % FORMATS.length],
  };
  const { tournament } = await organiser('tournament:create', { club, ...plan });
  await organiser('tournament:command', { tournament, command: { type: 'enter', members } });
  await organiser('tournament:command', { tournament, command: { type: 'start' } });

  const played = new Map();
  async function play({ room, first, second }) {
    const [white, black] = [first, second].map(
      (member) => (command) => people[members.indexOf(member)]('room:command', { room, command }),
    );
    const result = played.size % 3 ? '1-0' : '0-1';
    played.set(room, result);
    await Promise.all([white({ type: 'sit', seat: 'white' }), black({ type: 'sit', seat: 'black' })]);
    await white({ type: 'act', seat: 'white', turn: 1, action: { type: 'move', move: 'e4' } });
    await (result === '1-0' ? black : white)({ type: 'resign' });
  }

  const look = async (kind, code) =>
    accepted(await connections[0].request(`${kind}:join`, { [kind]: code })).state;
  let state = await look('tournament', tournament);
  for (; state.status !== 'ended'; state = await look('tournament', tournament)) {
    const waiting = Object.values(state.games).filter(({ room }) => !played.has(room));
    await Promise.all([sleep(POLL_MS), ...waiting.map(play)]);
  }
  const counted = Object.values(state.games).map(({ room, result }) => [room, result]);
  assert.deepEqual(counted.sort(), [...played].sort());
  let { tables, results } = await look('club', club);
  for (; Object.keys(tables).length > 0; { tables, results } = await look('club', club)) await sleep(POLL_MS);
  assert.deepEqual(results, { chess: played.size });
  await connections[0].request('tournament:leave', { tournament });
  await connections[0].request('club:leave', { club });
  return { club, tournament, rooms: [...played.keys()] };
}
