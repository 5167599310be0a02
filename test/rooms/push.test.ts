import { DAY_MS } from '@turnhall/shared/contract/game';
import { expect, test } from 'vitest';
import { describeWith } from '../support/programs.ts';
import { startPushService } from '../support/push-service.ts';
import { openStage } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const HOUR_MS = DAY_MS / 24;
const kindsOf = ({ received }) => received.map(({ message }) => message.kind);

async function openPushStage(env) {
  const service = await startPushService();
  const stage = await openStage({ env: { PUSH_HOSTS: service.host, ...env } });
  const put = ({ token }, body, headers) => stage.call('PUT', '/players/me/push', { token, body, headers });
  const jobs = () => stage.store.jobs.due(Number.MAX_SAFE_INTEGER, 100);
  return {
    service,
    stage,
    put,
    jobs,
    /** Waits until all that was to be sent has been. */
    settle: () => stage.soon(jobs).toEqual([]),
    async subscribe({ identity }, ...answers) {
      const browser = service.subscribe(...answers);
      expect((await put(identity, browser.json)).status).toBe(204);
      return browser;
    },
  };
}

/** Black has subscribed and left, and White is to move. */
async function slowGame({ answers = [], env, options = { turnDays: 3 } } = {}) {
  const setting = await openPushStage(env);
  const table = await setting.stage.chess(options);
  const browser = await setting.subscribe(table.black, ...answers);
  await table.black.ask('room:leave', { room: table.room });
  let turn = 0;
  const play = async (...moves) => {
    for (const move of moves) {
      const seat = turn % 2 ? 'black' : 'white';
      await table[seat].must(table.room, { type: 'act', seat, turn: ++turn, action: { type: 'move', move } });
    }
  };
  return { ...setting, ...table, play, browser };
}

describeWith(['openssl'], 'what is pushed', () => {
  test('a turn is signed with the server’s lasting key, and encrypted for each browser in its own language', async () => {
    const { stage, service, put, settle, room, black, play, browser } = await slowGame();
    const [korean, byHeader] = [service.subscribe(), service.subscribe()];
    await put(black.identity, { ...korean.json, language: 'ko' });
    await put(black.identity, byHeader.json, { 'accept-language': 'ko-KR,ko;q=0.9' });
    await play('e4');
    await settle();
    await stage.restart();
    const { publicKey } = await (await stage.otherNode()).call('GET', '/push');
    expect(browser.received).toMatchObject([
      {
        vapid: { publicKey, sub: 'mailto:turnhall@example.org' },
        headers: { topic: room, 'content-encoding': 'aes128gcm' },
      },
    ]);
    const [{ headers, message }] = browser.received;
    expect(Number(headers.ttl) / 3600).toBeCloseTo(72, 0);
    expect(message).toEqual({
      kind: 'turn',
      room,
      url: `/r/${room}`,
      title: 'Your turn',
      body: expect.stringMatching(/^Chess against white · (3 d 0|2 d 23) h left$/),
      lang: 'en',
      count: 1,
    });
    for (const { received } of [korean, byHeader])
      expect(received).toMatchObject([{ message: { title: '내 차례예요', lang: 'ko' } }]);
  });

  test('a deadline that is near is told once, with nobody connected, across a restart', async () => {
    const { stage, settle, play, browser } = await slowGame();
    await play('e4');
    await settle();
    await stage.restart();
    for (const [hours, kinds] of [
      [53, ['turn']],
      [2, ['turn', 'deadline']],
      [16, ['turn', 'deadline']],
    ]) {
      await stage.passTime(hours * HOUR_MS);
      await settle();
      expect(kindsOf(browser)).toEqual(kinds);
    }
    expect(browser.received[1].message.body).toBe('Chess against white · 16 h 59 min left');
  });

  test('a reminder waits for someone who is on another page to leave it', async () => {
    const { stage, jobs, settle, black, play, browser } = await slowGame();
    for (const name of ['inbox:watch', 'player:look']) await black.ask(name, {});
    await play('e4');
    await stage.passTime(55 * HOUR_MS);
    await expect.poll(jobs).toMatchObject([{ attempts: 1 }]);
    await black.ask('player:look', { on: false });
    await stage.passTime(HOUR_MS);
    await settle();
    expect(kindsOf(browser)).toEqual(['deadline']);
  });

  test('a game with no clock tells its turns, and a live one only its start', async () => {
    const untimed = await slowGame({ options: {} });
    await untimed.play('e4');
    await untimed.settle();
    expect(kindsOf(untimed.browser)).toEqual(['turn']);

    const { stage, subscribe, settle, white, black } = untimed;
    const browser = await subscribe(black);
    const room = await black.create('chess', { clock: { initialSeconds: 600, incrementSeconds: 0 } });
    await black.must(room, { type: 'sit', seat: 'black' });
    await white.join(room);
    await white.must(room, { type: 'sit', seat: 'white' });
    accepted(await white.act(room, 'white', { type: 'move', move: 'e4' }));
    await settle();
    await stage.clock.advance(2000);
    expect(kindsOf(browser)).toEqual(['started']);
  });

  test('a host is told when both teams have someone, and when every seat is taken', async () => {
    const { stage, subscribe, settle } = await openPushStage();
    const host = await stage.player('Host');
    const browser = await subscribe(host);
    const room = await host.create('heroes');
    await host.must(room, { type: 'sit', seat: 'a1' });
    const counts = [];
    for (const seat of ['a2', 'b1', 'b2']) {
      await (await stage.player(seat)).must(room, { type: 'sit', seat });
      await settle();
      counts.push(browser.received.length);
    }
    expect([counts, kindsOf(browser)]).toEqual([
      [0, 1, 2],
      ['filled', 'filled'],
    ]);
  });

  test('whoever offered a slow rematch and left is told that it has begun', async () => {
    const { settle, room, white, black, browser } = await slowGame();
    for (const command of [{ type: 'resign' }, { type: 'offer', what: 'rematch' }])
      await black.must(room, command);
    await white.must(room, { type: 'accept', what: 'rematch' });
    await settle();
    const { rematch } = await white.state(room);
    expect(browser.received).toMatchObject([{ message: { kind: 'started', room: rematch, count: 1 } }]);
  });

  test.each([
    ['has the room open', [['room:join']], []],
    ['has the room open in a hidden page', [['room:join'], ['player:look', false]], ['turn']],
    ['has another page in front of them', [['inbox:watch'], ['player:look', true]], []],
    ['has had one', [['inbox:watch'], ['player:look', true], ['player:look', false]], ['turn']],
    ['only has a program that watches their list', [['inbox:watch']], ['turn']],
  ])('someone who, on any node, %s', async (_, requests, kinds) => {
    const { stage, settle, room, white, black, play, browser } = await slowGame();
    // The mover's node then has no viewer, and must find out from the other.
    await white.ask('room:leave', { room });
    const page = await (await stage.otherNode()).connect(black.identity);
    for (const [name, on] of requests)
      accepted(await page.ask(name, name === 'room:join' ? { room } : { on }));
    await play('e4');
    await settle();
    expect(kindsOf(browser)).toEqual(kinds);
  });

  test('past the rate, a notice waits and is not lost', async () => {
    const { jobs, play, browser } = await slowGame({ env: { RATE_LIMITS: 'on', RATE_PLAYER_NOTICES: '1' } });
    await play('e4');
    await expect.poll(jobs).toEqual([]);
    await play('e5', 'Nf3');
    await expect.poll(jobs).toMatchObject([{ kind: 'notice', attempts: 1 }]);
    expect(kindsOf(browser)).toEqual(['turn']);
  });
});

