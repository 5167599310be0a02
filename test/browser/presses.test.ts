import { expect, test } from 'vitest';
import { register, Visitor } from '../support/visitor.ts';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import {
  button,
  clickMove,
  confirm,
  cutLink,
  describeInBrowser,
  expectMoves,
  MOVING,
  openTable,
  phone,
  SMALL_PHONE,
  square,
} from './support.ts';

const offer = (what) => ({ type: 'offer', what });
const chatField = (page) => page.locator('.chat input.field');
const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** Fails unless all of it is on the screen, with nothing on top of its middle. */
async function expectInView(locator) {
  await locator.waitFor();
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && element.contains(onTop);
  };
  await expect.poll(() => locator.evaluate(isInView), { timeout: 10_000 }).toBe(true);
}

describeInBrowser(
  'a press',
  (hall) => {
    async function chess(moves, options) {
      const rivals = await stageRivals(hall());
      const room = await rivals.begin('chess', {});
      await rivals.move(room, moves);
      const page = await rivals.asAnn(room, options);
      await expectMoves([page], moves);
      return { ...rivals, room, page };
    }

    test('on one offer’s Accept is not taken by another offer that arrives, or by one that is left', async () => {
      const { room, page, ben } = await chess('e4 e5');
      await ben.must(room, offer('takeback'));
      const aim = await centreOf(button(page, 'Accept'));
      await ben.must(room, offer('draw'));
      const draw = page.locator('.dock .notice', { hasText: 'draw' }).getByRole('button', { name: 'Accept' });
      const drawsPlace = await centreOf(draw);
      await expect.poll(() => page.locator('.dock [data-arming]').count()).toBe(0);
      await page.mouse.click(...aim);
      await expectMoves([page], 'e4');
      expect((await ben.state(room)).status).toBe('playing');

      await ben.act(room, 'black', { type: 'move', move: 'e5' });
      for (const what of ['takeback', 'draw']) await ben.must(room, offer(what));
      await draw.waitFor();
      await ben.must(room, { type: 'withdraw', what: 'takeback' });
      await page.getByText('The takeback request was withdrawn.').waitFor();
      expect((await centreOf(draw))[1]).toBeCloseTo(drawsPlace[1], -1);
    });

    test('that is doubled acts once: on a side, on Decline, and on a button that asks', async () => {
      const host = await hall().newVisitor();
      await openTable(host);
      await button(host, 'Switch to Black').dblclick({ delay: 120 });
      await button(host, 'Switch to White').waitFor();
      await button(host, 'Close the lobby').dblclick();
      await button(host, 'Close it').click();
      await host.getByText('This lobby is closed').waitFor();

      const { room, page, ben } = await chess('e4 e5');
      await ben.must(room, { type: 'resign' });
      await ben.must(room, offer('rematch'));
      await button(page, 'Decline').dblclick({ delay: 120 });
      await page.getByText('The rematch was declined.').waitFor();
      expect((await ben.state(room)).offers).toBeUndefined();
    });

    test('that is doubled in a battle neither picks a target nor plays a second turn', async () => {
      const { begin, act, asAnn, ann, ben } = await stageRivals(hall());
      const war = await begin('planets', { rules: 'original', turnSeconds: 0, visitors: false });
      const turn = async () => (await ben.state(war)).turn;
      const mayHeal = async () =>
        Object.values((await ann.ask('room:legal', { room: war })).actions)
          .flat()
          .some(({ type }) => type === 'heal');
      while (!(await mayHeal())) await act(war, (legal) => legal.find(({ type }) => type === 'attack'));
      const page = await asAnn(war, phone(375, 667));
      const before = await turn();
      const heal = page.locator('[data-action=heal]');
      await expectInView(heal);
      // A point of Heal that "any target" will cover.
      const first = await heal.boundingBox();
      await heal.press('Enter');
      const second = await page.locator('[data-action=unaimed]').boundingBox();
      await page.keyboard.press('Escape');
      await heal.waitFor();
      const middle = (start, size) =>
        (Math.max(first[start], second[start]) +
          Math.min(first[start] + first[size], second[start] + second[size])) /
        2;
      const [x, y] = [middle('x', 'width'), middle('y', 'height')];
      // With their times given, the two taps are 200 ms apart however slow the machine is.
      const touch = await page.context().newCDPSession(page);
      const start = Date.now() / 1000;
      for (const timestamp of [start, start + 0.2]) {
        await touch.send('Input.dispatchTouchEvent', {
          type: 'touchStart',
          touchPoints: [{ x, y }],
          timestamp,
        });
        await touch.send('Input.dispatchTouchEvent', {
          type: 'touchEnd',
          touchPoints: [],
          timestamp: timestamp + 0.05,
        });
        await page.locator('[data-action=unaimed]').waitFor();
      }
      expect(
        await page.evaluate(
          ([x, y]) => document.elementFromPoint(x, y).closest('button').dataset.action,
          [x, y],
        ),
      ).toBe('unaimed');
      await button(page, 'Back').click();
      expect(await turn()).toBe(before);

      await page.locator('[data-action=equip]').dblclick({ delay: 150 });
      await expect.poll(turn).toBe(before + 1);
      await page.locator('.action-bar[data-pending]').waitFor({ state: 'detached' });
      expect(await turn()).toBe(before + 1);
    });

    test('on Abort in a battle asks first, and everyone is told who it was', async () => {
      const { begin, asAnn, ben } = await stageRivals(hall());
      const room = await begin('heroes', { turnSeconds: 0 });
      const [page, spectator] = [await asAnn(room), await hall().visit(`/r/${room}`)];
      await button(page, 'Abort').click();
      await button(page, 'Keep fighting').click();
      expect((await ben.state(room)).status).toBe('playing');
      await confirm(page, 'Abort');
      await spectator.locator('.ending').getByText('Ann called the game off.').waitFor();
    });

    test('that would abort does not resign instead, once both sides have moved', async () => {
      const { room, page, move, ben } = await chess('e4');
      await button(page, 'Abort').click();
      await page.getByRole('dialog').waitFor();
      await move(room, 'e5');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await button(page, 'Takeback').click();
      await expect.poll(() => ben.state(room)).toHaveProperty('offers');
      await ben.must(room, { type: 'accept', what: 'takeback' });
      await expectMoves([page], '');
      // Both have moved, though no move stands.
      await button(page, 'Resign').waitFor();
      await page.locator('.captions').getByText('The last 2 moves were taken back.').waitFor();
    });

    test('that would only vote does not end the game instead, once the team-mate has voted', async () => {
      const { ann, ben, act, asAnn } = await stageRivals(hall());
      const room = await ann.create('heroes', { turnSeconds: 0 });
      for (const [player, seat] of [
        [ann, 'a1'],
        [ben, 'a2'],
      ]) {
        await player.join(room);
        await player.must(room, { type: 'sit', seat });
      }
      await ann.must(room, { type: 'start' });
      while ((await ann.state(room)).acted.length < 2) {
        const { seats, toAct } = await ann.state(room);
        if (seats[toAct[0]].player) await act(room, () => undefined);
        else await expect.poll(async () => (await ann.state(room)).toAct).not.toEqual(toAct);
      }
      const page = await asAnn(room);
      await button(page, 'Resign').click();
      await page.getByRole('dialog').getByText('Only your team sees your vote.').waitFor();
      await ben.must(room, { type: 'resign' });
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    });

    test('while the link is down is not sent later', async () => {
      hall().excuse(/WebSocket|ERR_|Failed to load/);
      const { room, page, ben } = await chess('e4 e5');
      const mend = await cutLink(page);
      await button(page, 'Offer draw').click();
      await page.getByText('There is no connection, so that was not sent.').waitFor();
      await mend();
      await clickMove(page, 'g1f3');
      await expectMoves([page], 'e4 e5 Nf3');
      expect((await ben.state(room)).offers).toBeUndefined();
    });

    test('a premove is dropped by Escape, by looking back, and with the link', async () => {
      hall().excuse(/WebSocket|ERR_|Failed to load/);
      const { room, page, move } = await chess('e4');
      const premove = async () => {
        await clickMove(page, 'd1h5');
        await page.getByText('Premove set').waitFor();
      };
      await premove();
      await page.evaluate(() => document.activeElement.blur());
      await page.keyboard.press('Escape');
      await page.getByText('Black to move', { exact: true }).waitFor();

      await premove();
      await button(page, 'Previous move').click();
      await page.getByText('Your premove was not played.').waitFor();
      await button(page, 'Back to the game').click();

      await premove();
      const mend = await cutLink(page);
      await move(room, 'e5 a3 a6 b3 b6');
      await mend();
      await expectMoves([page], 'e4 e5 a3 a6 b3 b6');
      await page.getByText('Your move', { exact: true }).first().waitFor();
      expect(await square(page, 'd1').getAttribute('data-piece')).toBe('white queen');
    });

    test('typing goes on through the start and into a rematch, for the same readers', async () => {
      const { ann, ben, asAnn } = await stageRivals(hall());
      const room = await ben.create('heroes', { turnSeconds: 0 });
      await ben.join(room);
      await ann.must(room, { type: 'sit', seat: 'a1' });
      await ben.must(room, { type: 'sit', seat: 'b1' });
      const page = await asAnn(room);
      await page.getByRole('radio', { name: 'Team A' }).check();
      await chatField(page).click();
      await page.keyboard.type('take the');
      const { v } = await ben.must(room, { type: 'start' });
      await page.locator('.battle').waitFor();
      await page.keyboard.type(' hulk now\nand then');
      await page.locator('.chat-line[data-channel=team]', { hasText: 'take the hulk now' }).waitFor();
      expect([(await ben.ask('room:version', { room })).v, ben.all('room:chat')]).toEqual([v, []]);

      await ben.must(room, { type: 'abort' });
      await ben.must(room, offer('rematch'));
      await page.getByText('A rematch is open. Your seat is kept').waitFor();
      await page.getByRole('link', { name: 'Join', exact: true }).click();
      await page.locator('[data-seat=a1][data-mine]').waitFor();
      expect(await chatField(page).inputValue()).toBe('and then');
      await page.reload();
      expect(await chatField(page).inputValue()).toBe('and then');
    });

    test('a line for the spectators is held when the game ends under it', async () => {
      const { begin, ben } = await stageRivals(hall());
      const room = await begin('chess', {});
      const fan = await hall().visit(`/r/${room}`);
      await chatField(fan).click();
      await fan.keyboard.type('Ben is');
      await ben.must(room, { type: 'resign' });
      await fan.getByText('Now everyone would read it.').waitFor();
      await fan.keyboard.type(' hopeless\n');
      expect(await chatField(fan).inputValue()).toBe('Ben is hopeless');
      await button(fan, 'Send anyway').click();
      await expect.poll(() => ben.all('room:chat')).toMatchObject([{ channel: 'all' }]);
    });

    test.each([
      [320, 568],
      [375, 553],
      [768, 954],
    ])(
      'at %i×%i, offers, the result and a chat line are in view, clear of the board',
      async (width, height) => {
        hall().excuse(/WebSocket|ERR_|Failed to load/);
        const { room, page, ben } = await chess('e4 e5', phone(width, height));
        await ben.must(room, offer('draw'));
        await expectInView(button(page, 'Accept'));
        await expectInView(page.locator('.player-bar[data-side=white] strong').first());
        await expectSound(page);
        await button(page, 'Decline').click();
        await ben.must(room, { type: 'chat', channel: 'all', text: 'good luck' });
        await expectInView(page.locator('.dock').getByText('Ben: good luck'));
        await button(page, 'Show').click();
        await expectInView(page.locator('.chat-line'));
        await page.locator('.dock .sign').waitFor({ state: 'detached' });
        await page.evaluate(() => scrollTo(0, 0));
        await ben.must(room, { type: 'resign' });
        await expectInView(
          width === 320 ? page.locator('.ending-verdict h2') : page.locator('.dock').getByText('White wins.'),
        );
        await cutLink(page);
        await expectInView(page.getByRole('link', { name: 'Turnhall' }));
      },
    );

    test('on a small phone, a team-mate’s vote and a latecomer’s request are in view, and move nothing', async () => {
      const { ann, ben, asAnn } = await stageRivals(hall());
      const { url } = hall().server;
      const [mate, late] = await Promise.all(
        ['Cy', 'Di'].map(async (name) => new Visitor(url, await register(url, name)).connected()),
      );
      const room = await ann.create('planets', { turnSeconds: 0 });
      for (const [player, seat] of [
        [ann, 'earth'],
        [mate, 'mars'],
        [ben, 'jupiter'],
      ]) {
        await player.join(room);
        await player.must(room, { type: 'sit', seat });
      }
      await ann.must(room, { type: 'bot', seat: 'venus' });
      await ann.must(room, { type: 'start' });
      const page = await asAnn(room, SMALL_PHONE);
      const scene = await page.locator('.battle-scene').boundingBox();
      await mate.must(room, { type: 'resign' });
      await late.join(room);
      await late.must(room, { type: 'sit', seat: 'venus' });
      for (const name of ['Play on', 'Let them in']) await expectInView(button(page, name));
      await expectInView(page.locator('.battle-controls'));
      expect(await page.locator('.battle-scene').boundingBox()).toEqual(scene);
      await expectSound(page);
      await confirm(page, 'Agree', 'Resign');
      await page.locator('.ending').waitFor();
      for (const each of [mate, late]) each.close();
    });
  },
  { device: MOVING },
);
