import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { chess } from '@turnhall/shared/games/chess/game';
import { heroes } from '@turnhall/shared/games/heroes/game';
import { planets } from '@turnhall/shared/games/planets/game';
import { isFailure } from '@turnhall/shared/protocol/errors';
import { applyPatch, makePatch } from '@turnhall/shared/protocol/merge-patch';
import { mayDo } from '@turnhall/shared/protocol/permissions';
import { isStoodIn, peopleOf, senderFor } from '@turnhall/shared/protocol/seating';
import { describe, expect, test } from 'vitest';
import { decide, replay } from './decide.ts';
import { upgradeSnapshot } from './room.ts';
import { everyCommand, openTable } from './table.test-kit.ts';
import { audienceOf, stateFor } from './views.ts';

const plain = (value) => JSON.parse(JSON.stringify(value));
const person = (id) => ({ id, name: id });
const BLITZ = { clock: { initialSeconds: 60, incrementSeconds: 0 } };
const STRICT = {
  draws: false,
  takebacks: false,
  aborts: false,
  claims: false,
  rematch: 'none',
  noShow: 'forfeit',
  seats: 'fixed',
};

const FIELDS = {
  sit: ['seat'],
  stand: ['seat'],
  kick: ['seat'],
  bot: ['seat', 'level'],
  team: ['team'],
  ban: ['player'],
  offer: ['what'],
  accept: ['what'],
  decline: ['what'],
  admit: ['seat', 'yes'],
};

/** Sends steps such as `ada sit white` or `server deadline`, parted by commas. Returns the last one's verdict. */
function play(table, steps) {
  const verdicts = steps.split(', ').map((step) => {
    const [by, type, ...words] = step.split(' ');
    if (by === 'server') return table.serve({ type, player: person(words[0]) });
    const { toAct, turn } = table.room;
    if (type === 'move')
      return table.send(by, { type: 'act', seat: toAct[0], turn, action: { type, move: words[0] } });
    const fields = (FIELDS[type] ?? []).map((name, at) => [
      name,
      name === 'yes' ? words[at] !== 'no' : words[at],
    ]);
    return table.send(
      by,
      { type, ...Object.fromEntries(fields) },
      { awayMs: words[0] === 'late' ? 60_000 : 0 },
    );
  });
  expect(verdicts.slice(0, -1)).toEqual(verdicts.slice(0, -1).map(() => 'ok'));
  return verdicts.at(-1);
}

const SEATED = 'ada sit white, bo sit black';
const OPENED = `${SEATED}, ada move e4, bo move e5`;
const BATTLE = 'ada sit a1, bo sit a2, cy sit b1, ada bot b2 easy, ada start';
/** Each holds a whole team. */
const PAIRS = 'ada sit a1, bo sit b1, ada start';
const reserved = { white: person('ada'), black: person('bo') };

const ROOMS = {
  chess: () => openTable(chess, BLITZ),
  heroes: () => openTable(heroes),
  strict: () => openTable(chess, BLITZ, { host: undefined, policy: STRICT, reserved, sitBy: 1000 }),
  kept: () =>
    openTable(
      heroes,
      {},
      { reserved: { a1: person('ada'), b1: person('bo'), b2: person('bo') }, sitBy: 1000 },
    ),
};

