import { LiveLog } from '@turnhall/server/log/live-log';
import { LogRegistry } from '@turnhall/server/log/log-registry';
import { fail } from '@turnhall/shared/protocol/errors';

function replay(league, { at, by, command }) {
  const next = { ...league, v: league.v + 1, at };
  // Neither is idempotent, so a command that was applied twice would show.
  if (command.type === 'result')
    return { state: { ...next, results: [...league.results, command.result] }, events: [] };
  const ticket = league.tickets + 1;
  return {
    state: { ...next, tickets: ticket, owners: { ...league.owners, [by]: ticket } },
    events: [],
    answer: { ticket },
  };
}

/** The least log that is no room: it hands out numbered tickets, each a secret, and lists its games' results. */
const model = {
  kind: 'league',
  notFound: fail('not-found', 'There is no such league.'),
  parseSnapshot: JSON.parse,
  decide: (league, input) =>
    input.by === 'cheat' ? fail('forbidden', 'No tickets for cheats.') : replay(league, input),
  replay,
  dueAt: () => undefined,
  indexOf: () => ({}),
  isIndexChanged: () => false,
  audienceOf: (_, player) => player ?? 'spectators',
  viewOf: ({ tickets, owners, results }, player) => ({ tickets, mine: owners[player], results }),
};

/** Adds leagues to a running server, given its registry of rooms. */
export function addLeagues({ context }) {
  const registry = new LogRegistry(context, model, (log) => new LiveLog(context, log));
  const state = (code) => ({ code, v: 0, at: context.clock.now(), tickets: 0, owners: {}, results: [] });
  return Object.assign(registry, {
    open: (id) =>
      registry.create({ creator: 'test', id }, () => ({
        state: state(context.entropy.roomCode()),
        entries: [],
      })),
    send: (code, player, id) =>
      registry.use(code, (live) => live.processor.submit({ id: player }, id, { type: 'ticket' })),
    results: async (code) => (await registry.use(code, (live) => live.state())).state.results,
  });
}

/** A game between two people, as a tournament would arrange it. */
export function leagueGame(league, game, [first, second], sitBy, options = {}) {
  const [firstTeam] = game.seats.map(({ team }) => team);
  return {
    options: game.options.parse(options),
    listed: false,
    arrangedBy: { kind: 'league', code: league },
    policy: {
      seats: 'fixed',
      noShow: 'forfeit',
      takebacks: false,
      aborts: false,
      standIns: false,
      rematch: 'none',
      rated: true,
    },
    reserved: Object.fromEntries(game.seats.map(({ id, team }) => [id, team === firstTeam ? first : second])),
    sitBy,
  };
}
