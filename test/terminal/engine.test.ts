import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/programs.js';
import { startServerProcess } from '../support/server-process.ts';
import { register, Visitor } from '../support/visitor.ts';
import { newHome, runTurnhall } from './terminal.ts';

const stockfish = findProgram('stockfish');
if (!stockfish && process.env.CI) throw new Error('CI must test with Stockfish, and cannot find it.');
if (!stockfish) process.stderr.write('\n!!! SKIPPED the tests with Stockfish: install it to run them.\n');

/** The engine takes White against the weakest bot. */
async function seat(engine, options = {}) {
  const server = await startServerProcess({ env: { BOT_PACE_MS: '0' } });
  onTestFinished(() => server.stop());
  const host = await new Visitor(server.url, await register(server.url, 'Host')).connected();
  onTestFinished(() => host.close());
  const room = await host.create('chess', options);
  await host.join(room);
  await host.must(room, { type: 'bot', seat: 'black', level: 'easy' });
  const terminal = runTurnhall([
    'play',
    `${server.url}/r/${room}`,
    '--name',
    'Fish',
    '--engine',
    engine,
    '--move-ms',
    '20',
  ]);
  terminal.endInput();
  return { code: await terminal.exited, output: terminal.output, state: await host.state(room) };
}

function engineThat(onGo) {
  const path = join(newHome(), 'an engine');
  const script = `#!/bin/sh\nwhile read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) ${onGo};; esac; done\n`;
  writeFileSync(path, script, { mode: 0o755 });
  return path;
}

test
  .skipIf(!stockfish)
  .each([
    { rules: 'chess960' },
    { clock: { initialSeconds: 5, incrementSeconds: 0.5 }, fen: '7k/8/8/8/8/8/R7/1R5K w - - 0 1' },
  ])('Stockfish wins a game with %j, and the command ends with it', async (options) => {
  const { code, state } = await seat(stockfish, options);
  expect([code, state.outcome]).toEqual([0, { winner: 'white', reason: 'checkmate' }]);
});

test.each([
  ['dies while it thinks', 'kill -9 $$', /has stopped.*SIGKILL/],
  ['dies between moves', 'echo bestmove e2e4; exit 3', /has stopped.*\(3\)/],
  ['cheats', 'echo bestmove e2e5', /chose e2e5, which is not legal/],
])('an engine that %s ends the command with a sentence, and keeps the seat', async (_, onGo, sentence) => {
  const { code, output, state } = await seat(engineThat(onGo));
  expect(output).toMatch(sentence);
  expect([code, state.status, state.seats.white.player.name]).toEqual([1, 'playing', 'Fish']);
});

test.each([
  ['is not there', () => '/no/such/engine', {}, /ENOENT/],
  ['knows no Chess960', () => engineThat(':'), { rules: 'chess960' }, /cannot play/],
])('an engine that %s takes no seat', async (_, engine, options, sentence) => {
  const { code, output, state } = await seat(engine(), options);
  expect(output).toMatch(sentence);
  expect([code, state.seats.white.player]).toEqual([1, undefined]);
});
