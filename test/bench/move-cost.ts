import { inBatches, openMatch } from './match.ts';
import { usageOf } from './measured-process.ts';

/** The server's CPU microseconds for a move, while all the games are played at once as fast as they go. */
export async function cpuPerMove(contender, server, games, spectators = 0) {
  const matches = await inBatches(games.length, (index) =>
    openMatch(contender, server, games[index], spectators),
  );
  const plies = games[0].moves.length;
  const before = await usageOf(server.child);
  await Promise.all(
    matches.map(async (match) => {
      for (let ply = 0; ply < plies; ply++) await match.play();
    }),
  );
  const after = await usageOf(server.child);
  for (const match of matches) await match.check();
  for (const match of matches) await match.close();
  return (after.cpuUs - before.cpuUs) / (games.length * plies);
}

/** One sample a repeat for each contender, taken in turns on warmed-up servers. */
export async function interleave(contenders, repeats, measure) {
  const servers = [];
  try {
    for (const contender of contenders) servers.push(await contender.start());
    const samples = contenders.map(() => []);
    for (let repeat = -1; repeat < repeats; repeat++) {
      for (const [index, contender] of contenders.entries()) {
        const sample = await measure(contender, servers[index]);
        if (repeat >= 0) samples[index].push(sample);
      }
    }
    return Object.fromEntries(contenders.map(({ name }, index) => [name, samples[index]]));
  } finally {
    for (const server of servers) await server.stop();
  }
}
