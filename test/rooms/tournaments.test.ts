import { DAY_MS } from '@turnhall/shared/contract/game';
import { applyPatch } from '@turnhall/shared/protocol/merge-patch';
import { Chess } from 'chess.js';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { inClub, openClub } from '../support/club.ts';
import { odds } from '../support/odds.ts';
import { openStage, refusal } from '../support/stage.ts';
import { openTournament } from '../support/tournament.ts';
import { accepted } from '../support/visitor.ts';

const FOUR = ['Ada', 'Ben', 'Cy', 'Di'];
const reasonOf = async (answer) => (await answer).error?.reason ?? 'ok';

async function stageTournament(plan, names = FOUR, options = {}) {
  const stage = await openStage(options);
  const setting = await openTournament(stage, plan, ...names);
  const until = (wanted) => stage.soon(setting.state).toMatchObject(wanted);
  const untilRunning = async (count) => {
    await stage.soon(setting.running).toHaveLength(count);
    return setting.running();
  };
  const roomOf = async (room) => (await stage.call('GET', `/rooms/${room}`)).state;
  return { stage, ...setting, until, untilRunning, roomOf };
}

async function started(...given) {
  const setting = await stageTournament(...given);
  await setting.order({ type: 'start' });
  return setting;
}

describe('a tournament', () => {
  test('runs itself from the start to the standings, and its viewers on any node follow by patches', async () => {
    const { stage, club, tournament, order, games, play, until, untilRunning, roomOf, read, readClub } =
      await stageTournament({ rounds: 2, breakSeconds: 30, name: 'Spring Cup' });
    const viewer = await (await stage.otherNode()).connect();
    const joined = accepted(
      await viewer.ask('tournament:join', { tournament: `http://x/t/${tournament.toLowerCase()}` }),
    );
    await order({ type: 'start' });
    const first = await games();
    expect(first).toMatchObject([
      { round: 1, first: 'm2', second: 'm4' },
      { round: 1, first: 'm5', second: 'm3' },
    ]);
    expect(await roomOf(first[0].room)).toMatchObject({
      club,
      tournament,
      policy: {
        seats: 'fixed',
        takebacks: false,
        aborts: false,
        rematch: 'none',
        standIns: false,
        noShow: 'forfeit',
      },
    });
    await play(first[0]);
    await play(first[1], '0-1');
    await stage.soon(async () => (await read()).state.nextAt).toBeDefined();
    await stage.passTime(20_000);
    expect(await games()).toHaveLength(2);
    await stage.passTime(10_000);
    const [top, bottom] = await untilRunning(2);
    await play(top, 'draw');
    await play(bottom);
    await until({ status: 'ended', closing: 'complete', round: 2 });
    expect(
      (await read('/standings')).rows.map(({ name, rank, points, tiebreaks }) => [
        name,
        rank,
        points,
        tiebreaks,
      ]),
    ).toEqual([
      ['Ada', 1, 1.5, { buchholzCut1: 1.5, buchholz: 2.5, sonnebornBerger: 1.75 }],
      ['Ben', 2, 1.5, { buchholzCut1: 1.5, buchholz: 1.5, sonnebornBerger: 0.75 }],
      ['Cy', 3, 1, { buchholzCut1: 1.5, buchholz: 1.5, sonnebornBerger: 0 }],
      ['Di', 4, 0, { buchholzCut1: 1.5, buchholz: 2.5, sonnebornBerger: 0 }],
    ]);
    const followed = () =>
      viewer.all('tournament:update').reduce((held, { patch }) => applyPatch(held, patch), joined.state);
    await stage.soon(followed).toEqual((await read()).state);
    await stage
      .soon(async () => (await readClub()).state)
      .toMatchObject({
        results: { chess: 4 },
        tournaments: { [tournament]: { name: 'Spring Cup', status: 'ended' } },
      });
    const page = await read('/games?limit=3');
    expect([...page.games, ...(await read(`/games?cursor=${page.next}`)).games]).toEqual(await games());
  });

  test('is seeded by the club’s ladder', async () => {
    const { people, chess, order, state, stage, readClub } = await stageTournament({});
    await people[0].must(await chess(people[0], people[3]), { type: 'resign' });
    await stage.soon(async () => (await readClub('/ladder')).rows).toHaveLength(2);
    await order({ type: 'start' });
    const seeded = Object.values((await state()).entrants).sort((a, b) => a.seed - b.seed);
    expect(seeded.map(({ name }) => name)).toEqual(['Di', 'Ben', 'Cy', 'Ada']);
  });

  test('makes a round’s games once, however often and wherever it is started', async () => {
    const { stage, organiser, tell, games, play, untilRunning, readClub } = await stageTournament({});
    const senders = [organiser, await (await stage.otherNode()).connect(organiser.identity)];
    const race = (type) =>
      Promise.all([...senders, ...senders].map((sender) => reasonOf(tell(sender, { type }))));
    expect((await race('start')).sort()).toEqual(['ok', ...Array(3).fill('tournament-started')]);
    for (const game of await untilRunning(2)) await play(game);
    await untilRunning(0);
    expect((await race('next-round')).sort()).toEqual(['ok', ...Array(3).fill('round-unfinished')]);
    await untilRunning(2);
    expect([(await games()).length, Object.keys((await readClub()).state.tables).length]).toEqual([4, 2]);
  });

  test('pairs a large field in a thread', async () => {
    const { organiser, order, untilRunning } = await stageTournament({}, []);
    const { members } = await organiser.order({
      type: 'add',
      names: Array.from({ length: 41 }, (_, index) => `P${index}`),
    });
    await order({ type: 'enter', members });
    await order({ type: 'start' });
    expect((await untilRunning(20))[0]).toMatchObject({ first: members[0], second: members[20] });
  });

  test('takes each command only from those who may send it', async () => {
    const { stage, club, organiser, people, tell, games } = await started({});
    const [{ room }] = await games();
    await organiser.order({ type: 'remove', member: people[3].member });
    const others = {
      stranger: await stage.player('Eve'),
      removed: people[3],
      elsewhere: (await openClub(stage)).organiser,
    };
    const ownOnly = [{ type: 'withdraw' }, { type: 'enter' }, { type: 'enter', member: people[0].member }];
    const organisers = [
      { type: 'enter', member: people[1].member },
      { type: 'enter', members: [people[0].member, people[1].member] },
      { type: 'withdraw', member: people[1].member },
      { type: 'start' },
      { type: 'next-round' },
      { type: 'result', room, result: '1-0' },
      { type: 'finish' },
    ];
    for (const command of [...ownOnly, ...organisers]) {
      for (const sender of Object.values(others))
        expect(await reasonOf(tell(sender, command))).toBe('not-member');
      expect(await reasonOf(tell(await stage.connect(), command))).toBe('no-token');
      expect(await reasonOf(tell(people[0], command))).toBe(
        ownOnly.includes(command) ? 'ok' : 'not-organiser',
      );
    }
    const wish = { club, game: 'chess', format: 'arena' };
    const makers = [people[0], others.elsewhere, await stage.connect()];
    expect(await Promise.all(makers.map((each) => reasonOf(each.ask('tournament:create', wish))))).toEqual([
      'not-organiser',
      'not-member',
      'no-token',
    ]);
    for (const member of ['m99', 'constructor', '__proto__'])
      for (const type of ['enter', 'withdraw'])
        expect(await reasonOf(tell(organiser, { type, member }))).toBe('no-member');
  });

  test('is refused, with the reason, where it cannot be played', async () => {
    const three = { ...odds, id: 'three', seats: [...'abc'].map((id) => ({ id, team: id })) };
    const env = { MAX_CLUB_TOURNAMENTS: '2', MAX_TOURNAMENT_ENTRANTS: '4' };
    const { club, organiser, tell, state } = await stageTournament({ rounds: 4 }, FOUR, {
      env,
      extraGames: [three],
    });
    const make = (more) =>
      organiser.ask('tournament:create', { club, game: 'chess', format: 'swiss', ...more });
    const messageOf = async (answer) => (await answer).error.message;
    expect(await messageOf(tell(organiser, { type: 'start' }))).toBe(
      'rounds: 4 are too many; with 4 entrants this format allows at most 3',
    );
    expect(await messageOf(make({ game: 'three' }))).toBe(
      'game: a tournament needs a game of two teams, and three has 3',
    );
    expect(await messageOf(make({ minutes: 5 }))).toBe('minutes: has no meaning in the format swiss');
    for (const [field, value] of Object.entries({
      rounds: 51,
      format: 'league',
      name: 'x'.repeat(61),
      showUpSeconds: 0,
      options: 5,
    }))
      expect(await messageOf(make({ [field]: value }))).toMatch(new RegExp(`^${field}`));
    expect(await tell(organiser, { type: 'enter' })).toMatchObject(
      refusal('too-large', 'max-tournament-entrants'),
    );
    const { tournament } = accepted(await make({ id: 'once' }));
    expect([await make({ id: 'once' }), await reasonOf(make())]).toMatchObject([
      { tournament },
      'max-club-tournaments',
    ]);
    expect(
      await reasonOf(
        organiser.ask('tournament:command', { tournament, id: 'a', command: { type: 'start' } }),
      ),
    ).toBe('too-few-entrants');
    accepted(await tell(organiser, { type: 'finish' }));
    expect([(await state()).status, await reasonOf(make())]).toEqual(['ended', 'ok']);
  });

  test('has fewer rounds if its organiser says so before the start', async () => {
    const { organiser, people, tell, state } = await stageTournament({ rounds: 9 });
    expect(await reasonOf(tell(people[0], { type: 'start', rounds: 2 }))).toBe('not-organiser');
    accepted(await tell(organiser, { type: 'start', rounds: 2 }));
    expect(await state()).toMatchObject({ rounds: 2, round: 1 });
  });

  test('goes with its club, at once and then from the disk', async () => {
    const { stage, tournament, organiser, order, games, read, roomOf } = await started({
      name: 'Secret Cup',
    });
    const [{ room }, other] = await games();
    await order({ type: 'result', room: other.room, result: '1-0' });
    await organiser.order({ type: 'delete' });
    for (const path of ['', '/standings', '/games', '/export'])
      expect((await read(path)).error.reason).toBe('no-tournament');
    expect((await roomOf(room)).outcome).toEqual({ reason: 'aborted' });
    await stage.passTime(6 * 60_000);
    await stage.soon(() => stage.store.snapshots.hasAny([tournament])).toBe(false);
    expect(await stage.store.log.entries(tournament, 0)).toEqual([]);
  });
});