describeWith(['openssl'], 'a push service that', () => {
  const kept = async ({ stage, black }) => (await stage.store.subscriptions.ofPlayer(black.id)).length;
  const untilAttempts = ({ jobs }, attempts) => expect.poll(jobs).toMatchObject([{ kind: 'push', attempts }]);

  test.each([
    [201, 1],
    [404, 0],
    [410, 0],
    [400, 1],
    [401, 1],
    [403, 1],
    [413, 1],
    [307, 1],
  ])('answers %i is asked once, and %i subscription is kept', async (status, count) => {
    const game = await slowGame({ answers: [[status, { location: '/to/0' }]] });
    await game.play('e4');
    await game.settle();
    expect([game.browser.received.length, await kept(game)]).toEqual([1, count]);
    const log = game.stage.logged.join();
    expect(log.includes(`"cause":${status}`)).toBe(status !== 201 && count === 1);
    expect(log).not.toContain('/to/0');
  });

  test.each([
    [429, () => '120', 120_000],
    [406, (now) => new Date(now + 300_000).toUTCString(), 300_000],
    [503, () => 'soon', 10_000],
  ])(
    'answers %i is asked again when it says, and the other browser is not',
    async (status, header, pauseMs) => {
      const game = await slowGame();
      const { stage, browser } = game;
      browser.answers.push([status, { 'retry-after': header(stage.clock.now()) }]);
      const second = await game.subscribe(game.black);
      await game.play('e4');
      await untilAttempts(game, 1);
      expect((await game.jobs())[0].due_at).toBe(stage.clock.now() + pauseMs);
      await stage.restart(pauseMs);
      await game.settle();
      expect([browser, second].map(kindsOf)).toEqual([['turn', 'turn'], ['turn']]);
    },
  );

  test('keeps failing is given up after five tries, and keeps its subscription', async () => {
    const game = await slowGame({ answers: Array(9).fill([500]) });
    await game.play('e4');
    for (let attempts = 1; attempts < 5; attempts++) {
      await untilAttempts(game, attempts);
      await game.stage.passTime(HOUR_MS);
    }
    await game.settle();
    expect([game.browser.received.length, await kept(game)]).toEqual([5, 1]);
  });

  test('has failed is not asked again once the turn is over', async () => {
    const game = await slowGame({ answers: [[500]] });
    await game.play('e4');
    await untilAttempts(game, 1);
    await game.play('e5');
    await game.stage.passTime(HOUR_MS);
    await game.settle();
    expect(game.browser.received).toHaveLength(1);
  });

  test('hangs holds up no move and no stop, and is asked by one node at a time', async () => {
    const hang = () => {};
    const game = await slowGame({ answers: [hang, hang] });
    const { stage, browser, white, room } = game;
    const other = await stage.otherNode();
    await game.play('e4');
    await expect.poll(() => browser.received).toHaveLength(1);
    await stage.clock.advance(9000);
    await white.must(room, { type: 'offer', what: 'draw' });
    expect(browser.received).toHaveLength(1);
    await stage.clock.advance(1000);
    await untilAttempts(game, 1);
    await stage.soon(() => browser.received).toHaveLength(2);
    await other.service.close();
    await stage.restart(60_000);
    await game.settle();
    expect(browser.received).toHaveLength(3);
  });

  test.each([
    ['drops the connection is asked again', (response) => response.destroy(), 2],
    [
      'never ends its answer has still taken the message',
      (response) => response.writeHead(201).write('…'),
      1,
    ],
  ])('%s', async (_, answer, count) => {
    const game = await slowGame({ answers: [answer] });
    await game.play('e4');
    await expect.poll(() => game.browser.received).toHaveLength(1);
    await expect.poll(async () => (await game.jobs())[0]?.attempts).toBe(count > 1 ? 1 : undefined);
    await game.settle();
    expect(game.browser.received).toHaveLength(count);
  });
});

