import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { relay, turnhall } from './contenders.ts';
import { cpuPerMove, interleave } from './move-cost.ts';
import { scriptedGames } from './scripts.ts';
import { median, printTable, round, spread } from './statistics.ts';

const REPEATS = 5;
const peers = new URL('../peers/', import.meta.url);
if (!existsSync(new URL('node_modules', peers)))
  execSync('npm ci --no-audit', { cwd: peers, stdio: 'inherit' });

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