describe('what goes wrong', () => {
  test('someone who does not show up forfeits, and after two running is withdrawn until they come back', async () => {
    const { stage, people, tell, sit, play, state, order, points, untilRunning, readClub } = await started({
      showUpSeconds: 40,
    });
    const di = people[3];
    for (const round of [1, 2]) {
      for (const game of await untilRunning(2)) {
        if (game.first === di.member || game.second === di.member)
          await sit(game, [game.first === di.member ? 'second' : 'first']);
        else await play(game, 'draw');
      }
      await stage.passTime(40_000);
      await untilRunning(0);
      expect((await state()).entrants[di.member].withdrawn).toBe(round === 2 ? 'absent' : undefined);
      await order({ type: 'next-round' });
    }
    expect([(await points()).Di, Object.keys((await state()).byes)]).toEqual([0, ['3']]);
    expect((await readClub('/ladder')).rows.map(({ name }) => name)).not.toContain('Di');
    accepted(await tell(di, { type: 'enter' }));
    expect((await state()).entrants[di.member]).toEqual({ name: 'Di', seed: 4 });
  });

  test('a correction of the second forfeit undoes the withdrawal', async () => {
    const { stage, order, games, state, until } = await started({ format: 'round-robin', showUpSeconds: 30 });
    for (const isLast of [false, true]) {
      await stage.passTime(30_000);
      await stage.soon(async () => (await games()).every(({ result }) => result)).toBe(true);
      if (isLast) break;
      await order({ type: 'result', room: (await games())[0].room, result: 'draw' });
      await order({ type: 'next-round' });
    }
    await until({ status: 'running', entrants: { m3: { withdrawn: 'absent' } } });
    await order({
      type: 'result',
      room: (await games()).findLast(({ first, second }) => [first, second].includes('m3')).room,
      result: 'draw',
    });
    expect((await state()).entrants.m3).toEqual({ name: 'Ben', seed: 2 });
  });

  test('a late entrant scores nothing for what they missed, and a leaver’s results stay', async () => {
    const { organiser, people, tell, order, play, points, untilRunning } = await started({});
    for (const game of await untilRunning(2)) await play(game);
    await untilRunning(0);
    accepted(await tell(people[0], { type: 'withdraw' }));
    accepted(await tell(organiser, { type: 'enter' }));
    await order({ type: 'next-round' });
    expect((await untilRunning(2)).flatMap(({ first, second }) => [first, second]).sort()).toEqual([
      'm1',
      'm3',
      'm4',
      'm5',
    ]);
    expect(await points()).toEqual({ Ada: 1, Ben: 0, Cy: 0, Di: 1, 'Ms Kim': 0 });
  });

  test('a round robin gives its one empty place to a late entrant, and a knockout has none', async () => {
    const robin = await started({ format: 'round-robin' }, FOUR.slice(0, 3));
    await robin.order({ type: 'enter' });
    expect((await robin.games()).at(-1)).toEqual({
      round: 1,
      first: 'm2',
      second: 'm1',
      result: '1-0',
      forfeit: true,
    });
    const { members } = await robin.organiser.order({ type: 'add', names: ['Later'] });
    expect(await reasonOf(robin.tell(robin.organiser, { type: 'enter', members }))).toBe('draw-made');
    const cup = await started({ format: 'knockout' }, FOUR.slice(0, 3));
    expect(await reasonOf(cup.tell(cup.organiser, { type: 'enter' }))).toBe('draw-made');
  });

  test.each(['swiss', 'round-robin', 'knockout', 'arena'])(
    'the format %s ends when everyone has withdrawn',
    async (format) => {
      const { people, tell, play, games, until } = await started({ format });
      for (const person of people) accepted(await tell(person, { type: 'withdraw' }));
      for (const game of await games()) await play(game);
      await until({ status: 'ended', closing: 'too-few', round: 1 });
      expect(await games()).toHaveLength(2);
    },
  );

  test('a Swiss that has no pairing left ends, and says so', async () => {
    const { people, tell, order, play, untilRunning, until } = await started({});
    for (const game of await untilRunning(2)) await play(game);
    await untilRunning(0);
    for (const person of [people[1], people[3]]) accepted(await tell(person, { type: 'withdraw' }));
    await order({ type: 'next-round' });
    await until({ status: 'ended', closing: 'no-pairing', round: 1 });
  });

  test('finishing waits for the games that are running', async () => {
    const { order, play, games, read, until, untilRunning } = await started({ breakSeconds: 0 });
    const [one, two] = await games();
    await order({ type: 'finish' });
    await play(one);
    await untilRunning(1);
    expect([(await read()).state.status, (await read('/standings')).final]).toEqual(['running', false]);
    await play(two);
    await until({ status: 'ended', closing: 'finished', round: 1 });
  });

  test('an arena pairs whoever is free, gets back the time that the server was down, and waits for its last game', async () => {
    const { stage, people, play, state, points, until, untilRunning } = await started(
      { format: 'arena', minutes: 10, showUpSeconds: 3600 },
      FOUR.slice(0, 3),
    );
    const [first] = await untilRunning(1);
    const { endsAt } = await state();
    await play(first);
    await until({ round: 2 });
    const [second] = await untilRunning(1);
    expect([second.first, second.second]).toContain(
      people.find(({ member }) => ![first.first, first.second].includes(member)).member,
    );
    await stage.restart(60_000);
    expect((await state()).endsAt - endsAt).toBeGreaterThanOrEqual(60_000);
    await stage.passTime(600_000);
    await until({ status: 'running', closing: 'complete' });
    for (const person of people) {
      person.socket.connect();
      await person.connected();
    }
    await play(second, 'draw');
    await until({ status: 'ended', round: 2 });
    expect(Object.values(await points()).reduce((sum, each) => sum + each)).toBe(4);
  });

  test('a correction moves the standings, the ladder and the exports, keeps the pairings, and is shown', async () => {
    const { stage, club, order, play, games, points, file, untilRunning, readClub } = await started({
      breakSeconds: 0,
    });
    const [corrected, other] = await games();
    await play(corrected);
    await play(other, 'draw');
    await stage.soon(games).toHaveLength(4);
    const [paired, ladder] = [
      await untilRunning(2),
      async () => (await readClub('/ladder')).rows.map(({ name }) => name),
    ];
    expect(await ladder()).toMatchObject({ 0: 'Ada', 3: 'Cy' });
    await order({ type: 'result', room: corrected.room, result: 'draw' });
    await order({ type: 'result', room: corrected.room, result: '0-1' });
    expect(await games()).toMatchObject([
      { result: '0-1', decided: { by: 'Ms Kim', was: '1-0' } },
      {},
      ...paired,
    ]);
    expect([await points(), await ladder()]).toMatchObject([
      { Ada: 0, Cy: 1 },
      { 0: 'Cy', 3: 'Ada' },
    ]);
    expect((await readClub()).state.recent[corrected.room].outcome.winner).toBe('black');
    const clubPgn = await (await fetch(`${stage.url}/api/clubs/${club}/export?format=pgn`)).text();
    for (const pgn of [await file('format=pgn'), clubPgn])
      expect(pgn).toContain('[White "Ada"]\n[Black "Cy"]\n[Result "0-1"]');
    await order({ type: 'result', room: corrected.room, result: '0-1', forfeit: true });
    await stage.restart();
    expect((await ladder()).sort()).toEqual(['Ben', 'Di']);
  });

  test('an organiser’s result ends a game that is running or has not begun, and stands', async () => {
    const { stage, order, sit, games, roomOf, readClub, organiser, tell } = await started({});
    const [running, waiting] = await games();
    await sit(running);
    await order({ type: 'result', room: running.room, result: '0-1' });
    await order({ type: 'result', room: waiting.room, result: 'draw' });
    await stage.soon(async () => (await readClub()).state.tables).toEqual({});
    expect([(await roomOf(running.room)).outcome, (await roomOf(waiting.room)).status]).toEqual([
      { winner: 'black', reason: 'adjudicated' },
      'ended',
    ]);
    expect((await games()).map(({ result, decided }) => [result, decided])).toEqual([
      ['0-1', { by: 'Ms Kim' }],
      ['draw', { by: 'Ms Kim' }],
    ]);
    expect((await readClub()).state.recent[waiting.room]).toMatchObject({
      outcome: { reason: 'adjudicated' },
      rated: false,
    });
    await order({ type: 'result', room: waiting.room, result: '1-0' });
    expect((await games())[1].decided).toEqual({ by: 'Ms Kim', was: 'draw' });
    expect(await reasonOf(tell(organiser, { type: 'result', room: 'BCDFGHJKMN', result: '1-0' }))).toBe(
      'no-such-game',
    );
  });

  test('in a knockout, a draw is played again, and after a double forfeit the next opponent has a bye', async () => {
    const { stage, play, games, read, until, untilRunning } = await started({
      format: 'knockout',
      breakSeconds: 0,
      showUpSeconds: 30,
    });
    const [semi] = await games();
    await play(semi, 'draw');
    await stage.soon(games).toHaveLength(3);
    const replay = (await untilRunning(2)).at(-1);
    expect(replay).toMatchObject({ round: 1, first: semi.second, second: semi.first });
    await play(replay);
    await stage.passTime(30_000);
    await until({ status: 'ended', closing: 'complete' });
    expect([(await games()).map(({ result }) => result), (await read('/standings')).rows[0]]).toMatchObject([
      ['draw', '0-0', '1-0'],
      { name: 'Di', rank: 1 },
    ]);
  });

  test('a seat follows a card, and someone who is removed from the club forfeits and keeps their name', async () => {
    const { stage, club, organiser, people, games, state, read, untilRunning } = await started({});
    const [game] = await games();
    const { card } = await organiser.order({ type: 'card', member: game.first });
    const phone = inClub(await stage.player('Phone'), club);
    await phone.order({ type: 'enter', card });
    await phone.must(game.room, { type: 'sit', seat: 'white' });
    await organiser.order({ type: 'rename', member: people[2].member, name: 'Cyril' });
    await organiser.order({ type: 'remove', member: people[2].member });
    await untilRunning(1);
    expect([(await games())[0], (await state()).entrants.m4]).toMatchObject([
      { result: '1-0', forfeit: true },
      { withdrawn: 'removed' },
    ]);
    expect((await read('/standings')).rows.map(({ name }) => name)).toContain('Cyril');
  });

  test.each(['heroes', 'planets'])(
    'in %s, no bot stands in, and whoever lets three turns pass has lost',
    async (game) => {
      const { stage, sit, games, personOf, roomOf, until } = await started(
        { game, options: { turnSeconds: 30 }, format: 'knockout' },
        FOUR.slice(0, 2),
      );
      const [match] = await games();
      const { room } = match;
      await sit(match);
      const stayer = personOf(match.second);
      expect(await reasonOf(stayer.send(room, { type: 'cover' }))).toBe('not-in-this-game');
      while ((await roomOf(room)).status === 'playing') {
        const [[seat, actions] = []] = Object.entries(
          (await stayer.ask('room:legal', { room })).actions ?? {},
        );
        if (seat) accepted(await stayer.act(room, seat, actions[0]));
        else await stage.passTime(30_000);
      }
      await until({ status: 'ended', games: { 1: { result: '0-1' } } });
      expect(Object.values((await roomOf(room)).seats).filter(({ bot }) => bot)).toEqual([]);
    },
  );

  test('with turns of days it runs over weeks, with nobody connected', async () => {
    const { stage, people, organiser, sit, games, until } = await started({
      options: { turnDays: 3 },
      breakSeconds: 86_400,
      rounds: 2,
    });
    const [game] = await games();
    await stage.passTime(2 * DAY_MS);
    await sit(game);
    for (const each of [organiser, ...people]) each.close();
    for (let day = 0; day < 9; day++) {
      await stage.passTime(DAY_MS);
      await stage.soon(async () => stage.store.jobs.due(stage.clock.now() + 2000, 1)).toEqual([]);
    }
    await until({ status: 'ended', round: 2 });
    expect((await games()).map(({ result }) => result)).toEqual(['0-1', '0-0', '0-0', '0-0']);
  });
});