describeWith(['openssl'], 'a subscription', () => {
  test('to a host that is not allowed is refused, or passed over if it once was, before any request', async () => {
    const env = {};
    const service = await startPushService();
    const stage = await openStage({ env });
    const { room, black, white } = await stage.chess({ turnDays: 1 });
    const { json } = service.subscribe();
    const put = (body) => stage.call('PUT', '/players/me/push', { token: black.identity.token, body });
    expect((await put(json)).error).toMatchObject({ code: 'bad-request', reason: 'push-service' });
    env.PUSH_HOSTS = service.host;
    await stage.restart();
    expect((await put({ ...json, endpoint: json.endpoint.replace('https', 'http') })).status).toBe(400);
    for (const keys of [{ p256dh: Buffer.alloc(65, 4).toString('base64url') }, { auth: 'short' }])
      expect((await put({ ...json, keys: { ...json.keys, ...keys } })).error.message).toMatch(/^keys\./);
    expect((await put(json)).status).toBe(204);
    env.PUSH_HOSTS = '';
    await stage.restart();
    accepted(
      await (await stage.watcher(room, white.identity)).act(room, 'white', { type: 'move', move: 'e4' }),
    );
    await stage.soon(() => stage.store.jobs.due(Number.MAX_SAFE_INTEGER, 1)).toEqual([]);
    expect(service.connections).toBe(0);
  });

  test('ends with its device, on request, past the limit, and when its browser becomes someone else', async () => {
    const { stage, put, subscribe } = await openPushStage({ MAX_PLAYER_SUBSCRIPTIONS: '2' });
    const [ada, bora] = [await stage.player('Ada'), await stage.player('Bora')];
    const { key } = await stage.call('POST', '/players/me/key', ada.identity);
    const phone = { identity: await stage.call('POST', '/players/recover', { body: { key } }) };
    const expectLeft = async (...browsers) =>
      expect((await stage.store.subscriptions.ofPlayer(ada.id)).map(({ endpoint }) => endpoint)).toEqual(
        browsers.map(({ json }) => json.endpoint),
      );
    const later = (player) => stage.clock.advance(1).then(() => subscribe(player));
    const [, onPhone, onDesk] = [await later(ada), await later(phone), await later(ada)];
    await expectLeft(onDesk, onPhone);
    await stage.call('DELETE', '/players/me/push', { ...bora.identity, body: onPhone.json });
    await stage.call('DELETE', '/players/me/push', ada.identity);
    await expectLeft(onPhone);
    const again = await later(ada);
    const { devices } = await stage.call('GET', '/players/me/devices', ada.identity);
    await stage.call('DELETE', `/players/me/devices/${devices[1].id}`, ada.identity);
    await expectLeft(again);
    await put(bora.identity, again.json);
    await expectLeft();
    await stage.call('DELETE', '/players/me', bora.identity);
    expect(await stage.store.subscriptions.ofPlayer(bora.id)).toEqual([]);
  });
});
