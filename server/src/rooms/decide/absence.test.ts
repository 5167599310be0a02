import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { chess } from '@turnhall/shared/games/chess/game';
import { heroes } from '@turnhall/shared/games/heroes/game';
import { planets } from '@turnhall/shared/games/planets/game';
import { isFailure } from '@turnhall/shared/protocol/errors';
import { isStoodIn, peopleOf, senderFor, teamOf } from '@turnhall/shared/protocol/seating';
import { describe, expect, test } from 'vitest';
import { PresenceTracker } from '../presence.ts';
import { RoomDriver } from '../room-driver.ts';
import { botWorkOf } from './bot-work.ts';
import { decide, nextCommand, replay } from './decide.ts';
import { returnOf } from './pauses.ts';
import { everyCommand, openTable } from './table.test-kit.ts';
import { summaryOf } from './views.ts';

// People come, go and press at random in a room with its real driver and presence, and no socket or disk.
// The model keeps its own account of who was where, and judges the room by that.

const PEOPLE = ['ada', 'bo', 'cy', 'di'];
const SECOND = 1000;
const LEAVING = 10 * SECOND;
const MINUTE = 60 * SECOND;
const RARE = ['abort', 'ban', 'kick', 'bot', 'options', 'rename'];

function openWorld(game, options, chance) {
  let now = 1_000_000;
  const context = {
    clock: { now: () => now },
    uptime: { upSince: 0, cutOffAt: 0, downtimeSince: () => 0 },
    store: { players: { nameOf: async (id) => id } },
    entropy: { roomCode: () => 'NEXT', seed: () => 'spare' },
  };
  const log = { state: { ...openTable(game, options).room, at: now, touchedAt: now } };
  const presence = new PresenceTracker(context, 'ROOM');
  const driver = new RoomDriver(context, log, presence, {});
  const viewers = Object.fromEntries(PEOPLE.map((player) => [player, { player }]));
  const world = {
    log,
    /** When each person who is not in the room left it. */
    leftAt: Object.fromEntries(PEOPLE.map((id) => [id, Number.NEGATIVE_INFINITY])),
    /** Who has been in the room while the game ran. */
    saw: new Set(),
    happened: new Set(),
    faults: [],
    isIn: (id) => !(id in world.leftAt),
    goneFor: (id) => (world.isIn(id) ? 0 : now - world.leftAt[id]),
    now: () => now,
  };

  function take(input, { room }) {
    const before = log.state;
    log.state = room;
    world.happened.add(input.command.type);
    if (room.status === 'playing') for (const id of PEOPLE.filter(world.isIn)) world.saw.add(id);
    world.faults.push(...faultsOfChange(world, before, input));
  }

  function serve(command) {
    const input = { at: now, command };
    take(input, replay(game, log.state, input));
  }

  function settle() {
    for (let turns = 0; turns < 50; turns++) {
      const command = driver.dueCommand(now) ?? nextCommand(log.state);
      if (!command) return;
      serve(command);
    }
    throw new Error('The room never settles.');
  }

  async function judge(by, command) {
    const input = {
      at: now,
      by,
      id: `id ${log.state.v}`,
      command,
      facts: await driver.observe({ id: by, lagMs: 0 }, command),
    };
    const change = decide(game, log.state, input);
    if (isFailure(change) || change.room === log.state) return undefined;
    return () => {
      take(input, change);
      presence.see(by);
      settle();
    };
  }

  function comeOrGo(id) {
    if (world.isIn(id)) {
      presence.exit(log.state, viewers[id]);
      world.leftAt[id] = now;
      return;
    }
    delete world.leftAt[id];
    if (log.state.status === 'playing') world.saw.add(id);
    const command = returnOf(log.state, id);
    if (command) serve(command);
    presence.enter(viewers[id]);
  }

  async function wait(ms) {
    if (options.turnDays) now += chance.below(3) * 10 * 60 * MINUTE;
    for (const end = now + ms; now < end; ) {
      now += SECOND;
      settle();
      const work = botWorkOf(log.state);
      if (!work) continue;
      const { seat, offer } = work;
      const { play, turn } = log.state;
      const command = offer
        ? { type: 'decline', what: offer }
        : { type: 'act', seat, turn, action: pick(chance, game.legal(play, seat)) };
      (await judge(senderFor(seat), command))?.();
    }
  }

  /** Someone in the room sends a command that it accepts. The type is drawn first, so that each kind comes up. */
  async function press() {
    const commands = everyCommand(game, { room: log.state }, PEOPLE, chance);
    const types = [...new Set(commands.map(({ type }) => type))];
    const likely = [...types, 'act', 'act', 'act', 'act', 'sit', 'sit', 'admit', 'withdraw', 'withdraw'];
    for (let tries = 0; tries < 40; tries++) {
      const [by, type] = [pick(chance, PEOPLE), pick(chance, likely)];
      if (
        !world.isIn(by) ||
        ([...RARE, 'resign', 'start'].includes(type) && chance.below(RARE.includes(type) ? 10 : 3) > 0)
      )
        continue;
      const fitting = commands.filter((command) => command.type === type);
      const from = chance.below(fitting.length);
      for (const command of [...fitting.slice(from), ...fitting.slice(0, from)]) {
        const apply = await judge(by, command);
        if (apply) return apply();
      }
    }
  }

  world.step = async () => {
    const roll = chance.below(10);
    if (roll < 2) comeOrGo(pick(chance, PEOPLE));
    else if (roll < 4) await wait(pick(chance, [1, 3, 12, 35, 70]) * SECOND);
    else await press();
    settle();
  };
  for (const id of PEOPLE) comeOrGo(id);
  return world;
}

