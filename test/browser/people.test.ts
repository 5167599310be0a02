import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { button, describeInBrowser, nameOf, openTable, PHONE } from './support.ts';
import { joinTeam, openTeamRoom } from './team-lobby.ts';

async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Write a message' }).fill(text);
  await page.keyboard.press('Enter');
}

describeInBrowser('people', (hall) => {
  test('a muted person stays muted after a reload, can be unmuted, and can be removed from their line', async () => {
    const host = await hall().newVisitor(PHONE);
    const guest = await hall().visit(await openTable(host));
    await say(guest, 'Boo');
    const name = await nameOf(guest);
    await button(host, name).click();
    await expectSound(host);
    await button(host, 'Mute').click();
    await host.reload();
    await button(host, 'Muted (1)').click();
    expect(await host.getByText('Boo').count()).toBe(0);
    await button(host, `Unmute ${name}`).click();
    await host.getByText('Boo').waitFor();

    await button(host, name).click();
    await button(host, `Remove ${name}`).click();
    await button(host, 'Remove for good').click();
    await guest.getByRole('alert').getByText('The host has removed you').waitFor();
    expect(await button(guest, 'Play as Black').count()).toBe(0);
  });

  test('the host removes someone from their seat, after being asked', async () => {
    const host = await hall().newVisitor(PHONE);
    const guest = await hall().visit(await openTeamRoom(host, 'Hero battle'), PHONE);
    await joinTeam(guest, 'Team B');
    const remove = button(host, `Remove ${await nameOf(guest)}`);
    await remove.click();
    await button(host, 'Cancel').click();
    await expectSound(host);
    await remove.click();
    await button(host, 'Remove for good').click();
    await guest.getByRole('alert').getByText('The host has removed you').waitFor();
    expect(await button(guest, 'Join Team B').isDisabled()).toBe(true);
    await expectSound(guest);
  });
});
