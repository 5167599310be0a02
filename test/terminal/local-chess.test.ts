import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { TURNHALL } from '../support/server-process.ts';

const START = [
  'RNBQKBNR',
  'PPPPPPPP',
  '........',
  '........',
  '........',
  '........',
  'pppppppp',
  'rnbqkbnr',
  '',
];

/** The lines that follow the greeting. */
function play(commands, flags = [], env = { LANG: 'en_GB.UTF-8' }) {
  const input = commands.split(';').join('\n');
  const { stdout, stderr, status } = spawnSync(process.execPath, [TURNHALL, 'chess', ...flags], {
    input,
    env,
    encoding: 'utf8',
  });
  const lines = stdout.split('\n').slice(0, -1);
  expect([status, stderr, lines.slice(0, 4).map((line) => line.slice(0, 2))]).toEqual([
    0,
    '',
    Array(4).fill('> '),
  ]);
  return lines.slice(4);
}

test('start, move, status and end print the board and the scores, and nothing is read after end', () => {
  expect(play('start;move b2 b3;status;end;start')).toEqual([
    ...START,
    ...['RNBQKBNR', 'PPPPPPPP', '........', '........', '........', '.p......', 'p.pppppp', 'rnbqkbnr', ''],
    ...['White: 38', 'Black: 38', 'The scores are level.'],
    ...['White: 38', 'Black: 38', 'It is a draw on points.'],
  ]);
});

test('letter case, extra spaces, blank lines, CRLF and a byte order mark do not matter', () => {
  expect(play('\ufeff START \r;\r;  Move   B2\tB3\r')).toEqual(play('start;move b2 b3'));
});

test('each kind of fault gets one line of its own, and the game goes on', () => {
  const faults = [
    'dance',
    'move',
    'status now',
    'move b2 b9',
    'move c4 c5',
    'move a7 a6',
    'move b1 b3',
    'move e4 e5',
    'move a2 b3',
    'move a1 a2',
    'move a1 a3',
    'move left',
  ];
  const [early, ...rest] = play(`move b2 b3;start;move e2 e4;move e7 e5;${faults.join(';')};move d2 d4`);
  const errors = [early, ...rest.slice(27, -9)];
  expect(errors.filter((line) => line.startsWith('[ERROR] '))).toHaveLength(faults.length + 1);
  expect(new Set(errors).size).toBe(faults.length + 1);
  expect(rest.at(-6)).toBe('....P...');
});

const KING_HUNT = 'start;move e2 e3;move f7 f6;move d1 h5;move a7 a6;move h5 e8';

test('capturing the king prints the board, the scores and the winner', () => {
  expect(play(`${KING_HUNT};move a6 a5`).slice(-13)).toEqual([
    ...['RNBQqBNR', '.PPPP.PP', 'P....P..', '........', '........', '....p...', 'pppp.ppp', 'rnb.kbnr', ''],
    ...['White: 38', 'Black: 0', 'White wins. The king was captured.'],
    '[ERROR] The game is over. Type start for another, or end.',
  ]);
});

test('the standard rules have check', () => {
  expect(play(KING_HUNT, ['--rules', 'standard'])).toContain('[ERROR] Your king would be in check.');
});

test('it speaks Korean by the flag or by the locale, and the higher score wins at the end', () => {
  const game = 'start;move e2 e4;move d7 d5;move e4 d5;end';
  expect(play(game, ['--lang', 'ko']).slice(-3)).toEqual(['백: 37', '흑: 37', '점수가 같아 비겼어요.']);
  expect(
    play(game.replace('end', 'move d8 d5;move a2 a3;move d5 g2;end'), [], { LANG: 'ko_KR.UTF-8' }).at(-1),
  ).toBe('흑이 점수에서 앞서 이겼어요.');
});

test('with --bot the computer answers each move as Black', () => {
  const lines = play('start;move e2 e4;move d2 d3', ['--bot', 'easy']);
  expect(lines.filter((line) => /^Black \w+ from /.test(line))).toHaveLength(2);
  expect(lines).toHaveLength(5 * START.length + 2);
});

test('Ctrl-C exits cleanly', async () => {
  const child = spawn(process.execPath, [TURNHALL, 'chess']);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('it loads neither the server nor the database', () => {
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^(?:import|\}).*"([^"]+)";$/gm)].map(([, name]) => name);
  const packagesOf = (file) =>
    importsOf(file).flatMap((name) => (name.startsWith('.') ? packagesOf(join(dirname(file), name)) : name));
  const [, chunk] = /import\("(\.\/chess-\w+\.js)"\)/.exec(readFileSync(TURNHALL, 'utf8'));
  const packages = [TURNHALL, join(dirname(TURNHALL), chunk)].flatMap(packagesOf);
  expect(new Set(packages.map((name) => name.split(':')[0]))).toEqual(new Set(['node']));
});
