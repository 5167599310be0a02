import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { button, describeInBrowser, identityOf, nameOf, openTable, PHONE } from './support.ts';
import { joinTeam, openTeamRoom } from './team-lobby.ts';

const SMALL = { ...PHONE, reducedMotion: 'reduce' } as const;

async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Write a message' }).fill(text);
  await page.keyboard.press('Enter');
}

async function openPlayerPage(page: Page) {
  await page.getByRole('button', { name: 'change your name' }).click();
  await page.getByRole('link', { name: 'Use this player on another device' }).click();
}

describeInBrowser('people', (hall) => {
  test('a muted person stays muted after a reload, can be unmuted, and can be removed from their line', async () => {
    const host = await hall().newVisitor(SMALL);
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
    const host = await hall().newVisitor(SMALL);
    const guest = await hall().visit(await openTeamRoom(host, 'Hero battle'), SMALL);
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

  test('a link carries a player to another device once, and only on the press', async () => {
    const first = await hall().visit('/', SMALL);
    await openPlayerPage(first);
    await button(first, 'Make a link').click();
    const { pathname, hash } = new URL(
      await first.getByRole('textbox', { name: 'Link for your' }).inputValue(),
    );
    await expectSound(first);
    const [second, third] = [await hall().visit(pathname + hash, SMALL), await hall().visit(pathname + hash)];
    for (const page of [second, third]) await button(page, 'Replace the player here').waitFor();
    expect(new URL(second.url()).hash).toBe('');
    await expectSound(second);
    await button(second, 'Replace the player here').click();
    await second.getByRole('heading', { name: 'Pull up a chair.' }).waitFor();
    expect((await identityOf(second)).player).toEqual((await identityOf(first)).player);

    hall().excuse(/status of 404/);
    await button(third, 'Replace the player here').click();
    await third.getByRole('alert').getByText('This link has been used').waitFor();
  });

  test('a deleted player is gone from the server, and the page starts afresh', async () => {
    const page = await hall().visit('/', SMALL);
    await openPlayerPage(page);
    const { player, token } = await identityOf(page);
    await button(page, 'Delete my player…').click();
    await page.getByText('What stays:').waitFor();
    await expectSound(page);
    await button(page, 'Delete for good').click();
    await page.getByRole('heading', { name: 'Pull up a chair.' }).waitFor();
    expect((await identityOf(page)).player.id).not.toBe(player.id);
    const me = await page.request.get('/api/players/me', { headers: { Authorization: `Bearer ${token}` } });
    expect(me.status()).toBe(401);
  });
});
