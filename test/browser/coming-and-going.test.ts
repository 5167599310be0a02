import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { RAPID, stageRivals } from './staging.ts';
import {
  button,
  clickMove,
  confirm,
  cutLink,
  describeInBrowser,
  expectMoves,
  openTable,
  SMALL_PHONE,
} from './support.ts';

const OFFLINE = /WebSocket|ERR_|Failed to load|net::/;
const leave = (player, room) => player.ask('room:leave', { room });

describeInBrowser('when people come and go, the page', (hall) => {
  /** A server whose clock the test turns, and a way to see it as one of its players. */
  async function turnable(env) {
    const stage = await openStage({ env });
    const pageOf = ({ identity }, path, options) =>
      hall().visitAs(identity, path, { baseURL: stage.url, ...options });
    return { stage, pageOf };
  }

  test('tells a guest that the host is away, and promises no claim before the first move', async () => {
    const { ann } = await stageRivals(hall());
    const room = await ann.create('chess', RAPID);
    await ann.must(room, { type: 'sit', seat: 'white' });
    const guest = await hall().visit(`/r/${room}`);
    await guest.getByText('Ann is away just now').waitFor();
    await button(guest, 'Play as Black').click();
    await guest.getByText(/If they do not move in \d+ s, the game is called off/).waitFor();
    expect(await guest.getByText(/claim/i).count()).toBe(0);
  });

  test('offers a claim on the absent player’s turn, and asks before it ends the game', async () => {
    hall().excuse(OFFLINE);
    const { stage, pageOf } = await turnable();
    const { room, white, black, play } = await stage.chess(RAPID);
    await play('e4', 'e5');
    await leave(black, room);
    await stage.clock.advance(61_000);
    const page = await pageOf(white, `/r/${room}`, SMALL_PHONE);
    await page.getByRole('grid').waitFor();
    await stage.clock.advance(500);
    await page.getByText('It is still your move.').waitFor();
    await clickMove(page, 'g1f3');
    await confirm(page, 'Claim the game');
    await page.getByText('No longer here: black.').waitFor();
  });

  test('warns of a stand-in, and then offers the way back in place of the actions', async () => {
    hall().excuse(OFFLINE);
    const { stage, pageOf } = await turnable();
    const table = await stage.table('heroes', { turnSeconds: 30 }, ['a1', 'b1']);
    const { room } = table;
    await table.a1.must(room, { type: 'start' });
    const { seats, toAct } = await table.a1.state(room);
    const [idle, other] = seats[toAct[0]].team === 'a' ? [table.a1, table.b1] : [table.b1, table.a1];
    const page = await pageOf(idle, `/r/${room}`);
    await page.locator('.battle').waitFor();
    await stage.clock.advance(30_000);
    await page.getByText('Your time ran out. If it does again').waitFor();
    for (
      let state = await other.state(room);
      state.seats[state.toAct[0]].player.id === other.id;
      state = await other.state(room)
    ) {
      const [[seat, [action]]] = Object.entries((await other.ask('room:legal', { room })).actions);
      await other.act(room, seat, action);
    }
    await stage.clock.advance(30_000);
    await button(page, 'I’m back').waitFor();
    expect(await page.locator('.action-bar, .battle-scene [data-offer], [data-target]').count()).toBe(0);
    await button(page, 'I’m back').click();
    await page.locator('.toast', { hasText: 'is back.' }).waitFor();
  });

  test('says what a lost link means for the clock, keeps a chat line in sight, and tells of time given back', async () => {
    hall().excuse(OFFLINE);
    const { begin, move, asAnn } = await stageRivals(hall());
    const room = await begin('chess', RAPID);
    await move(room, 'e4 e5');
    const page = await asAnn(room);
    await expectMoves([page], 'e4 e5');
    const clock = page.locator('.seat-clock[data-running]');
    await hall().server.kill();
    await page.getByText('Unless the server is down, the clock is still running.').waitFor();
    const frozen = await clock.textContent();
    expect(frozen).toMatch(/\?$/);
    await page.locator('.chat input.field').fill('still there?');
    await page.keyboard.press('Enter');
    await page.locator('.chat-unsent', { hasText: 'still there?' }).waitFor();
    await page.waitForTimeout(1500);
    expect(await clock.textContent()).toBe(frozen);
    await hall().server.restart();
    await page.getByText('Nobody lost any time.').first().waitFor();
    await page.locator('.chat-line', { hasText: 'still there?' }).waitFor();
    await cutLink(page);
    await page.getByText('This device is offline, and the clock is still running.').waitFor();
  });

  test('ends a search with Back or with its dialog, and begins it again after a long drop', async () => {
    hall().excuse(OFFLINE);
    const { stage, pageOf } = await turnable();
    const page = await pageOf(await stage.player('Ada'), '/');
    const lobbies = async () =>
      (await stage.get('/api/rooms?status=lobby')).body.rooms.map(({ room }) => room);
    async function search() {
      await button(page, 'Quick play').click();
      await button(page, 'Find an opponent').click();
    }
    await search();
    await page.getByText('Looking for an opponent').waitFor();
    await page.goBack();
    await expect.poll(lobbies).toEqual([]);

    const held = new Promise((hold) => page.route('**/api/rooms/*', hold, { times: 1 }));
    await search();
    const look = await held;
    await button(page, 'Close').click();
    await look.continue();
    await expect.poll(lobbies).toEqual([]);
    expect(new URL(page.url()).pathname).toBe('/');

    await search();
    await page.getByText('Looking for an opponent').waitFor();
    const [first] = await lobbies();
    const mend = await cutLink(page);
    await expect
      .poll(async () => {
        await stage.clock.advance(30_000);
        return lobbies();
      })
      .toEqual([]);
    await mend();
    await page.waitForURL(({ pathname }) => /^\/r\//.test(pathname) && !pathname.includes(first));
    await page.getByText('Looking for an opponent').waitFor();
  });

  test('tells a player that the host has freed their seat or changed the rules', async () => {
    const { ann, ben, asAnn } = await stageRivals(hall());
    const room = await ben.create('chess');
    await ann.must(room, { type: 'sit', seat: 'black' });
    const page = await asAnn(room);
    await button(page, 'Stand up').waitFor();
    const fen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1';
    await ben.must(room, {
      type: 'options',
      options: { fen, clock: { initialSeconds: 15, incrementSeconds: 0 } },
    });
    await page.getByText('The host changed the options. 15 s + 0 s · Custom position').waitFor();
    await ben.must(room, { type: 'kick', seat: 'black' });
    await page.getByText('The host freed Ann’s seat: Black.').waitFor();
  });

  test('offers someone who gave up their seats only their own team’s, with the fallen marked, and credits them', async () => {
    const { begin, act, ann, ben, asAnn } = await stageRivals(hall());
    const room = await begin('heroes', { turnSeconds: 0 });
    const fallen = async () =>
      Object.entries((await ben.state(room)).view.units).find(([, unit]) => unit.hp === 0)?.[0];
    const aim = (legal) =>
      legal.find(({ target }) => target === 'a1') ?? legal.find(({ type }) => type === 'guard');
    while (!(await fallen())) await act(room, aim);
    expect(await fallen()).toBe('a1');
    await ann.must(room, { type: 'stand' });
    const page = await asAnn(room);
    await button(page, 'Ask for a seat').click();
    const rows = page.locator('.seat-rows li');
    expect(await rows.locator('.hint').allTextContents()).toEqual([
      'Team A · knocked out',
      'Team A · played by Computer (normal)',
    ]);
    await ben.send(room, { type: 'resign' });
    await page.goto('/history');
    await page.locator('.past-game', { hasText: 'vs Ben' }).getByText('You left before the end').waitFor();
    await page.addInitScript(
      (text) => localStorage.setItem('turnhall.identity', text),
      JSON.stringify(ben.identity),
    );
    await page.reload();
    await page.getByText('vs Ann, Computer (normal)').waitFor();
  });

  test('tells a late friend that they can ask for one of a player’s seats, and hands it over', async () => {
    const { begin, asAnn } = await stageRivals(hall());
    const room = await begin('planets', { turnSeconds: 0 });
    const [page, late] = [await asAnn(room), await hall().visit(`/r/${room}`, SMALL_PHONE)];
    await late.getByText('You can ask for a seat, and join in.').waitFor();
    await button(late, 'Ask for a seat').click();
    await button(late, 'Ask for Mars').click();
    await page.getByText('asks for your Mars.').waitFor();
    await button(page, 'Let them in').click();
    await button(late, 'Your seats').click();
    await button(late, 'Give up Mars').waitFor();
  });

  test('gives a line back that waited offline through a reload', async () => {
    hall().excuse(OFFLINE);
    const { begin, asAnn } = await stageRivals(hall());
    const room = await begin('chess', {});
    const page = await asAnn(room);
    const field = page.locator('.chat input.field');
    await field.fill('hello there');
    await cutLink(page);
    await field.press('Enter');
    // Ann's identity cannot be stored in a blank page.
    hall().excuse(/SecurityError/);
    await page.goto('about:blank');
    await page.context().setOffline(false);
    await page.goto(`/r/${room}`);
    expect(await field.inputValue()).toBe('hello there');
  });

  test('trusts the dice of someone who sat from two devices', async () => {
    const { ann, asAnn } = await stageRivals(hall());
    const room = await ann.create('heroes', { turnSeconds: 0 });
    const page = await asAnn(room);
    await button(page, 'Join Team A').click();
    await page.locator('[data-seat=a1][data-mine]').waitFor();
    await ann.must(room, { type: 'sit', seat: 'a2' });
    await ann.must(room, { type: 'start' });
    await confirm(page, 'Abort');
    await button(page, 'Check the dice').click();
    await page.getByText('The dice were fair.').waitFor();
    expect(await page.getByText('cannot be trusted').count()).toBe(0);
  });

  test('/watch stays with a viewer who is typing, and moves on afterwards', async () => {
    hall().excuse(OFFLINE);
    const { stage, pageOf } = await turnable();
    const first = await stage.chess();
    const page = await pageOf(await stage.player('Fan'), '/watch');
    await page.clock.install();
    const shown = () => page.getByRole('link', { name: 'Stay here' }).getAttribute('href');
    await page.locator('.chat input.field').fill('what a game');
    const second = await stage.chess();
    await first.white.must(first.room, { type: 'resign' });
    await stage.clock.advance(1000);
    for (let looks = 0; looks < 5; looks++) await page.waitForResponse('**/api/lively');
    expect(await shown()).toBe(`/r/${first.room}`);
    await page.locator('.chat input.field').fill('');
    await page.clock.fastForward(15_000);
    await expect.poll(shown).toBe(`/r/${second.room}`);
  });

  test('keeps its clocks and status true under a page translator', async () => {
    const { begin, move, asAnn } = await stageRivals(hall());
    const room = await begin('chess', RAPID);
    await move(room, 'e4 e5 Nf3');
    const page = await asAnn(room);
    await page.locator('.turn-status').waitFor();
    await page.evaluate(() => {
      for (const { firstChild: text } of document.querySelectorAll('.turn-status p, .seat-clock')) {
        text.before(Object.assign(document.createElement('font'), { textContent: 'traduit' }));
        text.remove();
      }
    });
    await move(room, 'Nc6');
    await expect.poll(() => page.locator('.turn-status p').textContent()).toBe('Your move');
    await expect.poll(() => page.locator('.seat-clock[data-running]').textContent()).toMatch(/^9:5\d$/);
  });

  test('comes back from a replay to the same place in the history, and from its end with a dialog still open', async () => {
    const { begin, move, ben, asAnn } = await stageRivals(hall());
    const rooms = [];
    for (let count = 0; count < 52; count++) {
      rooms.push(await begin('chess', { clock: { initialSeconds: 0, incrementSeconds: 30 } }));
      await move(rooms.at(-1), 'e4');
      if (count === 0) await ben.must(rooms[0], { type: 'offer', what: 'draw' });
      await ben.must(rooms.at(-1), { type: 'resign' });
    }
    const page = await asAnn(rooms[0], SMALL_PHONE);
    await page.goto('/history');
    const oldest = page.locator(`.past-game[href*="${rooms[0]}"]`);
    await page.locator('.past-game').first().waitFor();
    while ((await oldest.count()) === 0) {
      const shown = await page.locator('.past-game').count();
      await button(page, 'Show older games').click();
      await page.locator('.past-game').nth(shown).waitFor();
    }
    await oldest.click();
    await page.getByText('0 / 2').waitFor();
    expect(await page.locator('.seat-clock').allTextContents()).toEqual(['0:30', '0:30']);
    const way = await page.getByRole('link', { name: 'Leave the replay' }).boundingBox();
    const steps = await page.locator('.replay-steps').boundingBox();
    expect([way.x + way.width <= 320, way.y < steps.y + steps.height]).toEqual([true, true]);
    await button(page, 'Save the result').click();
    await page.evaluate(() => document.querySelector('[aria-label="To the end"]').click());
    await page.locator('.ending').waitFor();
    await button(page, 'Close').click();
    await page.getByRole('link', { name: 'Leave the replay' }).click();
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Replay');
    await page.goBack();
    await page.goBack();
    await expect.poll(() => oldest.evaluate((row) => row === document.activeElement)).toBe(true);
  });

  test('names a name’s limit, until the name is changed', async () => {
    hall().excuse(/413/);
    const page = await hall().newVisitor();
    await openTable(page);
    await page.locator('.name-button').click();
    await page.getByLabel('Your name', { exact: true }).fill('x'.repeat(40));
    await button(page, 'Save').click();
    const fault = page.getByText('at most 32 characters');
    await fault.waitFor();
    await page.getByLabel('Your name', { exact: true }).fill('Ada');
    await fault.waitFor({ state: 'detached' });
  });
});
