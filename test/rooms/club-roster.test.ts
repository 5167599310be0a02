import { clubCommandSchema } from '@turnhall/shared/protocol/schemas';
import { describe, expect, test } from 'vitest';
import { inClub, openClub } from '../support/club.ts';
import { openStage, refusal } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const reasonOf = async (answer) => (await answer).error?.reason ?? 'ok';

describe('who may send what', () => {
  const ROLES = ['stranger', 'removed member', 'organiser of another club', 'member', 'organiser'];
  const OUTSIDERS = Array(3).fill('not-member');
  const ORGANISERS = [...OUTSIDERS, 'not-organiser', 'ok'];
  const chess = (white, black) => ({
    type: 'table',
    game: 'chess',
    teams: { white: [white], black: [black] },
  });
  /** m2 is the member who sends, m3 and m4 are playing in `room`, and m5 is a second organiser. */
  const TABLE = [
    [() => ({ type: 'enter', name: 'New' }), Array(5).fill('ok')],
    [() => ({ type: 'quit' }), [...OUTSIDERS, 'ok', 'ok']],
    [() => ({ type: 'add', names: ['New'] }), ORGANISERS],
    [() => ({ type: 'card', member: 'm2' }), ORGANISERS],
    [() => ({ type: 'cards', members: ['m2'] }), ORGANISERS],
    [() => ({ type: 'rename', member: 'm2', name: 'New' }), ORGANISERS],
    [() => ({ type: 'role', member: 'm2', role: 'organiser' }), ORGANISERS],
    [() => ({ type: 'remove', member: 'm3' }), ORGANISERS],
    [() => ({ type: 'silence', member: 'm3', on: true }), ORGANISERS],
    [() => ({ type: 'settings', locked: true }), ORGANISERS],
    [() => ({ type: 'announce', text: 'Hello' }), ORGANISERS],
    [() => chess('m2', 'm3'), [...OUTSIDERS, 'ok', 'ok']],
    [() => chess('m3', 'm4'), ORGANISERS],
    [() => ({ type: 'pair', game: 'chess', members: ['m2', 'm5'] }), ORGANISERS],
    [(room) => ({ type: 'adjudicate', room, winner: 'white' }), ORGANISERS],
    [() => ({ type: 'delete' }), ORGANISERS],
  ];

  test('the table has every command', () => {
    const types = clubCommandSchema.options.map(({ shape }) => shape.type.value);
    expect(new Set(TABLE.map(([command]) => command('').type))).toEqual(new Set(types));
  });

  test.each(ROLES)('a %s', async (role) => {
    const stage = await openStage();
    const other = await stage.otherNode();
    for (const [make, verdicts] of TABLE) {
      const { club, organiser, people, seat, read } = await openClub(stage, 'Ada', 'Ben', 'Cy', 'Di', 'Eve');
      const [member, white, black, deputy, removed] = people;
      const room = await seat('chess', { white: [white], black: [black] });
      await organiser.order({ type: 'role', member: deputy.member, role: 'organiser' });
      await organiser.order({ type: 'remove', member: removed.member });
      const senders = [
        await stage.player('Zed'),
        removed,
        (await openClub(stage)).organiser,
        member,
        organiser,
      ];
      const sender = inClub(await other.connect(senders[ROLES.indexOf(role)].identity), club);
      await expect.poll(async () => (await read()).state.tables[room].started).toBe(true);
      const [before, command, verdict] = [await read(), make(room), verdicts[ROLES.indexOf(role)]];
      expect(await reasonOf(sender.tell(command)), JSON.stringify(command)).toBe(verdict);
      if (verdict !== 'ok') expect(await read()).toEqual(before);
      for (const each of [sender, ...senders, ...people]) each.close();
    }
  });

  test('someone without a token can only watch', async () => {
    const stage = await openStage();
    const { club } = await openClub(stage);
    const guest = inClub(await stage.connect(), club);
    expect([
      await reasonOf(guest.tell({ type: 'enter' })),
      await reasonOf(guest.ask('club:create', { name: 'A' })),
    ]).toEqual(['no-token', 'no-token']);
    expect(
      (await guest.ask('club:join', { club: `https://a.example/c/${club.toLowerCase()}/wall` })).state.name,
    ).toBe('Class 5b');
  });
});

test('a club is made once, and a repeated command gets its whole first answer, after a restart too', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  const create = () => ada.ask('club:create', { name: 'Friday', id: 'once' });
  const [{ club }, again] = await Promise.all([create(), create()]);
  expect([again.club, club.length]).toEqual([club, 16]);
  const commands = [
    { type: 'add', names: ['Ben', 'Cy'] },
    { type: 'card', member: 'm2' },
    { type: 'table', game: 'chess', teams: { white: ['m2'], black: ['m3'] } },
  ];
  const sendAll = async (sender) => {
    const answers = [];
    for (const command of commands) answers.push(await inClub(sender, club).order(command, command.type));
    return answers;
  };
  const first = await sendAll(ada);
  expect(first).toMatchObject([
    { members: ['m2', 'm3'] },
    { card: expect.any(String) },
    { room: expect.any(String) },
  ]);
  await stage.restart();
  expect(await sendAll(await (await stage.otherNode()).connect(ada.identity))).toEqual(first);
  expect((await stage.call('GET', '/players/me/clubs', ada.identity)).clubs).toEqual([
    { club, name: 'Friday', member: 'm1', role: 'organiser' },
  ]);
});