/** Nothing but a person moves a battle on, unless one is there for it. */
function faultsOfChange({ log, goneFor }, before, { by, command }) {
  if (!before.policy.standIns || before.status !== 'playing') return [];
  for (const [id, { player }] of Object.entries(before.seats)) {
    const isTaken = player && log.state.seats[id].player?.id !== player.id;
    if (isTaken && by !== player.id && !before.requests?.[id]?.agreed.includes(player.id))
      return [`${player.id} lost ${id} unasked`];
  }
  if (PEOPLE.includes(by)) return [];
  const players = Object.keys(before.playedFor);
  const seated = peopleOf(before.seats).map(({ id }) => id);
  const playing = seated.filter((id) => !isStoodIn(before.seats, id));
  const isSlow = before.options.turnSeconds === 0 || before.byDays;
  const isAttended = (seated.length > 0 ? playing : players).some((id) => goneFor(id) < LEAVING);
  const isCovering = seated.some((id) => isStoodIn(log.state.seats, id) && !isStoodIn(before.seats, id));
  if (isCovering && isSlow) return ['a bot stood in unasked in a slow game'];
  if (isCovering && !playing.some((id) => goneFor(id) < LEAVING && !isStoodIn(log.state.seats, id)))
    return ['a bot stood in for nobody’s sake'];
  // In a slow game, bots play on to the next person's turn.
  const mayGoOn = players.length === 0 || isAttended || (isSlow && playing.length > 0);
  return log.state.steps > before.steps && !mayGoOn ? [`${command.type} went on without a person`] : [];
}

function faultsOfState({ log: { state: room }, saw, goneFor, isIn, now }) {
  const faults = [];
  const { outcome, seats, unseen = [] } = summaryOf(room);
  for (const { id } of outcome?.winner ? peopleOf(seats) : []) {
    const team = teamOf(seats, id);
    if (team === outcome.winner || saw.has(id)) continue;
    if (!unseen.includes(id)) faults.push(`${id} lost a game that they never saw`);
    const hadPlayer = Object.keys(room.playedFor).some(
      (each) => room.playedFor[each] === team && saw.has(each),
    );
    if (!hadPlayer) faults.push(`${team} lost by ${outcome.reason}, though none of it came`);
  }
  if (room.deadline?.at < now() - LEAVING) faults.push('a deadline hangs');
  // Where a turn takes days, a question waits for whoever comes next.
  if (room.byDays) return faults;
  const isThere = (id) => goneFor(id) < LEAVING && !isStoodIn(seats, id);
  for (const [what, team] of Object.entries(room.offers ?? {}))
    if (!peopleOf(seats, team).some(({ id }) => goneFor(id) < LEAVING))
      faults.push(`a ${what} outlived its maker`);
  for (const [seat, { player, agreed }] of Object.entries(room.requests ?? {})) {
    const team = peopleOf(seats, seats[seat].team).map(({ id }) => id);
    const canAnswer = (team.length > 0 ? team : [room.host]).some(
      (id) => isThere(id) && !agreed.includes(id),
    );
    if (!canAnswer || goneFor(player.id) >= LEAVING) faults.push(`the request for ${seat} waits on nobody`);
  }
  for (const voter of room.resigned?.filter((id) => isIn(id) && isThere(id)) ?? []) {
    const isAwaited = ({ id }) =>
      !room.resigned.includes(id) && !isStoodIn(seats, id) && goneFor(id) < MINUTE;
    if (!peopleOf(seats, teamOf(seats, voter)).some(isAwaited))
      faults.push(`${voter}’s vote waits on nobody`);
  }
  return faults;
}

const BATTLE = ['resign', 'withdraw', 'cover', 'pause', 'return', 'drop-request', 'concede'];

describe.each([
  [
    'chess with a clock',
    chess,
    { clock: { initialSeconds: 600, incrementSeconds: 0 } },
    ['claim', 'lapse', 'withdraw'],
  ],
  ['chess without', chess, {}, ['lapse', 'return']],
  ['chess by days', chess, { turnDays: 1 }, ['remind', 'deadline']],
  ['a hero battle by days', heroes, { turnDays: 1 }, ['remind', 'deadline', 'cover', 'return']],
  ['a timed hero battle', heroes, { turnSeconds: 30 }, [...BATTLE, 'no-show', 'stand-in', 'deadline']],
  ['a slow hero battle', heroes, { turnSeconds: 0 }, BATTLE],
  ['a timed planet war', planets, { turnSeconds: 60 }, [...BATTLE, 'no-show', 'stand-in', 'deadline']],
  ['a slow planet war', planets, { turnSeconds: 0 }, [...BATTLE, 'grant-seat']],
])('in %s', (_, game, options, expected) => {
  test('nobody loses unseen, no decision waits on nobody, and no battle goes on without a person', async () => {
    const happened = new Set();
    for (let seed = 1; seed <= 500; seed++) {
      const world = openWorld(game, options, seededChance(seed));
      for (let step = 0, after = 0; step < 80 && after < 8; step++) {
        await world.step();
        const faults = [...world.faults, ...faultsOfState(world)];
        if (faults.length > 0) expect(faults, `seed ${seed}, step ${step}`).toEqual([]);
        if (world.log.state.status === 'ended') after += 1;
      }
      for (const type of world.happened) happened.add(type);
    }
    // Or the walk would prove nothing about these.
    expect([...happened]).toEqual(expect.arrayContaining(expected));
  });
});
