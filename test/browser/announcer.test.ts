import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { fakeSpeech, finishSpeaking, loadVoices, spoken, spokenTexts } from './speech.ts';
import { stageRivals } from './staging.ts';
import { button, describeInBrowser, PHONE, square } from './support.ts';

const caption = (page: Page, text: string) => page.locator('.caption', { hasText: text }).waitFor();

describeInBrowser('the announcer', (hall) => {
  test('prefers the reader’s default voice to their accent', async () => {
    const { begin, move } = await stageRivals(hall());
    const room = await begin('chess', {});
    const page = await hall().newVisitor();
    await fakeSpeech(page, { voices: ['en-GB', 'en-IE'], defaultVoice: 'en-IE' });
    await page.goto(`/r/${room}`);
    await page.getByRole('heading', { name: 'Chess' }).click();
    await move(room, 'e4');
    await expect.poll(() => spoken(page)).toMatchObject([{ lang: 'en-IE' }]);
  });

  test('waits for a voice, speaks the reader’s language, reads no history, and remembers its switch', async () => {
    const { begin, move } = await stageRivals(hall());
    const room = await begin('chess', {});
    await move(room, 'e4');
    const page = await hall().newVisitor();
    await fakeSpeech(page, { voices: [] });
    await page.goto(`/r/${room}`);
    const toggle = page.getByRole('switch');
    await toggle.click();
    await page.locator('.toast', { hasText: 'This device has no English voice' }).waitFor();
    await move(room, 'e5');
    await caption(page, 'Black pawn from e7 to e5.');

    await loadVoices(page, ['ko-KR', 'en-US', 'en-GB']);
    await move(room, 'Nf3');
    await caption(page, 'knight');
    await button(page, '한국어').click();
    await caption(page, '나이트');
    await move(room, 'd6');
    await caption(page, 'd6');
    expect(await spoken(page)).toEqual([
      { text: 'White knight from g1 to f3.', lang: 'en-GB' },
      { text: expect.stringContaining('폰'), lang: 'ko-KR' },
    ]);

    await toggle.click();
    await page.reload();
    await square(page, 'e4').click();
    await loadVoices(page, ['ko-KR']);
    await move(room, 'd4');
    await caption(page, 'd4');
    expect(await toggle.getAttribute('aria-checked')).toBe('false');
    await toggle.click();
    await move(room, 'h6');
    await caption(page, 'h6');
    expect(await spokenTexts(page)).toEqual([expect.stringContaining('h6')]);
  });

  test('keeps up with a fast war, and still says the result', async () => {
    const { ben, begin, act } = await stageRivals(hall());
    const room = await begin('planets', { rules: 'original', turnSeconds: 0, visitors: false });
    const page = await hall().newVisitor();
    await fakeSpeech(page, { isSlow: true });
    await page.goto(`/r/${room}`);
    await page.getByRole('heading', { level: 1, name: 'Planet war' }).click();
    for (let turn = 0; turn < 8; turn += 1)
      await act(room, (legal) => legal.find(({ type }) => type === 'attack'));
    await ben.must(room, { type: 'resign' });
    await caption(page, 'wins');
    expect((await spokenTexts(page)).at(-1)).toMatch(/wins.*resigned/);
    const said = await spokenTexts(page);
    await finishSpeaking(page);
    expect(await spokenTexts(page)).toEqual(said);
    expect(said.length).toBeGreaterThan(1);
    expect(said.length).toBeLessThan(8);
  });
});

describeInBrowser('saving a game', (hall) => {
  async function save(page: Page, label: string, format: string): Promise<string> {
    await button(page, label).click();
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: format }).click();
    const file = await download;
    expect(file.suggestedFilename()).toMatch(new RegExp(`^turnhall-chess-.*\\.${format}$`));
    return readFile(await file.path(), 'utf8');
  }

  test('works while it runs and at its end, in the reader’s language', async () => {
    const { begin, move } = await stageRivals(hall());
    const room = await begin('chess', {});
    await move(room, 'f3 e5');
    const page = await hall().visit(`/r/${room}`, PHONE);
    expect(await save(page, 'Save the game', 'pgn')).toContain('1. f3 e5 *');
    await page.keyboard.press('Escape');
    await move(room, 'g4 Qh4');
    await button(page, '한국어').click();
    expect(await save(page, '결과 저장', 'txt')).toContain('체크메이트');
    await expectSound(page);
  });
});