test('two names that read the same are refused by name, and a refused list adds nobody', async () => {
  const stage = await openStage({ env: { MAX_CLUB_MEMBERS: '4' } });
  const { club, organiser, state } = await openClub(stage, 'Ada', '민준');
  const newcomer = inClub(await stage.player('ADA'), club);
  const answers = [
    await newcomer.tell({ type: 'enter' }),
    await newcomer.tell({ type: 'enter', name: '민\u200b준'.normalize('NFD') }),
    await organiser.tell({ type: 'add', names: ['ms  kim'] }),
    await organiser.tell({ type: 'rename', member: 'm3', name: 'Ａｄａ' }),
  ];
  for (const answer of answers) expect(answer).toMatchObject(refusal('bad-request', 'name-taken'));
  expect(await reasonOf(organiser.tell({ type: 'add', names: ['Ben', 'Cy'] }))).toBe('max-club-members');
  await organiser.order({ type: 'remove', member: 'm3' });
  expect((await organiser.tell({ type: 'add', names: ['Ben', 'ben'] })).error.message).toBe(
    'The name “ben” is in the list twice.',
  );
  expect(await reasonOf(organiser.tell({ type: 'add', names: ['x'.repeat(33)] }))).toBe('text-too-long');
  expect(await reasonOf(organiser.tell({ type: 'remove', member: 'constructor' }))).toBe('no-member');
  await organiser.order({ type: 'rename', member: 'm2', name: 'ADA' });
  expect(Object.values((await state()).members).map(({ name }) => name)).toEqual(['Ms Kim', 'ADA']);
});

test('a club keeps an organiser who can act, even when two step down at once on two nodes', async () => {
  const stage = await openStage();
  const { club, organiser, people, state } = await openClub(stage, 'Ada');
  const [unheld] = (await organiser.order({ type: 'add', names: ['Ben'] })).members;
  await organiser.order({ type: 'role', member: unheld, role: 'organiser' });
  const { card } = await organiser.order({ type: 'card', member: 'm2' });
  for (const command of [
    { type: 'quit' },
    { type: 'remove', member: 'm1' },
    { type: 'role', member: 'm1', role: 'member' },
    { type: 'enter', card },
  ])
    expect(await reasonOf(organiser.tell(command))).toBe('last-organiser');
  await organiser.order({ type: 'role', member: 'm2', role: 'organiser' });
  const ada = inClub(await (await stage.otherNode()).connect(people[0].identity), club);
  const reasons = await Promise.all([organiser, ada].map((each) => reasonOf(each.tell({ type: 'quit' }))));
  expect(reasons.sort()).toEqual(['last-organiser', 'ok']);
  expect(Object.keys((await state()).members)).toHaveLength(2);
});

