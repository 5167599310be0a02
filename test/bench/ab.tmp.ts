import { startServerProcess } from '../support/server-process.ts';
import { relay, turnhall } from './contenders.ts';
import { interleave } from './interleave.ts';
import { PROBED } from './measured-process.ts';
import { costOfMove } from './move-cost.ts';
import { scriptedGames } from './scripts.ts';
import { pluck, ratios, spread } from './statistics.ts';

const at = (name, command) => ({
  ...turnhall,
  name,
  start: () => startServerProcess({ command, nodeFlags: PROBED, env: { LOG_LEVEL: 'warn' } }),
});
const all = [
  relay,
  at('released', '/tmp/released/dist/turnhall.js'),
  at('before', '/tmp/before/dist/turnhall.js'),
  turnhall,
];
const crowd = process.argv[2] === 'crowd';
const games = crowd ? scriptedGames(1, 30) : scriptedGames(200, 80);
const costs = await interleave(all, { warmUps: crowd ? 1 : 2, repeats: crowd ? 5 : 15 }, (c, s) =>
  costOfMove(c, s, games, crowd ? 1000 : 0),
);
const cpu = (n) => pluck(costs[n], 'cpuUs');
for (const { name } of all)
  console.log(
    name,
    spread(cpu(name)),
    '÷relay',
    spread(ratios(cpu(name), cpu('relay'))),
    '÷released',
    spread(ratios(cpu(name), cpu('released'))),
    '÷before',
    spread(ratios(cpu(name), cpu('before'))),
  );
