// npm run bench -- NAME... runs only those parts.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { relay, turnhall } from './contenders.ts';
import { measureDisturbances, measureImports } from './disturbances.ts';
import { cpuPerMove, interleave } from './move-cost.ts';
import { measureNodes } from './nodes.ts';
import { scriptedGames } from './scripts.ts';
import { median, printTable, round, spread } from './statistics.ts';

const REPEATS = 5;

async function measureMoves() {
  const games = scriptedGames(200, 80);
  const cpu = await interleave([relay, turnhall], REPEATS, (contender, server) =>
    cpuPerMove(contender, server, games),
  );
  printTable(
    'Server CPU for a move, 200 busy games',
    ['Server', 'µs', '× relay'],
    Object.entries(cpu).map(([name, samples]) => [
      name,
      spread(samples),
      round(median(samples) / median(cpu.relay)),
    ]),
  );
}

async function measureRules() {
  const peers = new URL('../peers/', import.meta.url);
  if (!existsSync(new URL('node_modules', peers)))
    execSync('npm ci --no-audit', { cwd: peers, stdio: 'inherit' });
  const { measureChessRules } = await import('../peers/chess-rules.ts');
  const { perft, move } = measureChessRules(REPEATS);
  const millions = (samples) => spread(samples.map((nodes) => nodes / 1e6));
  printTable(
    'Chess rules',
    ['Measure', 'Turnhall', 'chessops', 'times as fast'],
    [
      [
        'perft, million nodes a second',
        millions(perft.ours),
        millions(perft.chessops),
        round(median(perft.ours) / median(perft.chessops)),
      ],
      [
        'a move with its SAN and FEN, µs',
        spread(move.ours),
        spread(move.chessops),
        round(median(move.chessops) / median(move.ours)),
      ],
    ],
  );
}

const PARTS = {
  moves: measureMoves,
  rules: measureRules,
  imports: measureImports,
  disturbances: measureDisturbances,
  nodes: measureNodes,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}"; choose among ${Object.keys(PARTS).join(', ')}.`);
for (const name of names) await PARTS[name]();
