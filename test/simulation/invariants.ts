import assert from 'node:assert/strict';

const plain = (value) => JSON.parse(JSON.stringify(value));

/**
 * Looks at a message that the server is sending someone, for whatever their team may not know. It knows the
 * planet war's secrets by itself, and asks nothing of the code that filters them.
 */
export function checkSecrets(message, team, world) {
  const text = JSON.stringify(message);
  const state = message.state ?? message.patch ?? {};
  const hasEnded = (room) => world.column('select status from rooms where code = ?', room)[0] === 'ended';
  for (const { only } of message.events ?? [])
    assert(only === undefined || only === team, `${team} got an event of ${only}`);
  for (const [, owner] of text.matchAll(/secret of (\w+)/g))
    assert.equal(owner, team, `${team} read the chat of ${owner}`);
  if (message.room === undefined || hasEnded(message.room)) return;
  assert(!text.includes('seed-'), 'a seed was shown before the end');
  for (const planet of Object.keys(state.view?.truce?.choices ?? {})) {
    assert.equal(
      /earth|mercury|venus|mars/.test(planet) ? 'terrestrial' : 'jovian',
      team,
      `${team} saw the choice of ${planet}`,
    );
  }
  for (const [planet, unit] of Object.entries(state.view?.units ?? {})) {
    if (!unit.weakness) continue;
    const told = world.column('select events from log where code = ?', message.room).flatMap(JSON.parse);
    const isKnown = told.some(
      ({ type, target, only }) => type === 'weakness' && target === planet && (only ?? team) === team,
    );
    assert(isKnown, `${team} saw the weakness of ${planet}`);
  }
}

export async function checkConvergence(world, { client, player }) {
  const truth = await world.ask(({ services }) =>
    services.rooms.use(client.code, async (room) => {
      const { v, state } = await room.state(player);
      const events = [];
      for (let page = { more: true }; page.more; events.push(...page.events))
        page = await room.events(player, events.at(-1)?.v ?? 0);
      return { v, state, events };
    }),
  );
  const { v, state, events, pending } = client.snapshot;
  assert.deepEqual(plain({ v, state, events, pending }), plain({ ...truth, pending: [] }));
}

export function checkLog(world, answers) {
  const find = 'select v from log where code = ? and sender = ? and command_id = ?';
  for (const { room, player, id, type, answer } of answers) {
    // A refused command may yet be carried out by a delayed copy of itself, but never twice.
    const versions = world.column(find, room, player, id);
    // An offer, a team or a resignation that changes nothing is accepted and not logged.
    const mayBeUnlogged = ['offer', 'team', 'resign'].includes(type) && !versions.includes(answer.v);
    if (answer.ok && !mayBeUnlogged)
      assert.deepEqual(versions, [answer.v], `command ${id} was acknowledged at ${answer.v}`);
    else assert(versions.length <= 1, `command ${id} is in the log twice`);
  }
}
