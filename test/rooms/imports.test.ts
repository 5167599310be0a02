import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { FairQueue } from '@turnhall/server/limits/fair-queue';
import { games as allGames } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { Chess } from 'chess.js';
import iconv from 'iconv-lite';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import cases from '../../shared/src/games/chess/pgn/import.cases.json';
import { publicData } from '../support/public-data.ts';
import { openStage, refusal } from '../support/stage.ts';

async function openImporter(given) {
  const stage = given ?? (await openStage());
  const ada = await stage.player('Ada');
  const post = (body, headers) =>
    fetch(`${stage.url}/api/imports`, {
      method: 'POST',
      body,
      headers: { authorization: `Bearer ${ada.identity.token}`, ...headers },
    });
  return {
    stage,
    ada,
    post,
    async upload(body, headers) {
      const response = await post(body, headers);
      return { status: response.status, ...(await response.json()) };
    },
    recordOf: async (room) => (await stage.get(`/api/rooms/${room}/export?format=json`)).body,
    past: async (query) =>
      (await stage.get(`/api/players/me/rooms?status=ended&${query}`, ada.identity.token)).body,
    pgnOf: async (room) => (await fetch(`${stage.url}/api/rooms/${room}/export?format=pgn`)).text(),
  };
}

const GAME = '[Event "Cup"]\n[White "Réti"]\n[ECO "A00"]\n\n1. f3 {[%clk 0:01:05]} e5 2. g4 Qh4# 0-1\n';

test('reading a long game waits for its reader’s turn, for its last moves too, and a short one does not', async () => {
  const { ada, upload } = await openImporter();
  const [short, long] = (await upload(`${GAME}\n${'Nf3 Nf6 Ng1 Ng8 '.repeat(100)}*\n`)).games;
  const enter = vi.spyOn(FairQueue.prototype, 'enter');
  onTestFinished(() => enter.mockRestore());
  const seen = [];
  for (const [name, { room }, since] of [
    ['room:join', short, 0],
    ['room:join', long, 0],
    ['room:join', long, 400],
    ['room:events', long, 400],
  ]) {
    enter.mockClear();
    const { events } = await ada.ask(name, { room, since });
    seen.push([events.length, enter.mock.calls.filter(([reader]) => reader === '127.0.0.1').length]);
  }
  expect(seen).toEqual([
    [6, 0],
    [402, 2],
    [2, 2],
    [2, 2],
  ]);
});

