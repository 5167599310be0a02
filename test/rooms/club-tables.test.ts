import { DAY_MS } from '@turnhall/shared/contract/game';
import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { Chess } from 'chess.js';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { inClub, openClub } from '../support/club.ts';
import { openStage } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const reasonOf = async (answer) => (await answer).error?.reason ?? 'ok';
const say = (visitor, room, channel = 'all') => visitor.send(room, { type: 'chat', channel, text: 'hello' });
const roomOf = async (stage, room) => (await stage.call('GET', `/rooms/${room}`)).state;
const BLITZ = { clock: { initialSeconds: 180, incrementSeconds: 2 } };

async function classroom(env, ...names) {
  const stage = await openStage({ env });
  const setting = await openClub(stage, ...(names.length > 0 ? names : ['Ada', 'Ben', 'Cy', 'Di']));
  const settled = () => stage.soon(async () => (await setting.state()).tables).toEqual({});
  const ladder = async (game = 'chess') => (await setting.read(`/ladder?game=${game}`)).rows;
  const file = async (query) =>
    Buffer.from(
      await (await fetch(`${stage.url}/api/clubs/${setting.club}/export?${query}`)).arrayBuffer(),
    ).toString();
  return { stage, ...setting, settled, ladder, file };
}

describe('a table', () => {
  test('has reserved seats under members’ names and no host, starts when all have sat, and is rated', async () => {
    const { stage, club, organiser, people, state, settled, ladder } = await classroom();
    const [ada, ben, cy] = people;
    await organiser.order({ type: 'rename', member: ada.member, name: 'Ada L.' });
    const { room } = await organiser.order({
      type: 'table',
      game: 'chess',
      teams: { black: [ben.member], white: [ada.member] },
    });
    expect((await stage.call('GET', '/players/me/rooms', ben.identity)).rooms).toMatchObject([
      { room, club },
    ]);
    for (const other of [cy, organiser, await stage.player('Eve')])
      expect(await reasonOf(other.send(room, { type: 'sit', seat: 'white' }))).toBe('seat-reserved');
    for (const type of ['pass', 'abort'])
      expect(await reasonOf(ben.send(room, { type }))).toBe('not-in-this-game');
    await ada.must(room, { type: 'sit', seat: 'white' });
    await ben.must(room, { type: 'team', team: 'black' });
    expect(await roomOf(stage, room)).toMatchObject({
      club,
      status: 'playing',
      host: '',
      listed: false,
      seats: { white: { reserved: { member: ada.member, name: 'Ada L.' }, player: { name: 'Ada L.' } } },
    });
    expect(await reasonOf(ada.send(room, { type: 'rename' }))).toBe('not-in-this-game');
    await expect.poll(async () => (await state()).tables[room].started).toBe(true);
    await ben.must(room, { type: 'resign' });
    await settled();
    expect(await ladder()).toMatchObject([
      {
        member: ada.member,
        name: 'Ada L.',
        rating: 1662.31,
        deviation: 290.32,
        provisional: true,
        played: 1,
        won: 1,
      },
      { member: ben.member, rating: 1337.69, played: 1, lost: 1 },
    ]);
    expect(await ladder('heroes')).toEqual([]);
  });

  test.each([
    [{ white: ['m2'] }, 'must have the teams white and black'],
    [{ white: ['m2'], black: ['m3'], red: ['m4'] }, 'must have the teams white and black'],
    [{ white: ['m2', 'm3'], black: ['m4'] }, 'white has only 1 seats'],
    [{ white: ['m2'], black: ['m2'] }, 'must not name a member twice'],
    [{ white: ['m2'], black: [] }, 'command.teams.black'],
    [{ white: ['m2'], black: ['m9'] }, 'no such member'],
  ])('of %j is refused, and says why', async (teams, message) => {
    const { organiser } = await classroom();
    expect((await organiser.tell({ type: 'table', game: 'chess', teams })).error.message).toContain(message);
  });

  test('that a member asks for can be declined, lapses unanswered, leaves no result, and holds nobody up', async () => {
    const { stage, organiser, people, state, settled } = await classroom({ MAX_MEMBER_CHALLENGES: '3' });
    const [ada, ben] = people;
    const challenge = (options) =>
      ada.tell({
        type: 'table',
        game: 'chess',
        options,
        teams: { white: [ada.member], black: [ben.member] },
      });
    const rooms = [await challenge(BLITZ), await challenge(BLITZ), await challenge({ turnDays: 2 })].map(
      ({ room }) => room,
    );
    expect(await reasonOf(challenge())).toBe('max-member-challenges');
    await ben.must(rooms[0], { type: 'pass' });
    expect((await ada.join(rooms[0])).events[0]).toMatchObject({
      type: 'called-off',
      player: { name: 'Ben' },
    });
    const paired = await organiser.order({
      type: 'pair',
      game: 'chess',
      options: BLITZ,
      members: [ada.member, ben.member],
    });
    expect(paired.rooms).toHaveLength(1);
    await stage.passTime(DAY_MS);
    await stage.soon(async () => Object.keys((await state()).tables)).toEqual([rooms[2]]);
    await stage.passTime(DAY_MS);
    await settled();
    expect((await state()).recent).toEqual({});
  });

  test('pairing by two organisers at once, on two nodes, seats each free member once', async () => {
    const { stage, club, organiser, people, chess, state } = await classroom({}, ...'ABCDEFG');
    const [a, b, c, d] = people;
    await chess(a, b, { options: BLITZ });
    await chess(c, d, { options: { turnDays: 3 } });
    const twin = inClub(await (await stage.otherNode()).connect(organiser.identity), club);
    const pair = { type: 'pair', game: 'heroes', members: people.map(({ member }) => member), inTeams: true };
    const answers = await Promise.all([organiser, twin].map((each) => each.tell(pair)));
    expect(answers.map(({ error }) => error?.reason ?? 'ok').sort()).toEqual(['ok', 'too-few-free']);
    const { tables } = await state();
    const seated = answers
      .find(({ ok }) => ok)
      .rooms.flatMap((room) => Object.values(tables[room].teams).flat());
    expect(seated.sort()).toEqual(people.slice(2).map(({ member }) => member));
  });

  test('a slow round is opened once, and the next one has other pairs', async () => {
    const { organiser, people, state, stage } = await classroom();
    const members = people.map(({ member }) => member);
    const pair = { type: 'pair', game: 'chess', options: { turnDays: 3 }, members };
    const { rooms } = await organiser.order(pair);
    expect(await reasonOf(organiser.tell(pair))).toBe('too-few-free');
    for (const room of rooms) {
      for (const [seat, [member]] of Object.entries((await state()).tables[room].teams))
        await people[members.indexOf(member)].must(room, { type: 'sit', seat });
      await stage.soon(async () => (await state()).tables[room].started).toBe(true);
    }
    await organiser.order(pair);
    const pairs = Object.values((await state()).tables).map(({ teams }) =>
      Object.values(teams).flat().sort().join(),
    );
    expect(new Set(pairs).size).toBe(4);
  });

  test('that its loser never saw is not rated', async () => {
    const { stage, organiser, people, state, settled } = await classroom();
    const [ada, ben] = people;
    const teams = { white: [ada.member], black: [ben.member] };
    const { room } = await organiser.order({ type: 'table', game: 'chess', options: BLITZ, teams });
    await ben.must(room, { type: 'sit', seat: 'black' });
    await stage.passTime(120_000);
    await ada.join(room);
    await ada.must(room, { type: 'sit', seat: 'white' });
    await organiser.order({ type: 'adjudicate', room, winner: 'white' });
    await settled();
    expect((await state()).recent[room]).toMatchObject({ played: true, rated: false });
  });

  test('in which a bot has moved is not rated, though its person came back', async () => {
    const { stage, people, seat, state, settled, ladder } = await classroom({ BOT_PACE_MS: '0' });
    const [ada, ben] = people;
    const room = await seat('odds', { odd: [ada], even: [ben] });
    await ada.must(room, { type: 'cover' });
    await stage.soon(async () => (await ada.state(room)).toAct).toEqual(['even1', 'even2']);
    accepted(await ben.act(room, 'even1', { type: 'choose', number: 0 }));
    await ada.must(room, { type: 'resign' });
    await settled();
    expect([(await state()).recent[room].rated, await ladder('odds')]).toEqual([false, []]);
  });
});

