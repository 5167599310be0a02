// A whole Swiss of scripted entrants, each of whom watches the tournament and its club as the page does.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '@turnhall/shared/chance/chance';
import { openTournament } from '../support/tournament.ts';
import { accepted } from '../support/visitor.ts';
import { turnhall } from './contenders.ts';
import { usageOf } from './measured-process.ts';
import { median, pluck, printTable, round, spread } from './statistics.ts';

const ROUNDS = 9;
/** In each round so many results are timed one by one. The rest then come as fast as they can be played. */
const TIMED_RESULTS = 5;
const PLAYED_AT_ONCE = 10;

/** The longest that the server's event loop stands still while `task` runs. A client's wait would be mostly this process's own. */
async function longestStallDuring({ child }, task) {
  await usageOf(child, 'stalls');
  await task();
  return (await usageOf(child)).stallMs;
}

async function runSwiss(entrants) {
  const server = await turnhall.start();
  const names = Array.from({ length: entrants }, (_, index) => `Entrant ${index}`);
  const options = { clock: { initialSeconds: 600, incrementSeconds: 0 } };
  const setting = await openTournament(server, { rounds: ROUNDS, options, showUpSeconds: 600 }, ...names);
  const { club, tournament, organiser, people, order, running, play, sit, personOf, read } = setting;
  try {
    let [bytes, onUpdate] = [0, (_patch) => {}];
    for (const { socket } of people) {
      socket.offAny().on('tournament:update', ({ patch }) => onUpdate(patch));
      accepted(await socket.emitWithAck('club:join', { club }));
      accepted(await socket.emitWithAck('tournament:join', { tournament }));
    }
    // The organiser watches both too, and sits in no room.
    accepted(await organiser.ask('club:join', { club }));
    accepted(await organiser.ask('tournament:join', { tournament }));
    organiser.socket.offAny().onAny((...message) => {
      bytes += Buffer.byteLength(JSON.stringify(message));
    });
    const allHear = (isMeant) =>
      new Promise((resolve) => {
        let heard = 0;
        onUpdate = (patch) => isMeant(patch) && ++heard === entrants && resolve(performance.now());
      });
    const chance = seededChance(entrants);
    const [rounds, results] = [[], []];
    for (let number = 1; number <= ROUNDS; number++) {
      const figures = {};
      figures.stall = await longestStallDuring(server, async () => {
        // The version that stores a pairing shows nothing yet, so its patch is the round's only empty one.
        const paired = new Promise((resolve) => {
          const note = ({ patch }) => Object.keys(patch).length === 0 && resolve(performance.now());
          organiser.socket.off('tournament:update').on('tournament:update', note);
        });
        const [from, shown] = [performance.now(), allHear((patch) => patch.round === number)];
        await order({ type: number === 1 ? 'start' : 'next-round' });
        Object.assign(figures, { paired: (await paired) - from, opened: (await shown) - (await paired) });
      });
      rounds.push(figures);
      const games = await running();
      if (games.length !== entrants / 2) throw new Error(`Round ${number} has ${games.length} games.`);
      for (const game of games.slice(0, TIMED_RESULTS)) {
        await sit(game);
        await sleep(300);
        const [before, from, shown] = [bytes, performance.now(), allHear((patch) => patch.games)];
        await personOf(chance.below(2) ? game.first : game.second).must(game.room, { type: 'resign' });
        results.push({ ms: (await shown) - from, bytes: await sleep(100).then(() => bytes - before) });
      }
      const rest = games.slice(TIMED_RESULTS);
      const playOn = async () => {
        for (let game = rest.pop(); game; game = rest.pop())
          await play(game, ['1-0', '0-1', 'draw'][chance.below(3)]);
      };
      await Promise.all(Array.from({ length: PLAYED_AT_ONCE }, playOn));
      while ((await running()).length > 0) await sleep(100);
      // Until the last of the round's updates have been read.
      await Promise.all(people.map((person) => person.ask('tournament:version', { tournament })));
    }
    const { rows, final } = await read('/standings');
    const points = rows.reduce((sum, row) => sum + row.points, 0);
    if (!final || points !== (ROUNDS * entrants) / 2) throw new Error(`The standings have ${points} points.`);
    return { rounds, results };
  } finally {
    for (const each of [organiser, ...people]) each.close();
    await server.stop();
  }
}

export async function measureTournaments() {
  const runs = [await runSwiss(50), await runSwiss(500)];
  const rowOf = (title, part, name) => [title, ...runs.map((run) => spread(pluck(run[part], name)))];
  const [few, many] = runs.map(({ results }) => median(pluck(results, 'bytes')));
  printTable(
    `A Swiss of ${ROUNDS} rounds`,
    ['', '50 entrants', '500 entrants'],
    [
      rowOf('From the command to the stored pairing, ms', 'rounds', 'paired'),
      rowOf('From there until every room is open and every viewer knows, ms', 'rounds', 'opened'),
      rowOf("The server's longest stall meanwhile, ms", 'rounds', 'stall'),
      rowOf('From a resignation to the last viewer, ms', 'results', 'ms'),
      rowOf('Bytes of a result, for a viewer', 'results', 'bytes'),
      ['Ratio of those bytes', '', round(many / few)],
    ],
  );
}
