import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

test('the start is drawn by the room’s dice, survives a restart, and is in the record and the PGN', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess({ rules: 'chess960' });
  const { view, fairness } = await white.state(room);
  expect([view.start, fairness.seed]).toEqual([view.fen, undefined]);
  await play('e4', 'e5');
  await stage.restart();
  await (await stage.watcher(room, white.identity)).must(room, { type: 'resign' });
  const record = (await stage.get(`/api/rooms/${room}/export?format=json`)).body;
  expect(verifyRecord(record, games, fairness)).toMatchObject({ ok: true, draws: 1 });
  expect(verifyRecord({ ...record, view: { ...record.view, start: 'chosen' } }, games).ok).toBe(false);
  const pgn = await (await fetch(`${stage.url}/api/rooms/${room}/export?format=pgn`)).text();
  expect(pgn).toContain(`[FEN "${view.fen}"]`);
  expect(pgn).toContain('[Variant "Chess960"]');
});

test('a lobby that turns to Chess960 gets dice, and a bot plays from the drawn start', async () => {
  const stage = await openStage({ env: { BOT_PACE_MS: '0' } });
  const { room, black } = await stage.table('chess', {}, ['black']);
  await black.must(room, { type: 'options', options: { rules: 'chess960' } });
  expect((await black.state(room)).fairness.commitment).toHaveLength(64);
  await black.must(room, { type: 'bot', seat: 'white', level: 'normal' });
  await stage.soon(async () => (await black.state(room)).toAct).toEqual(['black']);
  expect(stage.logged.join()).not.toMatch(/"level":[45]/);
});

test('a foreign piece’s letter is refused, but a stored game that has one still opens', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess();
  await play('d4', 'd5');
  expect(await white.act(room, 'white', { type: 'move', move: 'Ff4' })).toMatchObject(
    refusal('illegal-action', 'piece-letter'),
  );
  const { turn } = await white.state(room);
  const { v } = white.rooms[room];
  await stage.restart();
  const command = { type: 'act', seat: 'white', turn, action: { type: 'move', move: 'Ff4' } };
  const events = JSON.stringify([{ type: 'move', seat: 'white', uci: 'f2f4', san: 'f4' }]);
  const input = JSON.stringify({ command });
  await stage.store.commit({
    entries: [
      { code: room, v: v + 1, at: stage.clock.now(), sender: white.id, command_id: 'x', input, events },
    ],
  });
  await stage.restart();
  const back = await stage.watcher(room, black.identity);
  expect((await back.state(room)).view.lastMove).toBe('f2f4');
  accepted(await back.send(room, { type: 'resign' }));
  expect(verifyRecord((await stage.get(`/api/rooms/${room}/export?format=json`)).body, games).ok).toBe(true);
});