describe('a card in mid-game', () => {
  test('moves the seats and the team’s secrets to the new device, and the rating stays with the member', async () => {
    const { stage, club, organiser, people, seat, settled, ladder } = await classroom();
    const [ada, ben, cy] = people;
    const room = await seat('odds', { odd: [ada, cy], even: [ben] });
    accepted(await cy.act(room, 'odd2', { type: 'choose', number: 1 }));
    await cy.must(room, { type: 'chat', channel: 'team', text: 'only for Ada' });
    const phone = inClub(await (await stage.otherNode()).player('Phone'), club);
    await phone.order({
      type: 'enter',
      card: (await organiser.order({ type: 'card', member: ada.member })).card,
    });

    const joined = await phone.join(room);
    expect(joined.state).toMatchObject({
      seats: { odd1: { player: { id: phone.id, name: 'Ada' } } },
      view: { chosen: { odd2: 1 } },
    });
    expect(joined.chat).toEqual([]);
    expect((await ada.state(room)).view.chosen).toEqual({});
    expect(await reasonOf(ada.act(room, 'odd1', { type: 'choose', number: 0 }))).toBe('not-your-seat');
    expect(await reasonOf(ada.send(room, { type: 'sit', seat: 'even1' }))).toBe('seat-reserved');
    expect(await reasonOf(say(ada, room, 'spectators'))).toBe('not-member');
    ada.heard.length = 0;
    accepted(await phone.act(room, 'odd1', { type: 'choose', number: 0 }));
    await ada.state(room);
    expect(JSON.stringify(ada.heard)).not.toContain('chose');

    await stage.restart();
    await (await stage.connect(ben.identity)).must(room, { type: 'resign' });
    await settled();
    expect((await ladder('odds')).map(({ name, won }) => [name, won])).toEqual([
      ['Ada', 1],
      ['Cy', 1],
      ['Ben', 0],
    ]);
  });

  test('takes a seat that was reserved before anyone held the place, or that the old device had sat in', async () => {
    const { stage, club, organiser, people } = await classroom();
    const [ada] = people;
    const { members } = await organiser.order({ type: 'add', names: ['Late'] });
    const { room } = await organiser.order({
      type: 'table',
      game: 'odds',
      teams: { odd: [ada.member], even: members },
    });
    await ada.must(room, { type: 'team', team: 'odd' }, 'old device');
    const { cards } = await organiser.order({ type: 'cards', members: [ada.member, ...members] });
    for (const [index, team] of ['odd', 'even'].entries()) {
      const device = inClub(await stage.player('Device'), club);
      await device.order({ type: 'enter', card: cards[index] });
      await device.must(room, { type: 'team', team }, team);
    }
    expect(await roomOf(stage, room)).toMatchObject({
      status: 'playing',
      fairness: { ids: ['odd', 'even'] },
    });
  });
});