test.each([
  ['chess', 'ada sit white, bo sit white', 'seat-taken'],
  ['chess', 'ada sit white, ada sit black', 'other-team'],
  ['chess', 'ada sit constructor', 'no-seat'],
  ['chess', 'ada sit white, ada start', 'empty-team'],
  ['chess', 'bo sit white, bo kick white', 'not-host'],
  ['chess', 'ada ban ada', 'cannot-ban'],
  ['chess', 'ada ban bo, bo sit white', 'banned'],
  ['chess', 'ada sit white, ada resign', 'not-started'],
  ['chess', `${SEATED}, bo move e4`, 'not-your-seat'],
  ['chess', `${SEATED}, ada move e5`, 'cannot-move-that-way'],
  ['chess', `${SEATED}, ada stand`, 'already-started'],
  ['chess', `${SEATED}, ada offer takeback`, 'nothing-to-take-back'],
  ['chess', `${SEATED}, ada move e4, bo offer takeback`, 'nothing-to-take-back'],
  ['chess', `${OPENED}, ada abort`, 'too-late-to-abort'],
  ['chess', `${OPENED}, ada offer takeback, bo accept takeback, ada abort`, 'too-late-to-abort'],
  ['chess', `${OPENED}, ada offer draw, ada accept draw`, 'no-offer'],
  ['chess', `${OPENED}, ada offer draw, bo decline draw, ada offer draw`, 'offered-already'],
  ['chess', `${OPENED}, ada offer rematch`, 'not-ended'],
  ['chess', `${OPENED}, cy offer draw`, 'not-seated'],
  ['chess', `${OPENED}, ada claim`, 'opponent-present'],
  ['chess', `${OPENED}, ada resign, bo resign`, 'already-ended'],
  ['heroes', 'ada team a, bo team a, cy team a', 'team-full'],
  ['heroes', `${BATTLE}, ada offer draw`, 'not-in-this-game'],
  ['heroes', `${BATTLE}, ada sit b2`, 'played-for-other-team'],
  ['heroes', `${BATTLE}, ada stand, ada sit b2`, 'played-for-other-team'],
  ['heroes', `${BATTLE}, di sit b2, ed sit b2`, 'seat-asked-for'],
  ['heroes', `${BATTLE}, di sit b2, ada admit b2`, 'not-your-say'],
  ['heroes', `${BATTLE}, cy admit b2`, 'no-request'],
  ['heroes', `${BATTLE}, di sit a1`, 'seat-taken'],
  ['heroes', `${PAIRS}, bo sit a2`, 'played-for-other-team'],
  ['heroes', `${PAIRS}, di sit a2, bo admit a2`, 'not-your-say'],
  ['heroes', `${PAIRS}, di sit a2, ed sit a2`, 'seat-asked-for'],
  ['heroes', `${PAIRS}, di sit a2, ada admit a2 no, di sit a1`, 'turned-away'],
  ['heroes', `${PAIRS}, di sit a2, ed sit a1, ada admit a2, ada admit a1`, 'no-request'],
  ['strict', 'ada sit black', 'seat-reserved'],
  ['strict', 'cy team white', 'seat-reserved'],
  ['strict', 'ada abort', 'not-in-this-game'],
  ['strict', 'cy abort', 'not-host'],
  ['strict', 'ada sit white, ada stand, cy sit white', 'seat-reserved'],
  ...['abort', 'offer draw', 'offer takeback', 'claim late', 'resign, ada offer rematch'].map((step) => [
    'strict',
    `${SEATED}, ada move e4, ada ${step}`,
    'not-in-this-game',
  ]),
  ['kept', 'cy sit a1', 'seat-reserved'],
  ['kept', 'cy team b', 'team-full'],
])('%s: %s is refused as %s', (room, steps, reason) => {
  expect(play(ROOMS[room](), steps)).toBe(reason);
});

const holds = (id) => ({ player: { id } });

test.each([
  ['chess', SEATED, { status: 'playing', deadline: { kind: 'first-move' } }],
  ['chess', 'ada sit white, ada bot black hard', { status: 'playing' }],
  ['chess', `${SEATED}, server deadline`, { outcome: { reason: 'aborted' } }],
  ['chess', `${OPENED}, ada offer draw, bo offer draw`, { outcome: { reason: 'agreement' } }],
  ['chess', `${OPENED}, ada offer draw, ada move d4`, { offers: { draw: 'white' } }],
  ['chess', `${OPENED}, bo offer draw, ada move d4`, { offers: undefined }],
  ['chess', `${OPENED}, bo offer takeback, ada accept takeback`, { toAct: ['black'], undoable: 1, turn: 4 }],
  ['chess', `${OPENED}, bo claim late`, { outcome: { winner: 'black', reason: 'abandoned' } }],
  ['chess', `${OPENED}, bo resign, bo offer rematch, ada accept rematch`, { rematch: 'NEXT' }],
  ['heroes', 'ada team a, ada team b', { seats: { b1: holds('ada') } }],
  [
    'heroes',
    'ada sit a2, ada start',
    { seats: { a1: holds('ada'), b1: { bot: 'normal' } }, dealt: { a1: 'ada' } },
  ],
  ['heroes', `${BATTLE}, ada resign`, { status: 'playing', resigned: ['ada'] }],
  ['heroes', `${BATTLE}, ada resign, bo resign`, { outcome: { winner: 'b' } }],
  ['heroes', `${BATTLE}, ada resign, bo stand`, { outcome: { winner: 'b' } }],
  ['heroes', `${BATTLE}, ada resign, server stand-in bo`, { outcome: { winner: 'b' } }],
  ['heroes', `${BATTLE}, ada resign, ada stand, server stand-in bo`, { status: 'playing' }],
  [
    'heroes',
    `${BATTLE}, ada resign, ada stand, bo stand, ada sit a1`,
    { status: 'playing', seats: { a1: holds('ada') } },
  ],
  ['heroes', `${BATTLE}, cy sit b2`, { seats: { b2: holds('cy') } }],
  ['heroes', `${BATTLE}, di sit b2, cy admit b2`, { seats: { b2: holds('di') }, playedFor: { di: 'b' } }],
  ['heroes', `${BATTLE}, di sit b2, di admit b2 no`, { requests: undefined }],
  ['heroes', `${BATTLE}, server stand-in cy, di sit b2, cy admit b2`, { seats: { b2: holds('di') } }],
  ['heroes', `${PAIRS}, di sit a2`, { seats: { a2: holds('ada') }, requests: { a2: { agreed: [] } } }],
  ['heroes', `${PAIRS}, di sit a2, ada admit a2`, { seats: { a1: holds('ada'), a2: holds('di') } }],
  ['heroes', `${PAIRS}, di sit a2, ada stand a1`, { seats: { a2: holds('ada') }, requests: undefined }],
  ['strict', SEATED, { status: 'playing', seats: { white: { reserved: { id: 'ada' } } } }],
  ['strict', 'bo sit black, server deadline', { outcome: { winner: 'black', reason: 'forfeit' } }],
  ['strict', 'server deadline', { outcome: { winner: undefined, reason: 'forfeit' } }],
  ['strict', `${SEATED}, ada move e4, server deadline`, { outcome: { winner: 'white', reason: 'forfeit' } }],
  ['kept', 'bo sit b2', { seats: { b1: holds('bo') }, deadline: { kind: 'seat' } }],
  ['kept', 'bo team b, ada team a', { status: 'lobby', deadline: undefined }],
  ['kept', 'bo sit a2, cy sit b1', { seats: { b1: holds('cy') } }],
  ['kept', 'ada kick b1, cy team b', { seats: { b1: holds('cy') } }],
  ['kept', 'server deadline, cy sit a1', { seats: { a1: holds('cy') }, deadline: undefined }],
])('%s: %s gives %j', (room, steps, expected) => {
  const table = ROOMS[room]();
  expect(play(table, steps)).toBe('ok');
  expect({ offers: undefined, requests: undefined, deadline: undefined, ...table.room }).toMatchObject(
    expected,
  );
});

