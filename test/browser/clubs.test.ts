import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openClub } from '../support/club.ts';
import { expectSoundInBothThemes } from './soundness.ts';
import { button, clickMove, confirm, describeInBrowser, PHONE, playOut, SMALL_PHONE } from './support.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });

describeInBrowser('a club', (hall) => {
  /** A club that programs have set up. `as` opens a page of one of its people. */
  async function stageClub(...names) {
    const setting = await openClub(hall().server, ...names);
    onTestFinished(() => {
      for (const each of [setting.organiser, ...setting.people]) each.close();
    });
    const as = ({ identity }, path, options) => hall().visitAs(identity, path, options);
    return { ...setting, as, path: `/c/${setting.club}` };
  }

  test('an organiser and six members play two rounds, one changes device by card, and the ladder and exports follow', async () => {
    const teacher = await hall().visit('/');
    await link(teacher, 'Start a club').click();
    await teacher.getByLabel('The club’s name').fill('Class 5b');
    await teacher.getByLabel('Your name in the club').fill('Ms Kim');
    await button(teacher, 'Start the club').click();
    await teacher.getByRole('img', { name: 'QR code of the invitation link' }).waitFor();
    const url = teacher.url();

    await link(teacher, 'Members').click();
    const list = teacher.getByLabel('Paste a column');
    await list.fill('No.\tName\n1\t김민준\n\n2\tAda\n3\tada\n');
    await teacher.getByRole('alert').getByText('“ada” is in the list twice.').waitFor();
    await list.fill('1. 김민준, 2. Ada\n\n3) Ben');
    await button(teacher, 'Add 3 members').click();
    await confirm(teacher, 'Cards for all members (3)', 'Make the cards');
    await button(teacher, 'Print').waitFor();
    const [names, codes] = await Promise.all(
      ['strong', 'code'].map((part) => teacher.locator(`.club-card ${part}`).allTextContents()),
    );
    await button(teacher, 'Done').click();
    await link(teacher, 'Back to the club').click();

    const pupils = {};
    for (const [index, name] of [...names, 'Cy', 'Di', 'Eve'].entries()) {
      const page = await hall().visit(index === 0 ? `${url}#${codes[0]}` : url, index % 2 ? {} : PHONE);
      pupils[name] = page;
      if (index === 0) await button(page, `Enter as ${name}`).click();
      else {
        if (codes[index]) await button(page, 'I have a card').click();
        await region(page, 'Enter this club')
          .getByRole('textbox')
          .fill(codes[index]?.toLowerCase() ?? name);
        await button(page, 'Enter').click();
      }
      await region(page, 'Enter this club').waitFor({ state: 'detached' });
    }
    const wall = await hall().visit(`${url}/wall`);

    /** One press, and every page goes to its table by itself. */
    async function pairUp() {
      await teacher.getByText('6 people are here and free.').waitFor();
      await button(teacher, 'Pair everyone').click();
      for (const page of Object.values(pupils)) await button(page, 'Offer draw').waitFor();
      const { state } = await (await fetch(url.replace('/c/', '/api/clubs/'))).json();
      return Object.values(state.tables).map(({ teams }) =>
        [teams.white, teams.black].map(([id]) => state.members[id].name),
      );
    }
    const play = ([white, black], moves) => playOut({ white: pupils[white], black: pupils[black] }, moves);

    const first = await pairUp();
    for (const pair of first) await play(pair, 'f2f3 e7e5');
    await expect.poll(() => wall.locator('.wall-board[data-turn="3"] svg').count()).toBe(3 * 32);
    const [mover] = first[0];
    await button(teacher, `Manage ${mover}`).click();
    await button(teacher, 'Make a new card').click();
    const { hash } = new URL(
      await teacher.getByRole('textbox', { name: `Link of ${mover}’s card` }).inputValue(),
    );
    await teacher.keyboard.press('Escape');
    const old = pupils[mover];
    pupils[mover] = await hall().visit(url + hash, PHONE);
    await button(pupils[mover], `Enter as ${mover}`).click();
    await pupils[mover].getByRole('grid').waitFor();
    await old.getByText('Only members of the club can write here.').waitFor();
    await old.context().close();
    for (const pair of first) await play(pair, 'g2g4 d8h4');
    // Some go back, and the others are fetched from the ending.
    for (const [, winner] of first) await link(pupils[winner], 'Back to the club').click();
    await expect.poll(() => region(teacher, 'Ladder').getByRole('row').count()).toBe(7);

    const second = await pairUp();
    expect(new Set([...first, ...second].map((pair) => pair.toSorted().join())).size).toBe(6);
    await play(second[0], 'f2f3 e7e5 g2g4 d8h4');
    await play(second[1], 'e2e4 e7e5');
    await confirm(pupils[second[1][1]], 'Resign');
    await button(teacher, `Decide: ${second[2].join(' vs ')}`).click();
    await teacher.getByRole('radio', { name: 'Draw' }).check();
    await button(teacher, 'End the game').click();
    await pupils[second[2][0]]
      .locator('.ending')
      .getByText('Ms Kim, an organiser, ended the game.')
      .waitFor();

    await expect.poll(() => region(teacher, 'Results').getByRole('listitem').count()).toBe(6);
    const records = () => region(teacher, 'Ladder').locator('tbody td:last-child').allTextContents();
    await expect
      .poll(async () =>
        (await records()).map((text) => text.split('–').reduce((sum, each) => sum + Number(each), 0)),
      )
      .toEqual(Array(6).fill(2));
    async function download(name) {
      const [file] = await Promise.all([teacher.waitForEvent('download'), link(teacher, name).click()]);
      return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
    }
    const [[csvName, csv], [, pgn]] = [await download('Results (CSV)'), await download('Chess games (PGN)')];
    expect([csvName, csv.trim().split('\r\n').length, csv.match(/김민준/g).length]).toEqual([
      'Class-5b.csv',
      7,
      2,
    ]);
    expect(pgn.match(/\[Event "Class 5b"\]/g)).toHaveLength(6);
    await region(teacher, 'Ladder').getByRole('link', { name: mover }).click();
    await teacher.getByRole('img', { name: /^Rating after each game, from 1500/ }).waitFor();
    await expect.poll(() => region(teacher, 'Results').getByRole('listitem').count()).toBe(2);
    await pupils[mover].goto('/');
    await region(pupils[mover], 'Your clubs').getByText('Class 5b').waitFor();
  }, 400_000);

  test('a challenge is asked and not imposed, can be declined, and can be a slow game', async () => {
    const { people, as, path } = await stageClub('Ada', 'Ben');
    const [ada, ben] = [await as(people[0], path, PHONE), await as(people[1], '/')];
    async function challenge() {
      await ada.goto(`${path}/members`);
      await button(ada, 'Challenge Ben').click();
      await button(ada, 'Change the options').click();
      await ada.getByRole('radio', { name: /Days$/ }).check();
      await button(ada, 'Use these options').click();
      await button(ada, 'Send the challenge').click();
      await ben.getByText('You have been challenged').waitFor();
      await link(ben, 'Go there').click();
      await ben.getByRole('heading', { name: 'Ada challenges you' }).waitFor();
    }
    await challenge();
    await button(ben, 'Decline').click();
    await ada
      .getByRole('main')
      .getByRole('paragraph')
      .getByText('Ben called the game off.')
      .first()
      .waitFor();
    await link(ben, 'Back to the club').click();
    await challenge();
    await button(ben, 'Accept').click();
    for (const page of [ada, ben]) await page.getByRole('timer').getByText('2 d 23 h').waitFor();
  });

  test('someone who is playing or typing is called to a new table, and not taken there', async () => {
    const { organiser, people, chess, as } = await stageClub('Ada', 'Ben', 'Cy', 'Di');
    const [ada, ben, cy, di] = people;
    const room = await chess(ada, ben);
    const [playing, typing, idle] = [
      await as(ada, `/r/${room}`),
      await as(cy, `/r/${room}`),
      await as(di, `/r/${room}`),
    ];
    await typing.getByRole('textbox', { name: 'Write a message' }).fill('half a sent');
    for (const page of [playing, idle]) await page.getByRole('grid').waitFor();
    await organiser.order({
      type: 'table',
      game: 'heroes',
      teams: { a: [ada.member, cy.member], b: [di.member] },
    });
    await idle.getByRole('heading', { name: 'Waiting for everyone to sit' }).waitFor();
    for (const page of [playing, typing]) {
      await page.getByText('A seat is waiting for you').waitFor();
      expect(page.url()).toContain(room);
    }
    await clickMove(playing, 'g1f3');
    for (const page of [playing, typing]) await link(page, 'Go there').click();
    await idle.locator('.battle').waitFor();
  });

  test('an insult is stopped from its own line, and both rooms and people see by whom', async () => {
    const { organiser, people, chess, as } = await stageClub('Ada', 'Ben');
    const room = await chess(...people);
    const [teacher, ada, ben] = await Promise.all(
      [organiser, ...people].map((each) => as(each, `/r/${room}`)),
    );
    await ada.getByRole('textbox', { name: 'Write a message' }).fill('you smell');
    await ada.keyboard.press('Enter');
    await ben.getByRole('log').getByText('you smell').waitFor();
    await teacher.getByRole('log').getByRole('button', { name: 'Ada' }).click();
    await button(teacher, 'Silence Ada in the club').click();
    await ada.getByText('Ms Kim has silenced you in this club.').waitFor();
    await ben.getByRole('log').getByText('you smell').waitFor({ state: 'detached' });
    await organiser.order({ type: 'settings', chat: false });
    await ben.getByText('Ms Kim has switched chat off.').waitFor();
  });

  test('the wall of an organiser who is playing is sent none of their team’s secrets', async () => {
    const { organiser, people, seat, as, path } = await stageClub('Ada');
    const room = await seat('heroes', { a: [organiser], b: people });
    const wall = await as(organiser, '/');
    const frames = [];
    wall.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
    );
    await wall.goto(`${path}/wall`);
    await wall.locator('.wall-board[data-turn="1"]').waitFor();
    while (!organiser.rooms[room].events.some(({ only }) => only === 'a')) {
      const { toAct, seats } = await organiser.state(room);
      const player = seats[toAct[0]].team === 'a' ? organiser : people[0];
      const actions = (await player.ask('room:legal', { room })).actions[toAct[0]];
      await player.act(room, toAct[0], actions.find(({ type }) => type === 'guard') ?? actions[0]);
    }
    await wall.locator(`.wall-board[data-turn="${(await organiser.state(room)).turn}"]`).waitFor();
    expect([frames.join().includes('room:update'), frames.join().includes('"only"')]).toEqual([true, false]);
  });

  test.each(['en-GB', 'ko-KR'])(
    'every screen passes axe at 320 px, in %s and both themes',
    async (locale) => {
      const { organiser, people, chess, seat, state, as, path } = await stageClub(
        'W'.repeat(32),
        '김민준',
        'Cy',
        'Di',
      );
      const [ada, ben, cy, di] = people;
      await ben.must(await chess(ada, ben), { type: 'resign' });
      await ada.must(await seat('heroes', { a: [ada], b: [ben] }), { type: 'resign' });
      await seat('planets', { terrestrial: [ada, ben], jovian: [cy] });
      await chess(cy, di);
      await organiser.order({ type: 'announce', text: 'Round two at seven.' });
      const { members } = await organiser.order({ type: 'add', names: ['Late'] });
      const { card } = await organiser.order({ type: 'card', member: members[0] });
      const { room } = await di.order({
        type: 'table',
        game: 'chess',
        teams: { white: ['m1'], black: [di.member] },
      });
      await expect.poll(async () => Object.keys((await state()).recent)).toHaveLength(2);
      const options = { ...SMALL_PHONE, locale };
      const page = await as(organiser, '/', options);

      async function check(selector, on = page) {
        await on.locator(selector).first().waitFor();
        await expectSoundInBothThemes(on);
      }
      async function checkDialog(opener) {
        await opener.click();
        await check('dialog[open] .button');
        await page.keyboard.press('Escape');
      }
      await check('.own-clubs');
      await page.goto('/new-club');
      await check('form');
      await page.goto(path);
      await page.locator('.club-options strong:not(:empty)').waitFor();
      await check('.club-ladder');
      await checkDialog(page.locator('.club-top button').first());
      await checkDialog(page.locator('.club-top button').last());
      await checkDialog(page.locator('.club-options button'));
      await checkDialog(page.locator('.club-section:has(.club-options) .club-buttons button').last());
      await checkDialog(page.locator('.club-row > button').last());
      await page.goto(`/r/${room}`);
      await check('.reserved-lobby');
      await page.goto(`${path}/wall`);
      await check('.wall-board .line-up');
      await page.goto(`${path}/members/${ada.member}`);
      await check('.rating-graph');
      await page.goto(`${path}/members`);
      await page.locator('textarea').fill('Lovelace, Ada\nHopper, Grace');
      await page.getByRole('radio').first().check();
      await check('.name-preview');
      await checkDialog(page.locator('.club-row button').first());
      await checkDialog(page.locator('.club-row button').last());
      await check('.club-section', await hall().visit(`${path}#${card}`, options));
      await check('.club-section form', await hall().visit(path, options));
      await page.locator('.club-section > .club-buttons > button').last().click();
      await page.locator('dialog .danger').click();
      await check('.card-sheet');
    },
  );
});
