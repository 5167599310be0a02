import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, describeInBrowser, PHONE } from './support.ts';

describeInBrowser('checking the dice', (hall) => {
  test('passes a true record, fails a changed one, and owns up to not having seen the commitment', async () => {
    const rivals = await stageRivals(hall());
    const room = await rivals.begin('heroes', { turnSeconds: 0 });
    for (let turn = 0; turn < 8; turn += 1) await rivals.act(room, () => undefined);
    await rivals.ben.must(room, { type: 'resign' });
    const { fairness } = await rivals.ann.state(room);
    const page = await hall().visit(`/r/${room}`, PHONE);
    await button(page, 'Check the dice').waitFor();
    await expectSound(page);
    await button(page, 'Check the dice').click();
    await page.getByText('The dice were fair.').waitFor();
    await page.getByText('did not see the commitment before the game').waitFor();
    expect(await page.locator('.dice-figures dd').allTextContents()).toEqual([
      fairness.commitment,
      fairness.seed,
    ]);
    await expectSound(page);
    await page.keyboard.press('Escape');

    await page.route('**/export?format=json', async (route) => {
      const record = await (await route.fetch()).json();
      record.steps.at(-2).events.pop();
      await route.fulfill({ json: record });
    });
    await button(page, 'Check the dice').click();
    await page.getByText('The check failed').waitFor();
    await page.getByText('The record differs from the rules at step').waitFor();
  });
});