describe('a card', () => {
  test('lets someone into a locked club, however it is typed, moves the place, and ends with the next', async () => {
    const stage = await openStage();
    const { club, organiser, state } = await openClub(stage);
    await organiser.order({ type: 'settings', locked: true });
    const { members } = await organiser.order({ type: 'add', names: ['Ada', 'Ben'] });
    const { cards } = await organiser.order({ type: 'cards', members });
    const [tablet, phone] = [
      inClub(await stage.player('Tablet'), club),
      inClub(await (await stage.otherNode()).player('Phone'), club),
    ];
    expect(await reasonOf(tablet.tell({ type: 'enter', name: 'Cy' }))).toBe('club-locked');
    for (const card of ['', 'constructor', cards[0].slice(0, -1), cards[0].replace(/^2/, '3')])
      expect(await reasonOf(tablet.tell({ type: 'enter', card }))).toBe('bad-card');
    expect(
      (await tablet.order({ type: 'enter', card: ` ${cards[0].toLowerCase().replaceAll('-', ' ')}` })).member,
    ).toBe('m2');
    // The next pupil at the same tablet.
    await tablet.order({ type: 'enter', card: cards[1] });
    await phone.order({ type: 'enter', card: `https://a.example/c/${club}#${cards[1]}` });
    const { m2, m3 } = (await state()).members;
    expect([m2.player, m3.player, m3.name]).toEqual([undefined, phone.id, 'Ben']);
    expect((await stage.call('GET', '/players/me/clubs', tablet.identity)).clubs).toEqual([]);
    await organiser.order({ type: 'card', member: 'm3' });
    expect(await reasonOf(tablet.tell({ type: 'enter', card: cards[1] }))).toBe('bad-card');
  });

  test('reaches nobody but the organiser who asked for it, and is stored nowhere', async () => {
    const stage = await openStage();
    const other = await stage.otherNode();
    const { club, organiser, people, read } = await openClub(stage, 'Ada', 'Deputy');
    const [ada, deputy] = people;
    await organiser.order({ type: 'role', member: deputy.member, role: 'organiser' });
    const viewers = [ada, deputy, await other.connect(), await other.connect(organiser.identity)];
    for (const viewer of viewers) accepted(await viewer.ask('club:join', { club }));
    const { card, v } = await organiser.order({ type: 'card', member: 'm2' }, 'the id');
    // It changes nothing, so its receipt has the card's version.
    expect((await ada.order({ type: 'enter' }, 'own id')).v).toBe(v);
    const tricks = ['the id', 'own id'].map((id) => ada.tell({ type: 'card', member: 'm2' }, id));
    const heard = [await Promise.all(tricks), await deputy.tell({ type: 'card', member: 'm3' }, 'the id')];
    const { v: last } = await inClub(await stage.player('New'), club).order({ type: 'enter', card });
    for (const viewer of viewers) await expect.poll(() => viewer.all('club:update').at(-1)?.v).toBe(last);
    await stage.restart();
    const everything = JSON.stringify([
      heard,
      viewers.map((each) => each.heard),
      await read(),
      await stage.backend.dump(),
      stage.logged,
    ]);
    expect([everything.includes(card), everything.includes(card.replaceAll('-', ''))]).toEqual([
      false,
      false,
    ]);
  });

  test('ends when its maker is no longer an organiser, or its member becomes one, and guesses are limited', async () => {
    const stage = await openStage({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_KEYS: '3' } });
    const { organiser, people } = await openClub(stage, 'Rogue', 'Ada', 'Ben');
    const [rogue, ada, ben] = people;
    const { card: slip } = await organiser.order({ type: 'card', member: ben.member });
    for (const { member } of [rogue, ben]) await organiser.order({ type: 'role', member, role: 'organiser' });
    const { cards } = await rogue.order({ type: 'cards', members: ['m1', ada.member] });
    await organiser.order({ type: 'remove', member: rogue.member });
    const reasons = [];
    for (const card of [slip, ...cards, slip])
      reasons.push(await reasonOf(rogue.tell({ type: 'enter', card })));
    expect(reasons).toEqual(['bad-card', 'bad-card', 'bad-card', 'rate-address-keys']);
  });

  test('cannot be guessed at past the limit all at once, and right ones are not counted', async () => {
    const stage = await openStage({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_KEYS: '3' } });
    const { club, organiser } = await openClub(stage);
    const { members } = await organiser.order({ type: 'add', names: ['Ada', 'Ben', 'Cy', 'Di'] });
    const { cards } = await organiser.order({ type: 'cards', members });
    const pupils = [];
    for (const card of cards) {
      pupils.push(inClub(await stage.player('Pupil'), club));
      await pupils.at(-1).order({ type: 'enter', card });
    }
    const guesses = [...pupils, ...pupils].map((pupil) =>
      reasonOf(pupil.tell({ type: 'enter', card: 'wrong' })),
    );
    expect((await Promise.all(guesses)).filter((reason) => reason === 'bad-card')).toHaveLength(3);
  });
});

test('viewers on any node are told who comes and goes, and strangers are not counted', async () => {
  const stage = await openStage();
  const other = await stage.otherNode();
  const { club, organiser, people } = await openClub(stage, 'Ada');
  const { here } = await organiser.ask('club:join', { club });
  function present() {
    const all = new Set(here);
    for (const { came, went } of organiser.all('club:presence')) {
      for (const id of came) all.add(id);
      for (const id of went) all.delete(id);
    }
    return [...all].sort();
  }
  const [ada, stranger] = [await other.connect(people[0].identity), inClub(await other.player('Ben'), club)];
  for (const each of [ada, stranger]) await each.ask('club:join', { club });
  await stage.soon(present).toEqual(['m1', 'm2']);
  await stranger.order({ type: 'enter' });
  ada.close();
  await stage.soon(present).toEqual(['m1', 'm3']);
  await stranger.ask('club:leave', { club });
  await stage.soon(present).toEqual(['m1']);
});

test('clubs for one player and one address, and wrong codes, are limited', async () => {
  const env = { RATE_LIMITS: 'on', MAX_PLAYER_CLUBS: '1', RATE_ADDRESS_CLUBS: '2', RATE_ADDRESS_MISSES: '1' };
  const stage = await openStage({ env });
  const [first, second] = [await openClub(stage), await openClub(stage)];
  const { organiser } = first;
  expect(await reasonOf(organiser.ask('club:create', { name: 'More' }))).toBe('max-player-clubs');
  expect(await reasonOf(inClub(organiser, second.club).tell({ type: 'enter', name: 'Ada' }))).toBe(
    'max-player-clubs',
  );
  const stranger = await stage.player('Ben');
  expect(await reasonOf(stranger.ask('club:create', { name: 'Third' }))).toBe('rate-address-clubs');
  const joins = [
    [stranger, 'WRONG'],
    [stranger, first.club],
    [organiser, first.club],
  ];
  const reasons = [];
  for (const [visitor, club] of joins) reasons.push(await reasonOf(visitor.ask('club:join', { club })));
  expect(reasons).toEqual(['no-club', 'rate-address-misses', 'ok']);
});
