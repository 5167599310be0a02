import assert from 'node:assert/strict';
import { pick } from '@turnhall/shared/chance/chance';
import { chess } from '@turnhall/shared/games/chess/game';
import { leagueGame } from '../support/league.ts';

const GAMES = 5;
const SIT_MS = 20_000;

/** Calls some server until it answers. One that has crashed never does, so the call is made again meanwhile. */
async function insist(world, call) {
  for (;;) {
    const servers = world.running();
    const attempt =
      servers.length > 0 ? [call(pick(world.chance, servers)).catch(() => world.sleep(100))] : [];
    const answer = await Promise.race([...attempt, world.sleep(1000)]);
    if (answer !== undefined) return answer;
  }
}

/**
 * A league arranges games for two people, each call made twice at once. They play a move and resign, and in the first
 * game ask for a rematch. To the last game, only one of them comes.
 */
export async function playLeague(world, people, { enter, send }) {
  const league = await insist(world, ({ leagues }) => leagues.open('league'));

  async function playGame(index) {
    await world.sleep(world.chance.below(15_000));
    const plan = leagueGame(
      league,
      chess,
      people.map(({ player }) => ({ id: player, name: player })),
      world.clock.now() + SIT_MS,
    );
    if (index === 0) plan.policy.rematch = 'agreed';
    const arrange = () =>
      insist(world, ({ services }) =>
        services.rooms.arrange(chess, plan, { creator: league, id: `game ${index}` }),
      );
    const [room, twin] = await Promise.all([arrange(), arrange()]);
    assert.equal(twin, room);
    const viewers = people.slice(0, index === GAMES - 1 ? 1 : 2).map((person) => enter(person, room));
    await Promise.all(viewers.map((viewer) => send(viewer, { type: 'team', team: viewer.team })));
    await viewers[0].client.until(({ state }) => state && state.status !== 'lobby');
    await send(viewers[0], { type: 'act', seat: 'white', turn: 1, action: { type: 'move', move: 'e4' } });
    await send(viewers[0], { type: 'resign' });
    if (index === 0)
      await Promise.all(viewers.map((viewer) => send(viewer, { type: 'offer', what: 'rematch' })));
    return room;
  }

  return { league, rooms: await Promise.all(Array.from({ length: GAMES }, (_, index) => playGame(index))) };
}

/** Returns how many rooms the league has led to. */
export async function checkLeague(world, { league, rooms }) {
  const stateOf = async (room) =>
    (await world.ask(({ services }) => services.rooms.use(room, (live) => live.state()))).state;
  const told = await world.ask(({ leagues }) => leagues.results(league));
  assert.deepEqual(told.map(({ room }) => room).sort(), rooms.toSorted(), 'each result arrives once');
  for (const { room, outcome } of told)
    assert.deepEqual(outcome, JSON.parse(JSON.stringify((await stateOf(room)).outcome)));
  assert.equal(told.find(({ room }) => room === rooms.at(-1)).outcome.reason, 'forfeit');
  assert.deepEqual(
    world.column('select room from results where arranged_by = ? order by room', league),
    rooms.toSorted(),
  );
  assert.deepEqual(world.column('select id from jobs'), []);
  const { rematch, view } = await stateOf(rooms[0]);
  // An offer lapses if its maker's link is cut for long enough.
  const hasLapsed = world
    .column('select events from log where code = ?', rooms[0])
    .join()
    .includes('offer-lapsed');
  const expected = view && (rematch || !hasLapsed) ? [rematch] : [];
  assert.deepEqual(world.column('select code from snapshots where creator = ?', rooms[0]), expected);
  return rooms.length + expected.length;
}
