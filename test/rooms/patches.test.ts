import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';

const GAMES = {
  chess: { options: { clock: { initialSeconds: 5, incrementSeconds: 1 } }, seats: ['white', 'black'] },
  odds: { options: { goal: 3, turnSeconds: 3 }, seats: ['odd1', 'odd2', 'even1', 'even2'] },
};

const OTHER_COMMANDS = [
  ...['offer', 'accept', 'decline'].flatMap((type) =>
    ['draw', 'takeback', 'rematch'].map((what) => ({ type, what })),
  ),
  { type: 'resign' },
];

/** Mostly what moves a game on, and now and then anything else. */
async function commandFor(player, room, seats, roll) {
  const { status } = await player.state(room);
  const from = (list) => list[(roll >> 3) % list.length];
  if (status === 'lobby') {
    const seat = from(seats);
    const team = seat.replace(/\d/, '');
    return [{ type: 'stand' }, { type: 'start' }, { type: 'team', team }][roll % 8] ?? { type: 'sit', seat };
  }
  const { turn, actions } = await player.ask('room:legal', { room });
  const [seat] = Object.keys(actions);
  if (seat) return { type: 'act', seat, turn, action: from(actions[seat]) };
  return roll % 4 === 0 ? from(OTHER_COMMANDS) : undefined;
}

test.each(Object.keys(GAMES))(
  'in %s, every viewer’s patched state equals a fresh one at every version',
  async (game) => {
    const { options, seats } = GAMES[game];
    const stage = await openStage();
    const players = [await stage.player('Ada'), await stage.player('Bo'), await stage.player('Cy')];
    const viewers = [...players, await stage.connect()];
    const fresh = await Promise.all(viewers.map(({ identity }) => stage.connect(identity)));
    const statuses = new Set();
    const steps = fc.array(fc.tuple(fc.nat(2), fc.noBias(fc.nat(9999))), { minLength: 90, maxLength: 90 });
    const property = fc.asyncProperty(steps, async (script) => {
      const room = await players[0].create(game, options);
      await Promise.all(viewers.map((viewer) => viewer.join(room)));
      for (const [who, roll] of script) {
        const command = await commandFor(players[who], room, seats, roll);
        if (!command) await stage.clock.advance(roll % 700);
        else if (!(await players[who].send(room, command)).ok) continue;
        const compare = async (viewer, index) => {
          const { v, state, events } = await fresh[index].ask('room:join', { room });
          await viewer.state(room);
          expect(viewer.rooms[room].state).toEqual(state);
          expect(viewer.rooms[room].v).toBe(v);
          if (state.status !== 'lobby') expect(viewer.rooms[room].events).toEqual(events);
          expect(JSON.stringify(state)).not.toContain(':null');
          statuses.add(state.status);
        };
        await Promise.all(viewers.map(compare));
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 8, endOnFailure: true });
    expect([...statuses].sort()).toEqual(['ended', 'lobby', 'playing']);
  },
);
