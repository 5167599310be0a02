/** One sample a repeat from each of `measures`, taken in turns so that a slow minute slows them all. */
export async function takeTurns(measures, { warmUps = 1, repeats }) {
  const samples = measures.map(() => []);
  for (let repeat = -warmUps; repeat < repeats; repeat++) {
    for (const [index, measure] of measures.entries()) {
      const sample = await measure();
      if (repeat >= 0) samples[index].push(sample);
    }
  }
  return samples;
}

/** Starts each contender's server, and gives its samples by its name. */
export async function interleave(contenders, runs, measure) {
  const servers = [];
  try {
    for (const contender of contenders) servers.push(await contender.start());
    const measures = contenders.map((contender, index) => () => measure(contender, servers[index]));
    const samples = await takeTurns(measures, runs);
    return Object.fromEntries(contenders.map(({ name }, index) => [name, samples[index]]));
  } finally {
    for (const server of servers) await server.stop();
  }
}
