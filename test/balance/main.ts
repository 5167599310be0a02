import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { BATTLE_RULES } from '@turnhall/shared/battle/rules';
import { z } from 'zod';
import { GAMES } from './play.ts';
import { Pool } from './pool.ts';
import { ROWS } from './rows.ts';
import { tableOf } from './table.ts';

const GAMES_A_ROW = 2000;
const GAMES_WITH_HARD = 500;
const BATCH = 25;

/** Some of `names`, with commas between; all of them by default. They keep the order of `names`. */
const someOf = (names) =>
  z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(z.enum(names)))
    .transform((chosen) => names.filter((name) => chosen.includes(name)))
    .default(names);

const FLAGS = z.strictObject({
  game: someOf(Object.keys(GAMES)),
  rules: someOf([...BATTLE_RULES]),
  rows: someOf(Object.keys(ROWS)),
  size: z.coerce.number().positive().default(1),
  seed: z.coerce.number().int().default(1_000_000),
  workers: z.coerce.number().int().positive().default(availableParallelism()),
});

function readFlags() {
  const options = Object.fromEntries(Object.keys(FLAGS.shape).map((name) => [name, { type: 'string' }]));
  const { data, error } = FLAGS.safeParse({ ...parseArgs({ options, strict: false }).values });
  if (data) return data;
  console.error(`${z.prettifyError(error)}\nThe flags are --${Object.keys(options).join(', --')}.`);
  process.exit(2);
}

const flags = readFlags();
const pool = new Pool(flags.workers);

async function playSeries(game, rules, lineup, portion) {
  const players = Object.values(lineup);
  const count = Math.ceil((players.includes('hard') ? GAMES_WITH_HARD : GAMES_A_ROW) * portion * flags.size);
  const match = { game, rules, lineup, countsKinds: players.every((player) => player === 'hard') };
  const seeds = Array.from({ length: count }, (_, index) => flags.seed + index);
  const batches = [];
  for (let start = 0; start < count; start += BATCH)
    batches.push(pool.play(match, seeds.slice(start, start + BATCH)));
  return (await Promise.all(batches)).flat();
}

async function measure(game, rules) {
  // Rows that ask for the same games share them.
  const played = new Map();
  const series = (lineup, portion = 1) => {
    const key = JSON.stringify([lineup, portion]);
    if (!played.has(key)) played.set(key, playSeries(game, rules, lineup, portion));
    return played.get(key);
  };
  return (await Promise.all(flags.rows.map((row) => ROWS[row](game, series)))).flat();
}

for (const game of flags.game) {
  const linesByRules = {};
  for (const rules of flags.rules) linesByRules[rules] = await measure(game, rules);
  console.log(`### ${GAMES[game].text('en').title}\n\n${tableOf(linesByRules)}\n`);
}
pool.close();
console.log(
  `Seeds from ${flags.seed}, size ${flags.size}, workers ${flags.workers}: ${Math.round(process.uptime())} s.`,
);
