import assert from 'node:assert/strict';
import { pick } from '@turnhall/shared/chance/chance';
import { Connection } from '@turnhall/shared/client/connection';
import { RoomClient } from '@turnhall/shared/client/room-client';
import { teamOf } from '@turnhall/shared/protocol/seating';
import { playSeason } from '../support/club-season.ts';
import { checkLeague, playLeague } from './arranged.ts';
import { checkConvergence, checkLog, checkSecrets } from './invariants.ts';
import { unreliableSocket } from './network.ts';
import { openWorld } from './world.ts';

const STORM_SECONDS = 40;
const CALM_MS = 25_000;

const TABLES = [
  {
    game: 'chess',
    teams: ['white', 'black'],
    options: { clock: { initialSeconds: 25, incrementSeconds: 0 } },
  },
  { game: 'planets', teams: ['terrestrial', 'jovian', 'jovian'], options: { turnSeconds: 3 } },
  { game: 'heroes', teams: ['a', 'b'], options: { turnSeconds: 3 } },
];

/** Even seeds run on several nodes. */
const nodesFor = (seed) => [2, 1, 3, 1][seed % 4];

/** Plays all three games, a league's and a club's slow tournament through one storm, lets it calm, and checks everything. Returns what happened. */
async function run(seed) {
  const world = await openWorld(seed, nodesFor(seed));
  const { chance, clock, sleep } = world;
  const [viewers, answers, sockets, failures] = [[], [], [], []];
  let playing = true;

  async function arrive(team) {
    const player = team && (await world.running()[0].services.players.register(team)).player.id;
    const overhear = (message) => {
      try {
        checkSecrets(message, team, world);
      } catch (error) {
        failures.push(error);
      }
    };
    const socket = unreliableSocket(world, player, overhear);
    sockets.push(socket);
    return { team, player, connection: new Connection({ socket, clock, makeId: world.word }) };
  }

  async function send({ client, player }, command) {
    const id = world.word();
    const answer = await client.send(command, id);
    if (command.type !== 'chat') answers.push({ room: client.code, player, id, type: command.type, answer });
  }

  async function play(viewer) {
    for (; playing; await sleep(chance.below(300))) {
      const { state } = viewer.client.snapshot;
      const roll = chance.below(40);
      if (!state || state.outcome) continue;
      if (roll === 0) await send(viewer, { type: 'chat', channel: 'team', text: `secret of ${viewer.team}` });
      if (roll === 1) await send(viewer, { type: state.offers ? 'accept' : 'offer', what: 'takeback' });
      if (!state.toAct.some((seat) => state.seats[seat].player?.id === viewer.player)) continue;
      const { turn, actions } = await viewer.client.legal();
      const choices = Object.entries(actions).map(([seat, legal]) => ({
        type: 'act',
        seat,
        turn,
        action: pick(chance, legal),
      }));
      await Promise.all(choices.map((command) => send(viewer, command)));
    }
  }

  function enter(person, room) {
    const viewer = { ...person, client: new RoomClient(person.connection, room) };
    viewers.push(viewer);
    return viewer;
  }

  async function openTable({ game, teams, options }, people) {
    const { room } = await people[0].connection.create({ game, options });
    const seated = people.map((person) => enter(person, room));
    const players = seated.slice(0, teams.length);
    await Promise.all(players.map((viewer) => send(viewer, { type: 'team', team: viewer.team })));
    if (game !== 'chess') await send(players[0], { type: 'start' });
    await Promise.all(players.map(play));
  }

  const crowds = [];
  for (const { teams } of TABLES) crowds.push(await Promise.all([...teams, undefined].map(arrive)));
  const rivals = await Promise.all(['white', 'black'].map(arrive));
  const club = await Promise.all(['organiser', 'Ann', 'Ben', 'Cy', 'Di'].map(arrive));
  world.stormy = true;
  const season = playSeason(
    club.map(({ connection }) => connection),
    seed,
    sleep,
  ).catch((error) => failures.push(error));
  const league = playLeague(world, rivals, { enter, send }).catch((error) => failures.push(error));
  const tables = TABLES.map((table, index) =>
    openTable(table, crowds[index]).catch((error) => failures.push(error)),
  );
  for (let second = 0; second < STORM_SECONDS; second++) {
    await world.pass(1000);
    if (world.befalls('cut link', 20)) pick(chance, sockets).cut();
    if (world.running().length > 0 && world.befalls('crash', 5)) world.crash(pick(chance, world.running()));
  }
  world.stormy = playing = false;
  await world.pass(CALM_MS);
  // Timers and bots play on, and a quiet end needs every game to be over.
  for (const viewer of viewers.filter(({ player }) => player)) void send(viewer, { type: 'resign' });
  await world.pass(CALM_MS);

  if (failures.length > 0) throw failures[0];
  assert.deepEqual(world.errors, []);
  assert.equal(
    await Promise.race([
      Promise.all([...tables, league, season]).then(() => 'done'),
      world.pass(1).then(() => 'stuck'),
    ]),
    'done',
  );
  assert.equal(
    world.column('select count(*) from rooms')[0],
    TABLES.length + (await season).rooms.length + (await checkLeague(world, await league)),
  );
  for (const viewer of viewers) {
    const { seats, outcome } = viewer.client.snapshot.state;
    if (outcome?.reason !== 'forfeit') assert.equal(teamOf(seats, viewer.player), viewer.team);
    await checkConvergence(world, viewer);
  }
  checkLog(world, answers);
  const log = world.column('select events from log order by code, v').join();
  world.db.close();
  return { mishaps: world.mishaps, acknowledged: answers.filter(({ answer }) => answer.ok).length, log };
}

export function simulate(seed) {
  return run(seed).catch((error) => {
    throw new Error(`Seed ${seed} fails; npm run simulate -- ${seed} ${seed} repeats it. ${error.message}`, {
      cause: error,
    });
  });
}