test('a request is granted when the last person whose leave it needs has gone', () => {
  const table = openTable(planets);
  play(table, 'ada sit earth, bo sit mars, ada bot venus easy, ada start, di sit venus, ada admit venus');
  expect(table.room.seats.venus.player).toBeUndefined();
  play(table, 'bo stand');
  expect(table.room.seats.venus.player.id).toBe('di');
});

test('a person’s seat needs their own yes: with the team’s for a latecomer, and alone for a team-mate', () => {
  const table = openTable(planets);
  play(
    table,
    'ada sit earth, ada sit venus, ada sit moon, bo sit mars, ada start, di sit venus, bo admit venus',
  );
  expect(table.room.seats.venus.player.id).toBe('ada');
  play(table, 'ada admit venus, bo sit moon');
  expect(['di', 'bo'].map((by) => play(table, `${by} admit moon`))).toEqual(['not-your-say', 'not-your-say']);
  play(table, 'ada admit moon');
  expect(table.room.seats).toMatchObject({ earth: holds('ada'), venus: holds('di'), moon: holds('bo') });
});

test('a command that changes nothing gives the very same room', () => {
  const table = ROOMS.chess();
  play(table, `${OPENED}, ada offer draw`);
  const { room } = table;
  expect([play(table, 'ada offer draw'), table.room === room]).toEqual(['ok', true]);
});

test('an offer can still be declined when half of the versions are used up', () => {
  const table = ROOMS.chess();
  play(table, `${OPENED}, ada offer draw`);
  const send = (type) =>
    decide(
      chess,
      table.room,
      { at: 9, by: 'bo', id: 'id', command: { type, what: 'draw' } },
      2 * table.room.v,
    );
  expect([isFailure(send('decline')), isFailure(send('offer'))]).toEqual([false, true]);
});

test('a replay skips refusals, but not an action that the rules no longer take', () => {
  const table = ROOMS.strict();
  play(table, SEATED);
  const input = (command) => ({ at: 9, by: 'ada', id: 'old', command });
  expect(replay(chess, table.room, input({ type: 'abort' })).room.outcome).toEqual({ reason: 'aborted' });
  const action = { type: 'move', move: 'e5' };
  expect(() => replay(chess, table.room, input({ type: 'act', seat: 'white', turn: 1, action }))).toThrow(
    'Version 3',
  );
});

test('a snapshot from a later release is not guessed at', () => {
  expect(() => upgradeSnapshot(chess, { ...ROOMS.chess().room, format: 99 })).toThrow('newer format');
});

