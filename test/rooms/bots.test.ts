import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BotPool } from '@turnhall/server/bots/pool';
import { expect, onTestFinished, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { newHome } from '../terminal/terminal.ts';

const move = (text) => ({ type: 'move', move: text });
const choose = { type: 'choose', number: 1 };
const QUICK = { env: { BOT_PACE_MS: '0' } };
const stateOf = (viewer, room) => expect.poll(() => viewer.state(room));

async function againstBot(stage, options, level = 'easy') {
  const { room, white } = await stage.table('chess', options, ['white']);
  await white.must(room, { type: 'bot', seat: 'black', level });
  return { room, white };
}

test('a bot answers a move, but no sooner than a person can follow', async () => {
  const stage = await openStage();
  const { room, white } = await againstBot(stage);
  await white.act(room, 'white', move('e4'));
  await stage.clock.advance(999);
  expect((await white.state(room)).toAct).toEqual(['black']);
  await stage.clock.advance(1);
  await stateOf(white, room).toMatchObject({ turn: 3, seats: { black: { bot: 'easy' } } });
});

test('only the host seats a bot, only in the lobby, and nobody moves for it', async () => {
  const stage = await openStage();
  const { room, white } = await stage.table('chess', {}, ['white']);
  const eve = await stage.player('Eve');
  const bot = { type: 'bot', seat: 'black', level: 'hard' };
  expect(await eve.send(room, bot)).toMatchObject(refusal('forbidden'));
  expect(await white.send(room, { ...bot, level: 'godlike' })).toMatchObject(refusal('bad-request'));
  expect(await white.send(room, { type: 'start' })).toMatchObject(refusal('wrong-status', 'empty-team'));
  await white.must(room, bot);
  await white.act(room, 'white', move('e4'));
  expect(await white.act(room, 'black', move('f6'))).toMatchObject(refusal('forbidden'));
  expect(await white.send(room, bot)).toMatchObject(refusal('wrong-status'));
  expect(await eve.send(room, { type: 'sit', seat: 'black' })).toMatchObject(refusal('wrong-status'));
});

test('a bot goes on after a restart, with nobody connected', async () => {
  const stage = await openStage();
  const { room, white } = await againstBot(stage);
  await white.act(room, 'white', move('e4'));
  await stage.restart();
  await stage.clock.advance(3000);
  await expect
    .poll(async () => (await stage.store.log.entries(room, 3)).map(({ sender }) => sender))
    .toEqual(['bot:black']);
});

test('a bot declines a draw at the start, grants a takeback, and plays a rematch with the colours swapped', async () => {
  const { room, white } = await againstBot(await openStage(QUICK), {}, 'normal');
  await white.act(room, 'white', move('e4'));
  await stateOf(white, room).toMatchObject({ turn: 3 });
  await white.must(room, { type: 'offer', what: 'draw' });
  await expect.poll(() => white.rooms[room].events.at(-1)).toMatchObject({ type: 'decline', team: 'black' });
  await white.must(room, { type: 'offer', what: 'takeback' });
  await expect.poll(() => white.rooms[room].events.at(-1)).toMatchObject({ type: 'takeback', plies: 2 });
  await white.must(room, { type: 'resign' });
  await white.must(room, { type: 'offer', what: 'rematch' });
  await stateOf(white, room).toHaveProperty('rematch');
  const { rematch } = await white.state(room);
  await white.join(rematch);
  await stateOf(white, rematch).toMatchObject({
    host: white.id,
    toAct: ['black'],
    seats: { white: { bot: 'normal' } },
  });
});

test.each(['planets', 'heroes', 'odds'])(
  'in %s a team with nobody in it is all bots, and bots alone finish a game',
  async (game) => {
    const stage = await openStage(QUICK);
    const host = await stage.player('Host');
    const room = await host.create(game);
    const { state } = await host.join(room);
    await host.must(room, { type: 'bot', seat: Object.keys(state.seats)[0], level: 'easy' });
    await host.must(room, { type: 'start' });
    await stateOf(host, room).toMatchObject({ status: 'ended' });
    const levels = Object.values((await host.state(room)).seats).map(({ bot }) => bot);
    expect(levels).toEqual(levels.map((_, index) => (index < levels.length / 2 ? 'easy' : 'normal')));
    expect(stage.logged.filter((line) => line.includes('bot'))).toEqual([]);
  },
);

test('a bot stands in after two timeouts running, until its player sends anything or joins again', async () => {
  const stage = await openStage();
  const { room, odd1, even1 } = await stage.table('odds', { goal: 99, turnSeconds: 10 }, ['odd1', 'even1']);
  await odd1.must(room, { type: 'start' });
  const sleepThroughTurn = async () => {
    for (const seat of ['odd1', 'odd2']) await odd1.act(room, seat, choose);
    await stage.clock.advance((await odd1.state(room)).deadline.at - stage.clock.now());
    const { seats } = await odd1.state(room);
    return [seats.odd1.bot, seats.even1.bot, seats.even2.bot];
  };
  for (const comeBack of [() => even1.act(room, 'even1', choose), () => even1.join(room)]) {
    while (!(await sleepThroughTurn())[1]);
    expect((await odd1.state(room)).seats.even2).toMatchObject({ player: { id: even1.id }, bot: 'normal' });
    await comeBack();
    expect(await sleepThroughTurn()).toEqual([undefined, undefined, undefined]);
  }
});

test('a latecomer takes a bot’s seat once all of the team’s people agree, and only then sees its secrets', async () => {
  const stage = await openStage();
  const { room, earth, mars, jupiter } = await stage.table('planets', {}, ['earth', 'mars', 'jupiter']);
  await earth.must(room, { type: 'bot', seat: 'venus', level: 'easy' });
  await earth.must(room, { type: 'start' });
  await earth.must(room, { type: 'chat', channel: 'team', text: 'before' });
  const late = await stage.player('Late');
  await late.join(room);
  expect(await late.send(room, { type: 'sit', seat: 'pluto' })).toMatchObject(refusal('bad-request'));
  expect(await jupiter.send(room, { type: 'sit', seat: 'venus' })).toMatchObject(refusal('wrong-status'));
  await late.must(room, { type: 'sit', seat: 'venus' });
  await late.must(room, { type: 'admit', seat: 'venus', yes: false });
  expect((await late.state(room)).requests).toBeUndefined();
  await late.must(room, { type: 'team', team: 'terrestrial' });
  for (const outsider of [jupiter, late])
    expect(await outsider.send(room, { type: 'admit', seat: 'venus' })).toMatchObject(refusal('forbidden'));
  await earth.must(room, { type: 'admit', seat: 'venus' });
  await earth.must(room, { type: 'chat', channel: 'team', text: 'meanwhile' });
  expect((await late.state(room)).seats.venus).toEqual({ team: 'terrestrial', bot: 'easy' });
  await mars.must(room, { type: 'admit', seat: 'venus' });
  await earth.must(room, { type: 'chat', channel: 'team', text: 'welcome' });
  const { state, chat } = await late.join(room);
  expect([state.seats.venus.player.id, state.seats.venus.bot, chat.map(({ text }) => text)]).toEqual([
    late.id,
    undefined,
    ['welcome'],
  ]);
});

test('a seat that is given up goes to a bot; the host decides for a team with no people; nobody changes teams', async () => {
  const stage = await openStage();
  const { room, odd1: host, even1 } = await stage.table('odds', {}, ['odd1', 'even1']);
  await host.must(room, { type: 'start' });
  await even1.must(room, { type: 'stand' });
  await host.must(room, { type: 'stand', seat: 'odd2' });
  expect(await even1.send(room, { type: 'sit', seat: 'odd2' })).toMatchObject(refusal('wrong-status'));
  const late = await stage.player('Late');
  await late.must(room, { type: 'sit', seat: 'even2' });
  await host.must(room, { type: 'admit', seat: 'even2' });
  await late.must(room, { type: 'sit', seat: 'even1' });
  const { seats } = await host.state(room);
  expect(Object.values(seats).map(({ player, bot }) => player?.name ?? bot)).toEqual([
    'odd1',
    'normal',
    'Late',
    'Late',
  ]);
});

test('a worker that dies is replaced, and no more work at once than the pool’s size', async () => {
  const script = join(newHome(), 'worker.cjs');
  writeFileSync(
    script,
    `const { threadId } = require('node:worker_threads');
    module.exports = ({ question }) => question && (question === 'die' ? process.exit(1) : threadId);`,
  );
  const pool = new BotPool(script, 2, () => {});
  onTestFinished(() => pool.close());
  const ask = (question, isWanted = () => true) => pool.ask(question, { isWanted, isForPerson: true });
  const askMany = async () => new Set(await Promise.all(Array.from({ length: 10 }, () => ask('live'))));
  const before = await askMany();
  await expect(ask('die')).rejects.toThrow(/code: 1/);
  const after = await askMany();
  expect([before.size, after.size, new Set([...before, ...after]).size]).toEqual([2, 2, 3]);
  expect(await ask('live', () => false)).toBeUndefined();
});

test('questions that wait behind one that kills the only thread are still answered', async () => {
  const script = join(newHome(), 'worker.cjs');
  writeFileSync(
    script,
    `module.exports = ({ question }) => (question === 'die' ? process.exit(1) : question);`,
  );
  const pool = new BotPool(script, 1, () => {});
  onTestFinished(() => pool.close());
  const asked = ['die', 'next'].map((question) =>
    pool.ask(question, { isWanted: () => true, isForPerson: true }),
  );
  expect(await Promise.allSettled(asked)).toMatchObject([{ status: 'rejected' }, { value: 'next' }]);
});

test('a bot whose worker keeps dying still moves', async () => {
  const stage = await openStage({ ...QUICK, threadScript: '/nonexistent/worker.js' });
  const { room, white } = await againstBot(stage);
  await white.act(room, 'white', move('e4'));
  await stateOf(white, room).toMatchObject({ turn: 3 });
  expect(stage.logged.join()).toContain('A bot failed');
});

test('a person’s opponent thinks before the games that only bots play', async () => {
  // This bot notes whom it is asked about, and then holds the only thread until the test lets it go.
  const home = newHome();
  const [script, asked, go] = ['slow.cjs', 'asked', 'go'].map((name) => join(home, name));
  writeFileSync(
    script,
    `const fs = require('node:fs');
    module.exports = ({ question }) => {
      fs.appendFileSync(${JSON.stringify(asked)}, question.situation.level + ' ');
      while (!fs.existsSync(${JSON.stringify(go)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    };`,
  );
  const stage = await openStage({ env: { BOT_PACE_MS: '0', BOT_THREADS: '1' }, threadScript: script });
  const eve = await stage.player('Eve');
  for (let game = 0; game < 4; game++) {
    const room = await eve.create('chess');
    for (const seat of ['white', 'black']) await eve.must(room, { type: 'bot', seat, level: 'hard' });
  }
  await expect.poll(() => existsSync(asked)).toBe(true);
  const { room, white } = await againstBot(stage);
  await white.act(room, 'white', move('e4'));
  await white.state(room);
  writeFileSync(go, '');
  await expect.poll(() => readFileSync(asked, 'utf8')).toBe('hard easy hard hard hard ');
});