test('the pages of a long game hold every version once, however often they are read', async () => {
  const { ada, upload } = await openImporter(await openStage({ env: { MAX_EVENTS_IN_ANSWER: '150' } }));
  const [{ room }] = (await upload(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(100)}*\n`)).games;
  const pages = await Promise.all([0, 150, 300, 0].map((since) => ada.ask('room:events', { room, since })));
  expect(pages.map(({ more }) => more)).toEqual([true, true, undefined, true]);
  expect(pages.pop()).toEqual(pages[0]);
  const events = pages.flatMap((page) => page.events);
  expect(events.map(({ v }) => v)).toEqual(Array.from({ length: 402 }, (_, index) => index + 1));
  expect(
    events
      .slice(1, -1)
      .map(({ san }) => san)
      .join(' '),
  ).toBe('Nf3 Nf6 Ng1 Ng8 '.repeat(100).trim());
});

test('a game becomes an ended, unlisted room that can be joined, found again and exported with its tags', async () => {
  const { stage, ada, upload, pgnOf } = await openImporter();
  const fen = 'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3';
  const { status, games } = await upload(GAME, { 'content-type': 'application/json' });
  expect([status, games]).toEqual([201, [{ room: expect.any(String), plies: 4, fen }]]);
  const [{ room }] = games;
  await stage.restart();
  const back = await stage.connect(ada.identity);
  const { state, events } = await back.join(room);
  expect(state).toMatchObject({
    status: 'ended',
    outcome: { winner: 'black', reason: 'checkmate' },
    view: { fen },
  });
  expect(events.map(({ san, type }) => san ?? type)).toEqual(['start', 'f3', 'e5', 'g4', 'Qh4#', 'end']);
  expect(await back.send(room, { type: 'offer', what: 'rematch' })).toMatchObject(refusal('forbidden'));
  expect((await stage.get('/api/rooms')).body.rooms).toEqual([]);
  expect(
    (await stage.get('/api/players/me/rooms?status=ended', ada.identity.token)).body.rooms,
  ).toMatchObject([{ room, imported: true }]);
  expect(await pgnOf(room)).toBe(
    '[Event "Cup"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "Réti"]\n[Black "?"]\n[Result "0-1"]\n[ECO "A00"]\n\n' +
      '1. f3 { [%clk 0:01:05] } 1... e5 2. g4 Qh4# 0-1\n\n',
  );
});

test('a bad game gets its number, line and move, and the others still come in', async () => {
  const { upload } = await openImporter();
  const { status, games } = await upload(`${GAME}\n[Event "b"]\n1. e4 e5 2. Bc5 *\n${GAME}`);
  expect([status, games.map(({ plies }) => plies)]).toEqual([201, [4, undefined, 4]]);
  expect(games[1].error).toMatchObject({ code: 'bad-request', game: 2, line: 8, move: '2. Bc5' });
  expect(games[1].error.message).toBe('Game 2, line 8, at “2. Bc5”: That piece does not move that way.');
});

test('a file with no readable game, or over a limit, stores nothing and says why', async () => {
  const { stage, ada, upload } = await openImporter();
  expect(await upload('Dear Bo,')).toMatchObject({ status: 422, games: [{ error: { game: 1 } }] });
  expect(await upload('')).toMatchObject({ status: 422, games: [], error: { reason: 'no-games' } });
  expect(await upload(gzipSync(GAME))).toMatchObject({
    status: 400,
    error: { message: expect.stringContaining('gzip') },
  });
  expect(await upload('1. e4 *\n'.repeat(5001))).toMatchObject({
    status: 413,
    error: { reason: 'too-many-games' },
  });
  expect(await upload(' '.repeat(10 * 1024 * 1024 + 1))).toMatchObject({
    status: 413,
    error: { code: 'too-large' },
  });
  expect(await upload(GAME, { authorization: '' })).toMatchObject({ status: 401 });
  expect((await stage.get('/api/players/me/rooms?status=ended', ada.identity.token)).body.rooms).toEqual([]);
});

test('a long file tells its progress to a reader who asks for lines', async () => {
  const { post } = await openImporter();
  const text = await (await post(GAME.repeat(100), { accept: 'application/x-ndjson' })).text();
  const lines = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.pop().games).toHaveLength(100);
  expect([lines.length > 2, lines.at(-1)]).toEqual([true, { done: 100, total: 100 }]);
});

test('a game played here is exported with its clocks, and without what was taken back', async () => {
  const { stage, pgnOf } = await openImporter();
  const { room, white, black, play } = await stage.chess({
    clock: { initialSeconds: 60, incrementSeconds: 1 },
  });
  await play('e4', 'e5', 'Qh5');
  await white.must(room, { type: 'offer', what: 'takeback' });
  await black.must(room, { type: 'accept', what: 'takeback' });
  await stage.clock.advance(10_000);
  await play('Nf3');
  expect(await pgnOf(room)).toMatch(
    /\[Termination "unterminated"\]\n\[TimeControl "60\+1"\]\n\n1\. e4 .* e5 .* 2\. Nf3\s\{ \[%clk 0:00:51\] \}\s\*\n/,
  );
});

describe('files as people have them', () => {
  let stage;
  beforeAll(async () => {
    const closers = [];
    stage = await openStage({ closeWith: (close) => closers.push(close) });
    return closers[0];
  });

  test.each(cases)(
    '$id',
    async ({ pgn, charset, expect: { refused, plies, fen, exportHolds = [], ...ending } }) => {
      const { upload, pgnOf, recordOf } = await openImporter(stage);
      const type = { 'content-type': `text/plain; charset=${charset}` };
      const [game] = (await (charset ? upload(iconv.encode(pgn, charset), type) : upload(pgn))).games;
      if (refused && game.error)
        return expect(game.error).toMatchObject({ reason: 'piece-letter', line: expect.any(Number) });
      expect(game).toMatchObject({ plies, fen });
      expect({ winner: null, ...(await recordOf(game.room)).outcome }).toMatchObject(ending);
      for (const part of exportHolds) expect(await pgnOf(game.room)).toContain(part);
    },
  );
});

test.each([
  ['Š. Réti €', 'windows-1252'],
  ['똠방각하', 'euc-kr'],
  ['Белов', 'koi8-r'],
])('%s in %s is refused until its charset is named', async (name, charset) => {
  const { upload, pgnOf } = await openImporter();
  const bytes = iconv.encode(GAME.replace('Réti', name), charset);
  for (const wrong of ['text/plain', 'text/plain; charset=utf-8', 'text/plain; charset=none'])
    expect(await upload(bytes, { 'content-type': wrong })).toMatchObject({
      status: 422,
      error: { reason: 'unknown-encoding' },
    });
  const { games } = await upload(bytes, { 'content-type': `text/plain; Charset="${charset}"` });
  expect(await pgnOf(games[0].room)).toContain(`[White "${name}"]`);
});

test('a game is there once, whether it comes twice in a file, at once, or as its own export', async () => {
  const { stage, upload, pgnOf, past, recordOf } = await openImporter();
  const [first, second] = await Promise.all([upload(GAME + GAME), upload(GAME)]);
  const all = [...first.games, ...second.games, ...(await upload(await pgnOf(first.games[0].room))).games];
  expect([
    new Set(all.map(({ room }) => room)).size,
    all.filter(({ duplicate }) => !duplicate).length,
  ]).toEqual([1, 1]);
  expect((await upload(GAME.replace('e5', 'e5 {Sound.}'))).games[0].duplicate).toBeUndefined();
  expect((await past('')).rooms).toHaveLength(2);
  for (const tags of ['[Date "2020-1-5"] [Result "+/-"]', '[Date "05.01.2020"] [TimeControl "90.5+0.5"]']) {
    const [{ room }] = (await upload(`${tags} 1. e4`)).games;
    expect((await upload(await pgnOf(room))).games).toMatchObject([{ room, duplicate: true }]);
  }
  expect(verifyRecord(await recordOf(all[0].room), allGames).ok).toBe(true);
  expect(await stage.store.log.entries(all[0].room, 0)).toEqual([]);
});

test('only its importer can remove a game, which then opens on no node and can come in again', async () => {
  const { stage, ada, upload, past } = await openImporter();
  const [{ room }] = (await upload(GAME)).games;
  const [bo, other, played] = [await stage.player('Bo'), await stage.otherNode(), await ada.create('chess')];
  await other.watcher(room);
  const remove = async (code, { identity: { token } }) =>
    (await stage.call('DELETE', `/imports/${code}`, { token })).status;
  expect([
    await remove(room, bo),
    await remove(played, ada),
    await remove(room, ada),
    await remove(room, ada),
  ]).toEqual([404, 404, 204, 404]);
  expect(await (await other.connect()).join(room)).toMatchObject(refusal('not-found'));
  expect((await other.get(`/api/rooms/${room}/export`)).status).toBe(404);
  expect((await past('')).rooms).toEqual([]);
  expect((await upload(GAME)).games[0].duplicate).toBeUndefined();
});

const numbered = (count) =>
  Array.from(
    { length: count },
    (_, n) =>
      `[White "${n % 50 ? 'Tal' : 'Réti'}, ${n}"]\n[Date "1924.3"]\n1. e4 ${n % 100 ? '0-1' : '1-0'}\n`,
  ).join('');

test('the history keeps played games apart, and finds others by name and result, page by page', async () => {
  const { stage, ada, upload, past } = await openImporter();
  const room = await ada.create('chess');
  await ada.join(room);
  await ada.must(room, { type: 'sit', seat: 'white' });
  const bo = await stage.player('Bo');
  await bo.join(room);
  await bo.must(room, { type: 'sit', seat: 'black' });
  await ada.act(room, 'white', { type: 'move', move: 'e4' });
  await bo.act(room, 'black', { type: 'move', move: 'e5' });
  await bo.must(room, { type: 'resign' });
  await upload(numbered(250));
  async function count(query) {
    const found = new Set();
    for (let cursor = ''; cursor !== undefined; ) {
      const { rooms, next } = await past(`${query}&limit=2${cursor}`);
      for (const each of rooms) found.add(each.room);
      cursor = next && `&cursor=${next}`;
    }
    return found.size;
  }
  const queries = [
    'imported=false',
    'result=won&name=bo',
    'result=lost',
    'game=heroes',
    'name=RETI',
    'name=reti&result=white',
    'name=200+réti',
    'name=%25',
  ];
  expect(await Promise.all(queries.map(count))).toEqual([1, 1, 0, 0, 5, 3, 1, 0]);
  expect((await past('imported=true&limit=1')).rooms).toMatchObject([
    { imported: true, playedOn: '1924-03' },
  ]);
});

test('an import finishes though its sender hangs up', async () => {
  const { post, past } = await openImporter();
  const response = await post(numbered(400), { accept: 'application/x-ndjson' });
  await response.body.cancel();
  await expect.poll(async () => (await past('name=399')).rooms).toHaveLength(1);
});

const folder = publicData('pgn');

describe.skipIf(!folder)('the public PGN files', () => {
  const outline = ({ games }) => games.map(({ fen, error }) => fen ?? error.reason);

  test.each(folder ? readdirSync(folder) : [])(
    '%s imports in any encoding, and chess.js reads its export',
    async (name) => {
      const { upload, pgnOf } = await openImporter();
      const bytes = readFileSync(new URL(name, folder));
      const text = iconv.decode(bytes, 'utf8');
      const imported = await upload(bytes);
      expect(imported.games).toHaveLength(
        Math.max(1, ...[/^\[Event /gm, /^\[White /gm].map((tag) => text.match(tag)?.length ?? 0)),
      );
      if (name === 'chesslib-z0.pgn') return expect(outline(imported)).toEqual(['pgn-null-move']);
      for (const { room, fen, error } of imported.games) {
        expect(error).toBeUndefined();
        const oracle = new Chess();
        // It cannot read a variation that begins with a comment, which the standard allows.
        oracle.loadPgn((await pgnOf(room)).replace(/\(\s\{[^}]*\}/g, '('));
        expect(oracle.fen()).toBe(fen);
      }
      for (const [encoding, lineEnd, addBOM] of [
        ['utf-8', '\r\n', true],
        ['utf-16le', '\r', true],
        ['utf-16be', '\n'],
      ]) {
        const saved = iconv.encode(text.replace(/\r?\n/g, lineEnd), encoding, { addBOM });
        const again = await upload(
          saved,
          addBOM ? {} : { 'content-type': `text/plain; charset=${encoding}` },
        );
        expect(again.games.map(({ room }) => room)).toEqual(imported.games.map(({ room }) => room));
      }
    },
  );
});
