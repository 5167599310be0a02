import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';

async function download(stage, room, query, headers) {
  const response = await fetch(`${stage.url}/api/rooms/${room}/export?${query}`, { headers });
  const bytes = Buffer.from(await response.arrayBuffer());
  return { headers: response.headers, bytes, text: bytes.toString() };
}

async function shortFight(stage, name = 'Ada') {
  const [ada, bo] = [await stage.player(name), await stage.player('세종')];
  const room = await ada.create('heroes', { rules: 'original' });
  for (const [player, team] of [
    [ada, 'a'],
    [bo, 'b'],
  ]) {
    await player.join(room);
    await player.must(room, { type: 'team', team });
  }
  await ada.must(room, { type: 'start' });
  for (const [seat, hero] of Object.entries({ a1: 'hulk', a2: 'thor', b1: 'widow', b2: 'ironman' })) {
    await (seat < 'b' ? ada : bo).act(room, seat, { type: 'pick', hero });
  }
  await ada.act(room, 'a1', { type: 'attack', target: 'b2' });
  return { room, ada, bo };
}

test('the text tells the teams, each attack, everyone’s HP after it, and the winner', async () => {
  const stage = await openStage();
  const { room, bo } = await shortFight(stage);
  await bo.must(room, { type: 'chat', channel: 'all', text: 'chat is in no export' });
  await bo.must(room, { type: 'resign' });
  const { text } = await download(stage, room, 'format=txt');
  expect(text).toContain('Team A: Ada (A1, A2)\r\nTeam B: 세종 (B1, B2)');
  expect(text).toMatch(
    /just hits Iron Man for 80\..*\r\n +HP: Hulk 1,200 \| Thor 1,000 \| Black Widow 960 \| Iron Man 890/,
  );
  expect(text).toContain('Team A wins. Team B resigned.');
  expect(text).not.toContain('chat is');
});

test('the text is in the reader’s language, with the mark and the line ends that Notepad needs', async () => {
  const stage = await openStage();
  const { room } = await shortFight(stage);
  const { bytes, text, headers } = await download(stage, room, '', {
    'accept-language': 'fr;q=0.9, ko-KR, en;q=0.5',
  });
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(text).toMatch(/헐크가 (단도를|총을) 내팽개치고 아이언맨을 때려/);
  expect(text).not.toMatch(/[^\r]\n/);
  expect(headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect((await download(stage, room, 'lang=en', { 'accept-language': 'ko' })).text).toContain('Hulk');
});

test('a player’s name stays text, and is no part of the file’s name', async () => {
  const stage = await openStage();
  const { room } = await shortFight(stage, '../"CON"\r\n{{team}}');
  const { text, headers } = await download(stage, room, 'format=txt');
  expect(text).toContain('Team A: ../"CON" {{team}} (A1, A2)');
  expect(headers.get('content-disposition')).toBe(
    `attachment; filename=turnhall-heroes-2027-01-15-${room}.txt`,
  );
});

test('the record has every action, and the seed only once the game has ended', async () => {
  const stage = await openStage();
  const { room, ada } = await shortFight(stage);
  const during = [await download(stage, room, 'format=json'), await download(stage, room, 'format=txt')];
  await ada.must(room, { type: 'resign' });
  const record = JSON.parse((await download(stage, room, 'format=json')).text);
  expect(record).toMatchObject({
    format: 'turnhall-record',
    formatVersion: 1,
    game: 'heroes',
    outcome: { winner: 'b' },
  });
  expect(record.steps.map(({ action, events }) => action?.type ?? events[0].type).join(' ')).toBe(
    'start pick pick pick pick attack resign',
  );
  expect(record.fairness.seed).toMatch(/^[0-9a-f]{64}$/);
  for (const { text } of during) expect(text).not.toContain(record.fairness.seed);
});

test('a game of chess is told without the moves that were taken back', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess();
  await play('f3', 'd5');
  await black.must(room, { type: 'offer', what: 'takeback' });
  await white.must(room, { type: 'accept', what: 'takeback' });
  await play('e5', 'g4', 'Qh4');
  const { text } = await download(stage, room, 'format=txt');
  expect(text.match(/^\d+\.+ \S+/gm)).toEqual(['1. f3', '1... e5', '2. g4', '2... Qh4#']);
  expect(text).toContain('Black wins. Checkmate.');
});

test('a lobby can be exported, and an unknown format or room gets a clear error', async () => {
  const stage = await openStage();
  const room = await (await stage.player('Ada')).create('planets');
  expect((await download(stage, room, 'format=txt')).text).toContain('The game has not ended.');
  for (const format of ['docx', 'pgn', 'constructor']) {
    const { status, body } = await stage.get(`/api/rooms/${room}/export?format=${format}`);
    expect([status, body.error.message]).toEqual([400, 'format: for planets it must be one of txt, json']);
  }
  expect(await stage.get('/api/rooms/NOSUCH/export')).toMatchObject({
    status: 404,
    body: { error: { code: 'not-found' } },
  });
});
