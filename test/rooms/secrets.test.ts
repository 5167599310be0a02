import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { teamsOf } from '@turnhall/shared/contract/game';
import { heroes } from '@turnhall/shared/games/heroes/game';
import { PLANETS, TEAM_OF } from '@turnhall/shared/games/planets/cast';
import { planets } from '@turnhall/shared/games/planets/game';
import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

/** A battle with an arranged start: the second team acts first, and `arrange` may change anything. */
function arranged(arrange, game = planets) {
  return {
    ...game,
    id: 'arranged',
    setup(options, chance) {
      let { state } = game.setup(options, chance);
      while (state.round === 0) ({ state } = game.timeOut(state, game.toAct(state)[0], chance));
      state.first = game.seats.at(-1).team;
      arrange(state);
      return { state, events: [] };
    },
  };
}

const inTruce = (war) => Object.assign(war, { truce: { choices: {} }, blackHoles: 1, round: 2 });

/**
 * Runs a battle whose ids, times and draws are always the same. The insider is in its second team. Returns
 * every byte that the outsiders got, and every byte that the insider got.
 */
async function overhear(arrange, script, { game = planets, rules = 'original' } = {}) {
  const [theirs, ours] = teamsOf(game.seats);
  let count = 0;
  const entropy = {
    playerId: () => `player${++count}`,
    token: () => `token${count}`,
    roomCode: () => 'SECRET',
    seed: () => 'the seed',
  };
  const stage = await openStage({ entropy, extraGames: [arranged(arrange, game)] });
  const enter = (name) => stage.player(name, { idPrefix: name });
  const [insider, rival, turncoat, fan] = [
    await enter('in'),
    await enter('rival'),
    await enter('turn'),
    await enter('fan'),
  ];
  // The insider's own second socket, which has no token.
  const tokenless = await stage.connect(undefined, { idPrefix: 'none' });
  const outsiders = [rival, turncoat, fan, tokenless];
  const room = await insider.create('arranged', { rules });
  const bytes = new Map([insider, ...outsiders].map((viewer) => [viewer, []]));
  for (const [viewer, heard] of bytes) {
    viewer.socket.io.engine.on('packet', ({ type, data }) => type === 'message' && heard.push(data));
    await viewer.join(room);
  }
  await insider.must(room, { type: 'team', team: ours });
  await turncoat.must(room, { type: 'team', team: ours });
  await rival.must(room, { type: 'team', team: theirs });
  await turncoat.must(room, { type: 'team', team: theirs });
  await insider.must(room, { type: 'start' });
  const act = async (seat, action) => {
    const holder = (await insider.state(room)).seats[seat].player.id;
    const player = [insider, rival, turncoat].find(({ id }) => id === holder);
    accepted(await player.act(room, seat, action));
  };
  await script({ act, say: (text) => insider.must(room, { type: 'chat', channel: 'team', text }) });
  await insider.must(room, { type: 'chat', channel: 'all', text: 'in public' }, 'public');
  await stage.clock.advance(1000);
  for (const viewer of outsiders) {
    await viewer.join(room);
    await viewer.ask('room:events', { room, since: 0 });
    await viewer.ask('room:legal', { room });
    for (const type of ['hoard', 'scout', 'guard']) await viewer.act(room, game.seats.at(-1).id, { type });
  }
  await insider.state(room);
  const paths = ['', `/${room}`, `/${room}/export?format=txt`, `/${room}/export?format=json`];
  const pages = await Promise.all(
    paths.map(async (path) => (await fetch(`${stage.url}/api/rooms${path}`)).text()),
  );
  return { outside: [...outsiders.map((viewer) => bytes.get(viewer)), pages], inside: bytes.get(insider) };
}

async function expectSameOutside(run, secrets) {
  const [one, other] = [await run(secrets[0]), await run(secrets[1])];
  expect(one.outside).toEqual(other.outside);
  expect(JSON.stringify(one.outside)).toContain('in public');
  expect(JSON.stringify(one)).not.toContain('the seed');
  expect(one.inside).not.toEqual(other.inside);
}

test('a scouted weakness changes no byte that an outsider gets', () =>
  expectSameOutside(
    (weakness) =>
      overhear(
        (war) => Object.assign(Object.assign(war, { place: 8 }).units.earth, { weakness }),
        async ({ act }) => {
          await act('comet', { type: 'scout', target: 'earth' });
          await act('moon', { type: 'heal' });
          await act('jupiter', { type: 'attack', target: 'earth' });
        },
      ),
    ['saturn', 'neptune'],
  ));

