import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { describeInBrowser, PHONE } from './support.ts';

const LOOKS = [
  ['planets', 'light', 'en-GB'],
  ['heroes', 'dark', 'ko-KR'],
] as const;

describeInBrowser('a battle’s notices', (hall) => {
  test.each(LOOKS)('of a stand-in are sound in %s: %s, %s', async (game, colorScheme, locale) => {
    const rivals = await stageRivals(hall());
    const options = { ...PHONE, colorScheme, locale } as const;
    const [player, spectator] = [await hall().newVisitor(options), await hall().newVisitor(options)];
    await rivals.beAnn(player);
    const room = await rivals.begin(game, { turnSeconds: 0 });
    for (const page of [player, spectator]) await page.goto(`/r/${room}`);
    await player.locator('.battle').waitFor();
    await rivals.ann.must(room, { type: 'cover' });
    await player.locator('.seat-status button:focus').waitFor();
    await spectator.locator('.battle-desk > .notice').waitFor();
    // The bot stops at Ben's turn.
    await expect
      .poll(async () => {
        const { seats, toAct } = await rivals.ben.state(room);
        return seats[toAct[0]].bot;
      })
      .toBeUndefined();
    for (const page of [player, spectator]) {
      await page.locator(':is(.arena-marks, .solar-marks) > *').first().waitFor({ state: 'detached' });
      await expectSound(page);
    }
  });

  test.each(LOOKS)(
    'of another game keep clear of the turn in %s: %s, %s',
    async (game, colorScheme, locale) => {
      const rivals = await stageRivals(hall());
      await rivals.begin('chess', { turnDays: 3 });
      const room = await rivals.begin(game, { turnDays: 3 });
      while ((await rivals.toAct(room)).rival === rivals.ann) await rivals.act(room, () => undefined);
      const page = await rivals.asAnn(room, { ...PHONE, colorScheme, locale });
      const offer = await page.locator('.dock .offer:has(a[href*="/r/"])').boundingBox();
      expect(offer.y + offer.height).toBeLessThanOrEqual((await page.locator('.turn-bar').boundingBox()).y);
    },
  );

  test.each(LOOKS)('of a resignation are sound in %s: %s, %s', async (game, colorScheme, locale) => {
    const rivals = await stageRivals(hall());
    const page = await hall().newVisitor({ ...PHONE, colorScheme, locale });
    await rivals.beAnn(page);
    const room = await rivals.begin(game, { turnSeconds: 0 });
    for (const _team of ['first', 'second']) await rivals.act(room, () => undefined);
    await page.goto(`/r/${room}`);
    await page.locator('.battle-desk > button').last().click();
    await page.getByRole('dialog').waitFor();
    await expectSound(page);
    await page.locator('dialog .danger').click();
    await page.locator('.battle-ending:focus').waitFor();
    await expectSound(page);
  });
});
