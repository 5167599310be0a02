import { accepted, Visitor } from '../support/visitor.ts';
import { startWithArchive } from './archive.ts';
import { turnhall } from './contenders.ts';
import { takeTurns } from './interleave.ts';
import { closeMatches, inBatches, openMatches, playFlatOut } from './match.ts';
import { costOf } from './measured-process.ts';
import { scriptedGames } from './scripts.ts';
import { median, pluck, printTable, ratios, round } from './statistics.ts';

const USUAL = { games: 50, spectators: 0, stored: 10_000, history: 30 };
const GROWTHS = {
  'games, 50 to 500': [{}, { games: 500 }],
  'spectators, 100 to 1,000': [
    { games: 1, spectators: 100 },
    { games: 1, spectators: 1000 },
  ],
  'stored rooms, 10,000 to 100,000': [{}, { stored: 100_000 }],
  'moves in a game, 30 to 300': [{}, { history: 300 }],
};
const [PLIES, JOINS, LISTINGS] = [40, 3000, 300];

async function costsIn(server, games, { spectators, history }) {
  const matches = await openMatches(turnhall, server, games, spectators);
  await playFlatOut(matches, history);
  const recipients = games.length * PLIES * (2 + spectators);
  const move = await costOf(server, recipients, () => playFlatOut(matches, PLIES));
  const visitor = await new Visitor(server.url).connected();
  const { room } = matches[0].table;
  const { v } = accepted(await visitor.join(room));
  const join = await costOf(server, JOINS, () =>
    inBatches(JOINS, () => visitor.join(room, v).then(accepted)),
  );
  const list = async () => {
    const { rooms } = await (await fetch(`${server.url}/api/rooms?status=ended`)).json();
    if (rooms.length !== 50) throw new Error('The listing is not a whole page.');
  };
  const listing = await costOf(server, LISTINGS, () => inBatches(LISTINGS, list));
  visitor.close();
  await closeMatches(matches);
  return { move: move.cpuUs, join: join.cpuUs, listing: listing.cpuUs };
}

async function compare(loads) {
  const servers = [];
  try {
    for (const { stored } of loads) servers.push(await startWithArchive(stored));
    const measures = loads.map((load, index) => {
      const games = scriptedGames(load.games, load.history + PLIES);
      return () => costsIn(servers[index], games, load);
    });
    const samples = await takeTurns(measures, { warmUps: 2, repeats: 5 });
    return ['move', 'join', 'listing'].map((what) => {
      const [small, large] = samples.map((runs) => pluck(runs, what));
      return `${round(median(small))} → ${round(median(large))}, × ${round(median(ratios(large, small)))}`;
    });
  } finally {
    for (const server of servers) await server.stop();
  }
}

export async function measureScaling() {
  const rows = [];
  for (const [name, changes] of Object.entries(GROWTHS))
    rows.push([name, ...(await compare(changes.map((change) => ({ ...USUAL, ...change }))))]);
  printTable(
    'Server CPU in µs, at ten times the…',
    ['', 'a move, for each recipient', 'a join', 'a listing'],
    rows,
  );
}
