import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, describeInBrowser, expectMoves, PHONE, playOut } from './support.ts';

describeInBrowser(
  'the chat',
  (hall) => {
    test.each([
      ['the limit', 'x'.repeat(401)],
      ['a request may be', 'x'.repeat(20_000)],
      ['the server will read', 'x'.repeat(300_000)],
      ['the server will read, in bytes only', '가'.repeat(100_000)],
    ])('a line longer than %s is refused once, and stays in the field', async (_, text) => {
      const table = await hall().startGame();
      const { white, black } = table;
      let redials = 0;
      white.on('websocket', () => redials++);
      const field = white.getByLabel('Write a message');
      await field.fill(text);
      await field.press('Enter');
      await white.locator('.toast').waitFor();
      expect(await white.locator('.toast').allTextContents()).toEqual([
        'A message can have at most 400 characters. Please shorten it.',
      ]);
      expect((await field.inputValue()) === text).toBe(true);

      await field.fill('Shorter');
      await field.press('Enter');
      await black.getByRole('log', { name: 'Chat' }).getByText('Shorter').waitFor();
      await playOut(table, 'e2e4');
      await expectMoves([white, black], 'e4');
      expect(redials).toBe(0);
    });

    test.each(['chess', 'planets'])('of %s is closed to someone who comes after the game', async (game) => {
      const { ann, begin, beAnn } = await stageRivals(hall());
      const room = await begin(game, {});
      await ann.must(room, { type: 'chat', channel: 'all', text: 'Meet at six' });
      await ann.must(room, { type: 'resign' });

      const stranger = await hall().visit(`/r/${room}`, PHONE);
      await stranger.getByText('Only those who were here during it can read this chat').waitFor();
      expect(await stranger.getByLabel('Write a message').count()).toBe(0);
      expect(await stranger.getByText('Meet at six').count()).toBe(0);
      await expectSound(stranger);
      await button(stranger, '한국어').click();
      await stranger.getByText('이 방에 있던 사람만 채팅을 읽고 쓸 수 있어요').waitFor();

      const player = await hall().newVisitor();
      await beAnn(player);
      await player.goto(`/r/${room}`);
      await player.getByText('Meet at six').waitFor();
      await player.getByLabel('Write a message').waitFor();
    });
  },
  { env: { MAX_CHAT_LENGTH: '400' } },
);