describe('an organiser', () => {
  test('silences a member and switches chat off, at once, in every room and on every node', async () => {
    const { stage, club, organiser, people, chess, state } = await classroom();
    const [ada, ben, cy, di] = people;
    const [first, second] = [await chess(ada, ben), await chess(cy, di)];
    const far = inClub(await (await stage.otherNode()).connect(ada.identity), club);
    const tries = async () => [
      await reasonOf(say(far, first)),
      await reasonOf(say(far, second, 'spectators')),
      await reasonOf(say(ben, first)),
    ];
    expect(await reasonOf(say(await stage.player('Eve'), first, 'spectators'))).toBe('not-member');
    expect(await tries()).toEqual(['ok', 'ok', 'ok']);
    await organiser.order({ type: 'silence', member: ada.member, on: true });
    expect(await tries()).toEqual(['silenced', 'silenced', 'ok']);
    // Leaving and coming back under another name does not end it.
    await far.order({ type: 'quit' });
    const { member } = await far.order({ type: 'enter', name: 'Angel' });
    expect(await tries()).toEqual(['silenced', 'silenced', 'ok']);
    await organiser.order({ type: 'settings', chat: false });
    expect(await state()).toMatchObject({
      chatOffBy: 'Ms Kim',
      members: { [member]: { silenced: true, silencedBy: 'Ms Kim' } },
    });
    await organiser.order({ type: 'silence', member, on: false });
    expect(await tries()).toEqual(['chat-off', 'chat-off', 'chat-off']);
  });

  test('reads the chat of a game that has ended, which other members who were not there cannot', async () => {
    const { organiser, people, chess } = await classroom();
    const [ada, ben, cy] = people;
    const room = await chess(ada, ben);
    accepted(await say(ada, room));
    await ada.must(room, { type: 'resign' });
    expect([(await organiser.join(room)).chat.length, (await cy.join(room)).chat.length]).toEqual([1, 0]);
  });

  test('removes a member’s request for a seat with them', async () => {
    const { stage, organiser, people, seat } = await classroom();
    const [ada, ben, cy] = people;
    const room = await seat('odds', { odd: [ada, cy], even: [ben] });
    await ada.must(room, { type: 'stand' });
    await ada.must(room, { type: 'sit', seat: 'odd1' });
    expect((await roomOf(stage, room)).requests).toHaveProperty('odd1');
    await organiser.order({ type: 'remove', member: ada.member });
    expect((await roomOf(stage, room)).requests).toBeUndefined();
  });

  test('renames and removes someone in mid-game, and the rooms say who did', async () => {
    const { stage, organiser, people, seat, chess, ladder } = await classroom();
    const [ada, ben, cy] = people;
    const [duel, battle] = [await chess(ada, ben), await seat('odds', { odd: [ada, cy], even: [ben] })];
    await organiser.order({ type: 'rename', member: ada.member, name: 'Ada L.' });
    await organiser.order({ type: 'remove', member: ada.member });
    const { events, state } = await ben.join(duel);
    expect(events.slice(3, 5)).toMatchObject([
      { type: 'renamed', from: 'Ada', player: { name: 'Ada L.' }, by: 'Ms Kim' },
      { type: 'removed', player: { name: 'Ada L.' }, by: 'Ms Kim' },
    ]);
    expect(state.outcome).toEqual({ winner: 'black', reason: 'resignation' });
    expect(verifyRecord((await stage.get(`/api/rooms/${duel}/export?format=json`)).body, games).ok).toBe(
      true,
    );
    expect((await roomOf(stage, battle)).seats.odd1.bot).toBe('normal');
    expect(await reasonOf(ada.send(battle, { type: 'sit', seat: 'odd1' }))).toBe('seat-reserved');
    await expect.poll(ladder).toMatchObject([{ name: 'Ben', won: 1 }]);
  });

  test.each([
    [
      { winner: 'black' },
      { winner: 'black', reason: 'adjudicated' },
      [
        [1, 0],
        [0, 0],
      ],
    ],
    [
      {},
      { reason: 'adjudicated' },
      [
        [0, 1],
        [0, 1],
      ],
    ],
    [{ abort: true }, { reason: 'aborted' }, []],
  ])('decides %j once, and only in their own club', async (verdict, outcome, records) => {
    const { stage, organiser, people, chess, settled, ladder } = await classroom();
    const room = await chess(...people.slice(0, 2));
    const command = { type: 'adjudicate', room, ...verdict };
    expect(await reasonOf((await openClub(stage)).organiser.tell(command))).toBe('no-table');
    expect(await reasonOf(organiser.tell({ type: 'adjudicate', room, winner: 'red' }))).toBe('no-team');
    await Promise.all([organiser.order(command), organiser.tell(command)]);
    const { state, events } = await organiser.join(room);
    expect([state.outcome, events.slice(3)]).toMatchObject([
      outcome,
      [{ type: 'adjudicated', by: 'Ms Kim' }, { type: 'end' }],
    ]);
    expect(verifyRecord((await stage.get(`/api/rooms/${room}/export?format=json`)).body, games).ok).toBe(
      true,
    );
    await settled();
    expect((await ladder()).map(({ won, drawn }) => [won, drawn])).toEqual(records);
  });

  test('awards a game that never began, which is listed and not rated', async () => {
    const { organiser, state, settled, ladder } = await classroom();
    const { room } = await organiser.order({
      type: 'table',
      game: 'chess',
      teams: { white: ['m2'], black: ['m3'] },
    });
    await organiser.order({ type: 'adjudicate', room, winner: 'white' });
    await settled();
    expect((await state()).recent[room]).toMatchObject({
      outcome: { winner: 'white', reason: 'forfeit' },
      played: false,
    });
    expect(await ladder()).toEqual([]);
  });

  test('deletes the club: its games are called off, it is gone on every node, and in time from the disk', async () => {
    const { stage, club, organiser, people, chess, settled } = await classroom();
    const other = await stage.otherNode();
    const [ada, ben] = people;
    const past = await chess(ada, ben);
    await ben.must(past, { type: 'resign' });
    await settled();
    const running = await chess(ada, ben);
    await ada.ask('club:join', { club });
    expect((await other.call('GET', `/clubs/${club}`)).status).toBe(200);
    await organiser.order({ type: 'delete' });
    await expect.poll(() => ada.all('club:update').at(-1)?.patch.deleted).toBe(true);
    expect((await other.call('GET', `/clubs/${club}`)).status).toBe(404);
    expect((await other.call('GET', '/players/me/clubs', ada.identity)).clubs).toEqual([]);
    expect([
      (await roomOf(stage, running)).outcome.reason,
      (await roomOf(stage, past)).outcome.winner,
    ]).toEqual(['aborted', 'white']);
    await stage.restart(6 * 60_000);
    await stage.soon(() => stage.store.jobs.due(Number.MAX_SAFE_INTEGER, 9)).toEqual([]);
    const { log, snapshots, clubs } = stage.store;
    expect([
      await log.entries(club, 0),
      await snapshots.read('club', club),
      await clubs.resultsAfter(club, 0, 9),
    ]).toEqual([[], undefined, []]);
  });
});

