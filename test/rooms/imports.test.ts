import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Chess } from 'chess.js';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { publicData } from '../support/public-data.ts';
import { openStage, refusal } from '../support/stage.ts';

async function openImporter() {
  const stage = await openStage();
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
    pgnOf: async (room) => (await fetch(`${stage.url}/api/rooms/${room}/export?format=pgn`)).text(),
  };
}

const GAME = '[Event "Cup"]\n[White "Réti"]\n[ECO "A00"]\n\n1. f3 {[%clk 0:01:05]} e5 2. g4 Qh4# 0-1\n';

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
      expect(imported.games).toHaveLength(Math.max(1, text.match(/^\[Event /gm)?.length ?? 0));
      if (name === 'chesslib-z0.pgn') return expect(outline(imported)).toEqual(['pgn-null-move']);
      for (const { room, fen, error } of imported.games) {
        expect(error).toBeUndefined();
        const oracle = new Chess();
        oracle.loadPgn(await pgnOf(room));
        expect(oracle.fen()).toBe(fen);
      }
      for (const [encoding, lineEnd, addBOM] of [
        ['utf8', '\r\n', true],
        ['latin1', '\r'],
        ['utf16le', '\r\n', true],
        ['utf16be', '\n'],
      ]) {
        const saved = iconv.encode(text.replace(/\r?\n/g, lineEnd), encoding, { addBOM });
        expect(outline(await upload(saved))).toEqual(outline(imported));
      }
    },
  );
});