const PEOPLE = ['ada', 'bo', 'cy', 'di'];
const KINDS = {
  chess: [chess, ROOMS.chess],
  heroes: [heroes, ROOMS.heroes],
  planets: [planets, () => openTable(planets, { turnSeconds: 30 })],
  'strict chess': [chess, ROOMS.strict],
  'heroes with kept seats': [heroes, ROOMS.kept],
};
const ENDINGS = ['abort', 'claim', 'resign', 'ban'];

/** Random accepted commands and timeouts. `look` sees the table before each step, with all that could be sent. */
function wander([game, open], seed, look) {
  const chance = seededChance(seed);
  const table = open();
  const senders = [...PEOPLE, senderFor(pick(chance, game.seats).id)];
  for (let step = 0; step < 30; step++) {
    const { room } = table;
    const tries = everyCommand(game, table, PEOPLE, chance).flatMap((command) =>
      // A bot only acts and answers.
      senders
        .filter(
          (by) =>
            PEOPLE.includes(by) ||
            (/act|accept|decline/.test(command.type) && command.what !== 'resignation'),
        )
        .map((by) => ({ by, command })),
    );
    look(table, tries);
    const present = peopleOf(room.seats).filter(({ id }) => !isStoodIn(room.seats, id));
    if (room.deadline && chance.below(12) === 0) table.serve({ type: 'deadline' });
    else if (
      room.status === 'playing' &&
      room.policy.standIns &&
      present.length > 0 &&
      chance.below(10) === 0
    )
      table.serve({ type: 'stand-in', player: pick(chance, present) });
    else {
      const isPatient = chance.below(4) > 0;
      const allowed = tries.filter(
        ({ by, command }) =>
          mayDo(room, by, command, 60_000) && !(isPatient && ENDINGS.includes(command.type)),
      );
      if (allowed.length === 0) break;
      // By type first, or the many ways to sit would crowd out the rest.
      const type = pick(chance, [...new Set(allowed.map(({ command }) => command.type))]);
      const { by, command } = pick(
        chance,
        allowed.filter((each) => each.command.type === type),
      );
      expect(table.send(by, command, { awayMs: 60_000 })).toBe('ok');
    }
  }
  return table;
}

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe.each(Object.keys(KINDS))('in random rooms of %s', (kind) => {
  const [game] = KINDS[kind];

  test('whatever a viewer’s own copy of the state offers is accepted, and whatever it withholds is refused', () => {
    const statuses = new Set();
    for (const seed of seeds(12)) {
      const copies = {};
      wander(KINDS[kind], seed, ({ room }, tries) => {
        statuses.add(room.status);
        // As a client has it: filtered, sent as JSON, and kept up by patches.
        for (const by of new Set(tries.map((each) => each.by))) {
          const state = stateFor(game, room, audienceOf(game, room, by));
          copies[by] = applyPatch(copies[by] ?? {}, plain(makePatch(copies[by] ?? {}, state)));
        }
        const awayMs = 60_000 * (room.v % 2);
        const disagreements = tries.filter(({ by, command }) => {
          const input = {
            at: room.at,
            by,
            id: 'try',
            command,
            facts: { name: by, awayMs, spareCode: 'NEXT' },
          };
          return mayDo(copies[by], by, command, awayMs) === isFailure(decide(game, room, input));
        });
        expect(disagreements, `seed ${seed}`).toEqual([]);
      });
    }
    expect(statuses).toEqual(new Set(['lobby', 'playing', 'ended']));
  });

  test('nobody is in two teams, no running game has an empty seat, and only fixed seats stay reserved', () => {
    for (const seed of seeds(40)) {
      wander(KINDS[kind], seed, ({ room }) => {
        const seats = Object.values(room.seats);
        const places = new Set(seats.flatMap(({ player, team }) => (player ? `${player.id} ${team}` : [])));
        expect(places.size).toBe(peopleOf(room.seats).length);
        if (room.status !== 'playing') return;
        for (const { player, bot, team, reserved } of seats) {
          expect(player ? room.playedFor[player.id] : bot && team).toBe(team);
          expect(reserved?.id).toBe(room.policy.seats === 'fixed' ? player.id : undefined);
        }
      });
    }
  });

  test('the log, stored as JSON and replayed from a snapshot at each version, gives the same room', () => {
    for (const seed of seeds(40)) {
      const { first, room, log } = wander(KINDS[kind], seed, () => {});
      const replayed = plain(log).reduce(
        (each, input) => replay(game, upgradeSnapshot(game, plain(each)), input).room,
        first,
      );
      expect(plain(replayed)).toEqual(plain(room));
    }
  });
});