test('a deleted player leaves their clubs, a last organiser’s club passes on, and an empty one goes', async () => {
  const { stage, organiser, people, chess, state, ladder } = await classroom();
  const [ada, ben] = people;
  await chess(organiser, ben);
  const { club: lonely } = await organiser.ask('club:create', { name: 'Just me' });
  await (await stage.otherNode()).call('DELETE', '/players/me', organiser.identity);
  const { members } = await state();
  expect([members.m1, members[ada.member].role]).toEqual([undefined, 'organiser']);
  expect((await stage.call('GET', `/clubs/${lonely}`)).status).toBe(404);
  await expect.poll(ladder).toMatchObject([{ name: 'Ben', won: 1 }]);
});

describe('a club’s history', () => {
  const NAMES = ['김민준', '=HYPERLINK("x")', 'a;@b, "c"', '-1+2'];

  async function afterThreeGames(env) {
    const setting = await classroom(env, ...NAMES);
    const { people, chess, seat, settled } = setting;
    const rooms = [await chess(people[0], people[1]), await chess(people[2], people[0], { rated: false })];
    rooms.push(await seat('heroes', { a: people.slice(0, 2), b: people.slice(2) }));
    await people[1].must(rooms[0], { type: 'resign' });
    await expect.poll(async () => (await setting.state()).results.chess).toBe(1);
    for (const person of [people[0], people[2]]) await person.must(rooms[1], { type: 'offer', what: 'draw' });
    await expect.poll(async () => (await setting.state()).results.chess).toBe(2);
    for (const person of people.slice(0, 2)) await person.must(rooms[2], { type: 'resign' });
    await settled();
    return { ...setting, rooms };
  }

  test('is a CSV with a byte order mark, whole Korean, numbers for points and no name that is a formula', async () => {
    const { file, rooms } = await afterThreeGames();
    const text = await file('format=csv&lang=ko');
    expect(text).toMatch(/^\ufeff종료 시각\(UTC\),게임,.*\r\n2027-01-15 08:00:\d\d,체스,/);
    const rows = Papa.parse(text.trim()).data.slice(1);
    expect(rows.map((row) => [...row.slice(2, 6), ...row.slice(7)])).toEqual([
      ['김민준', `'=HYPERLINK("x")`, '1', '0', '예', rooms[0]],
      [`a;'@b, "c"`, '김민준', '0.5', '0.5', '아니요', rooms[1]],
      [`김민준 & =HYPERLINK("x")`, `a;'@b, "c" & -1+2`, '0', '1', '예', rooms[2]],
    ]);
  });

  test('is a PGN of its chess games that another program reads', async () => {
    const games = (await (await afterThreeGames()).file('format=pgn')).split(/(?=\[Event )/);
    const chess = new Chess();
    chess.loadPgn(games[0].replace(/\[Black .*\]\n/, ''));
    expect([games.length, chess.history()]).toEqual([2, ['e4', 'e5']]);
    expect(chess.getHeaders()).toMatchObject({ Event: 'Class 5b', White: '김민준', Result: '1-0' });
    expect(games[0]).toContain('[Black "=HYPERLINK(\\"x\\")"]');
  });

  test('is paged for each member, with their rating after each game', async () => {
    const { read, rooms } = await afterThreeGames();
    const first = await read('/results?member=m2&limit=2');
    const pages = [
      first,
      await read(`/results?member=m2&limit=2&cursor=${first.next}`),
      await read('/results?member=m5'),
    ];
    expect(pages.map(({ results }) => results.map(({ room }) => room))).toEqual([
      [rooms[2], rooms[1]],
      [rooms[0]],
      [rooms[2]],
    ]);
    expect(await read('/members/m2?game=chess')).toMatchObject({
      rank: 1,
      row: { won: 1 },
      points: [{ rating: 1662.31 }],
    });
  });

  test('keeps its ladder and results when retention has removed the games', async () => {
    const { stage, rooms, ladder, file } = await afterThreeGames({ RETENTION_DAYS: '1' });
    const before = [await ladder(), await file('format=csv')];
    await stage.restart();
    await stage.passTime(2 * DAY_MS);
    // One node of several removes nothing until it has been hearing the others for a while.
    await stage.clock.advance(61_000);
    expect(await stage.store.snapshots.read('room', rooms[0])).toBeUndefined();
    expect([await ladder(), await file('format=csv'), await file('format=pgn')]).toEqual([...before, '']);
  });
});
