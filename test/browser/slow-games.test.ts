import { expect, test } from 'vitest';
import { expectBattleInView, expectSound } from './soundness.ts';
import { button, clickMove, describeInBrowser, expectMoves, SMALL_PHONE } from './support.ts';
import { chooseOptions, joinTeam, openTeamRoom, startWar } from './team-lobby.ts';

describeInBrowser('a slow game', (hall) => {
  test('of chess is set up with its days, and goes on while the two are never there together', async () => {
    const host = await hall().visit('/', SMALL_PHONE);
    await button(host, 'New game: Chess').click();
    for (const name of ['White', /Days$/, '5 days']) await host.getByRole('radio', { name }).check();
    await expectSound(host);
    await button(host, 'Open the table').click();
    await host.getByText('5 days a turn').first().waitFor();
    const url = host.url();
    await host.goto('/');

    const friend = await hall().visit(url, SMALL_PHONE);
    await button(friend, 'Play as Black').click();
    await friend.getByRole('timer').getByText('4 d 23 h').waitFor();
    await expectSound(friend);
    await friend.goto('/');

    await host.goto(url);
    await clickMove(host, 'e2e4');
    await expectMoves([host], 'e4');
    expect(await host.getByRole('timer').getAttribute('aria-label')).toContain('Black');
  });

  test('of a battle is chosen in its lobby, and shows its deadline in days and hours', async () => {
    const host = await hall().newVisitor(SMALL_PHONE);
    await openTeamRoom(host, 'Planet war');
    await chooseOptions(host, 'Balanced', 'Days');
    await host.getByText('Balanced rules · 3 days a turn').first().waitFor();
    await joinTeam(host, 'Terrestrial');
    await startWar(host);
    await host.locator('.turn-bar[data-mine]').getByText('2 d 23 h').waitFor();
    await expectBattleInView(host);
  });
});