test('a tournament is exported as PGN with rounds, as CSV, and as TRF16', async () => {
  const { stage, order, sit, play, games, file, until, untilRunning, tournament } = await started(
    { rounds: 2, name: 'The "Spring" Cup', showUpSeconds: 30 },
    ['=1+1', '김민준', `${'W'.repeat(31)}😀`],
  );
  await play((await games())[0], 'draw');
  await untilRunning(0);
  await order({ type: 'next-round' });
  await sit((await untilRunning(1))[0], ['first']);
  await stage.passTime(30_000);
  await until({ status: 'ended' });

  const pgn = await file('format=pgn');
  const game = new Chess();
  game.loadPgn(pgn.replace(/\[Event .*\n/, ''));
  expect([game.getHeaders(), game.history(), pgn.match(/\[Event .*/g)]).toMatchObject([
    { Round: '1', White: '=1+1', Black: '김민준', Result: '1/2-1/2' },
    ['e4', 'e5'],
    ['[Event "The \\"Spring\\" Cup"]'],
  ]);

  const csv = await file('format=csv&lang=ko');
  expect([csv[0], ...Papa.parse(csv.slice(1).trim()).data.map((row) => row.join(' '))]).toEqual([
    '\ufeff',
    '순위 시드 이름 승점 부흐홀츠 컷 1 부흐홀츠 소네본-베르거 1번째 경기 2번째 경기',
    `1 3 ${'W'.repeat(31)}😀 2 1 1.5 1.5 부전승 1w+`,
    '2 2 김민준 1.5 1 1.5 1.25 1b= 부전승',
    "3 1 '=1+1 0.5 1.5 2 0.75 2w= 3b-",
  ]);

  // Positions as TRF16 gives them, counted from 1.
  const FIELDS = [
    [1, 3],
    [5, 8],
    [15, 47],
    [81, 84],
    [86, 89],
    [92, 95],
    [97, 97],
    [99, 99],
    [102, 105],
    [107, 107],
    [109, 109],
  ];
  const lines = (await file('format=trf')).split('\r\n');
  const fieldsOf = (line) =>
    FIELDS.map(([from, to]) =>
      [...line]
        .slice(from - 1, to)
        .join('')
        .trim(),
    ).join('|');
  expect(lines.filter((line) => /^0[169]2/.test(line))).toEqual([
    '012 The "Spring" Cup',
    '062 3',
    '092 Individual: Swiss-System',
  ]);
  expect(lines.filter((line) => line.startsWith('001')).map(fieldsOf)).toEqual([
    '001|1|=1+1|0.5|3|2|w|=|3|b|-',
    '001|2|김민준|1.5|2|1|b|=|0000|-|U',
    `001|3|${'W'.repeat(31)}😀|2.0|1|0000|-|U|1|w|+`,
  ]);
  expect((await stage.get(`/api/tournaments/${tournament}/export?format=xml`)).status).toBe(400);
  const battle = await openTournament(stage, { game: 'heroes' });
  expect((await battle.read('/export?format=trf')).error.message).toBe('format: for heroes it must be csv');
});