test('a truce choice changes no byte that an outsider gets', () =>
  expectSameOutside(
    (type) =>
      overhear(inTruce, async ({ act }) => {
        await act('jupiter', { type });
        await act('earth', { type: 'charge' });
      }),
    ['charge', 'hoard'],
  ));

test('whom a planet guards changes no byte that an outsider gets, even after an attack elsewhere', () =>
  expectSameOutside(
    (target) =>
      overhear(
        () => {},
        async ({ act }) => {
          await act('jupiter', { type: 'guard', target });
          await act('earth', { type: 'attack', target: 'uranus' });
        },
        { rules: 'balanced' },
      ),
    ['saturn', 'jupiter'],
  ));

test.each([
  ['cover', 'counter', { type: 'guard' }],
  ['counter', 'focus', { type: 'attack', target: 'b2', weapon: 'fist' }],
])('a hero’s %s or %s changes no byte that an outsider gets', (one, other, reply) =>
  expectSameOutside(
    (stance) =>
      overhear(
        () => {},
        async ({ act }) => {
          await act('b1', { type: 'guard', stance });
          await act('a1', reply);
        },
        { game: heroes, rules: 'balanced' },
      ),
    [one, other],
  ),
);

test('team chat, however much of it, changes no byte that an outsider gets', () =>
  expectSameOutside(
    (lines) =>
      overhear(inTruce, async ({ say }) => {
        for (const line of lines) await say(line);
      }),
    [['Hoard!'], ['Charge.', 'All of us.']],
  ));

async function truceTable() {
  const stage = await openStage({ extraGames: [arranged(inTruce)] });
  const table = await stage.table('arranged', {}, PLANETS);
  await table.earth.must(table.room, { type: 'start' });
  const choose = (player, seat, type) =>
    player.send(table.room, { type: 'act', seat, turn: 1, action: { type } });
  return { stage, choose, ...table };
}

test('eight choices at the same moment are all accepted', async () => {
  const { room, choose, stage, ...players } = await truceTable();
  const answers = await Promise.all(PLANETS.map((seat) => choose(players[seat], seat, 'charge')));
  expect(answers.map(({ ok }) => ok)).toEqual(Array(8).fill(true));
  expect(await players.mars.state(room)).toMatchObject({ turn: 2, view: { engine: true } });
});

test('a restart in the middle of a truce keeps the choices that were made, still secret', async () => {
  const { room, choose, stage, ...players } = await truceTable();
  await choose(players.earth, 'earth', 'hoard');
  await choose(players.saturn, 'saturn', 'charge');
  await stage.restart();
  const seenBy = async (identity) =>
    (await (await stage.watcher(room, identity)).state(room)).view.truce.choices;
  expect(await seenBy(players.mars.identity)).toEqual({ earth: 'hoard' });
  expect(await seenBy(players.uranus.identity)).toEqual({ saturn: 'charge' });
  expect(await seenBy(undefined)).toEqual({});
  const watcher = await stage.watcher(room);
  for (const seat of (await watcher.state(room)).toAct) {
    accepted(await choose(await stage.connect(players[seat].identity), seat, 'charge'));
  }
  expect((await watcher.state(room)).view.units.earth.doubled).toBe(true);
});

test('through a whole war, updates are small and never the whole state, and the seed shows only in the last', async () => {
  const stage = await openStage();
  const { room, earth, jupiter } = await stage.table('planets', {}, ['earth', 'jupiter']);
  await earth.must(room, { type: 'start' });
  await jupiter.state(room);
  const lobbyUpdates = jupiter.all('room:update').length;
  const chance = seededChance(3);
  for (let state = await earth.state(room); state.status === 'playing'; state = await earth.state(room)) {
    const [seat] = state.toAct;
    const player = TEAM_OF[seat] === 'jovian' ? jupiter : earth;
    const { actions } = await player.ask('room:legal', { room });
    const action = state.view.truce ? { type: 'charge' } : pick(chance, actions[seat]);
    accepted(await player.act(room, seat, action));
  }
  const { fairness } = await jupiter.state(room);
  const updates = jupiter
    .all('room:update')
    .slice(lobbyUpdates)
    .map((update) => JSON.stringify(update));
  const sizes = updates.map((update) => update.length).sort((a, b) => a - b);
  expect(sizes[sizes.length >> 1]).toBeLessThan(1000);
  expect(updates.filter((update) => /"seats"|"maxHp"/.test(update))).toEqual([]);
  expect(updates.findIndex((update) => update.includes(fairness.seed))).toBe(updates.length - 1);
});
