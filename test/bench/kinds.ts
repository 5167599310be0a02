// What each kind of game costs: memory while it is live, and CPU for an action.
import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { findGame } from '@turnhall/shared/contract/game';
import { games } from '@turnhall/shared/games/list';
import { ALL_KINDS } from '../support/busy-games.ts';
import { accepted, register, Visitor } from '../support/visitor.ts';
import { turnhall } from './contenders.ts';
import { interleave } from './interleave.ts';
import { inBatches } from './match.ts';
import { costOf, usageOf } from './measured-process.ts';
import { median, pluck, printTable, round, spread } from './statistics.ts';

const ACTIONS = 24;
const KINDS = ALL_KINDS.map(({ game, teams }) => ({
  name: game,
  teams,
  options: game === 'chess' ? { clock: { initialSeconds: 3600, incrementSeconds: 2 } } : { turnSeconds: 120 },
  start: turnhall.start,
}));

const twoPlayers = (url) =>
  Promise.all(['One', 'Two'].map(async (name) => new Visitor(url, await register(url, name)).connected()));

async function startGame({ name, teams, options }, players) {
  const room = await players[0].create(name, options);
  for (const [side, player] of players.entries()) {
    await player.must(room, { type: 'team', team: teams[side] });
    accepted(await player.join(room));
  }
  if (name !== 'chess') await players[0].must(room, { type: 'start' });
  await Promise.all(players.map((player) => player.state(room)));
  return room;
}

/** Makes `ACTIONS` actions, or ends the game sooner. Returns how many it made. */
async function play(room, players, choose) {
  let [latest, made] = [players[0], 0];
  for (; made < ACTIONS && !latest.rooms[room].state.outcome; made++) {
    const { v, state } = latest.rooms[room];
    const [seat] = state.toAct;
    latest = players.find(({ id }) => id === state.seats[seat].player.id);
    while (latest.rooms[room].v < v)
      await new Promise((resolve) => latest.socket.once('room:update', resolve));
    await latest.must(room, { type: 'act', seat, turn: state.turn, action: await choose(latest, seat) });
  }
  return made;
}

/** All the games share two sockets, so that sockets do not count. */
async function memoryOfGame(kind, { url, child }) {
  const count = 500;
  const players = await twoPlayers(url);
  const held = async () => {
    const { heapUsed, external } = await usageOf(child, 'memory');
    return heapUsed + external;
  };
  const before = await held();
  await inBatches(count, async (seed) => {
    const [room, chance] = [await startGame(kind, players), seededChance(seed)];
    await play(room, players, async (player, seat) =>
      pick(chance, (await player.ask('room:legal', { room })).actions[seat]),
    );
  });
  // The sockets stay open until the server stops, or these games could be unloaded during the next run.
  return ((await held()) - before) / count / 1000;
}

export async function measureMemory() {
  const samples = await interleave(KINDS, { repeats: 3 }, memoryOfGame);
  const rows = Object.entries(samples).map(([name, runs]) => [name, spread(runs)]);
  printTable(`Memory for a live game after ${ACTIONS} actions, its sockets aside`, ['Game', 'kB'], rows);
}

/** The clients choose with the easy bot, from their own view, so the server is asked nothing but the actions. */
async function costOfAction(kind, server) {
  const { bot } = findGame(games, kind.name);
  const tables = await inBatches(200, async () => {
    const players = await twoPlayers(server.url);
    return { players, room: await startGame(kind, players) };
  });
  let made = 0;
  async function playAt({ room, players }, seed) {
    const chance = seededChance(seed);
    const count = await play(room, players, (player, seat) => {
      const { options, view } = player.rooms[room].state;
      return bot.choose({ level: 'easy', seat, options, view, events: [] }, chance);
    });
    made += count;
  }
  const { cpuUs, bytes } = await costOf(server, 1, () => Promise.all(tables.map(playAt)));
  for (const { players } of tables) for (const player of players) player.close();
  return { cpuUs: cpuUs / made, bytes: bytes / made };
}

export async function measureBattles() {
  const samples = await interleave(KINDS.slice(1), { warmUps: 2, repeats: 5 }, costOfAction);
  printTable(
    'An action in a battle, 200 busy games',
    ['Game', 'CPU, µs', 'bytes'],
    Object.entries(samples).map(([name, runs]) => [
      name,
      spread(pluck(runs, 'cpuUs')),
      round(median(pluck(runs, 'bytes'))),
    ]),
  );
}
