/** Seats two players at a contender's table. `play` makes the next move, and settles once all have seen it. */
export async function openMatch(contender, server, game, spectators = 0) {
  const table = await contender.open(server);
  let ply = 0;
  let waiting;
  const hear = (side) => (plies) => {
    if (!waiting || plies !== ply + 1) return;
    if (side === 1 - (ply % 2)) waiting.opponentMs = performance.now() - waiting.sentAt;
    if (--waiting.unheard === 0) waiting.resolve();
  };
  const movers = [await table.sit(hear(0)), await table.sit(hear(1))];
  await inBatches(spectators, () => table.watch(hear(undefined)));
  return {
    table,
    /** Returns the milliseconds that the move took to reach the opponent. */
    async play() {
      const heard = new Promise((resolve) => {
        waiting = { resolve, unheard: 2 + spectators, sentAt: performance.now() };
      });
      await Promise.all([movers[ply % 2](ply, game.moves[ply]), heard]);
      ply += 1;
      return waiting.opponentMs;
    },
    check: () => table.check({ moves: game.moves.slice(0, ply), fens: game.fens.slice(0, ply) }),
    close: () => table.close(),
  };
}

export function openMatches(contender, server, games, spectators) {
  return inBatches(games.length, (index) => openMatch(contender, server, games[index], spectators));
}

export function playFlatOut(matches, plies) {
  return Promise.all(
    matches.map(async (match) => {
      for (let ply = 0; ply < plies; ply++) await match.play();
    }),
  );
}

/** Throws unless each is at the position that its script gives. */
export async function closeMatches(matches) {
  await inBatches(matches.length, (index) => matches[index].check());
  await inBatches(matches.length, (index) => matches[index].close());
}

/** Makes `count` things, 50 at a time. */
export async function inBatches(count, make) {
  const made = [];
  for (let from = 0; from < count; from += 50) {
    const batch = Array.from({ length: Math.min(50, count - from) }, (_, index) => make(from + index));
    made.push(...(await Promise.all(batch)));
  }
  return made;
}
