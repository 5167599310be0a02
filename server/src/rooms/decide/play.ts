import { type Chance, noChance } from '@turnhall/shared/chance/chance';
import { chanceAt, makeKey } from '@turnhall/shared/chance/fairness';
import { type Game, isRefusal, type Outcome, type Step } from '@turnhall/shared/contract/game';
import { fail, refuse } from '@turnhall/shared/protocol/errors';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import { senderFor } from './bot-work.ts';
import { nextDeadline, openingClocks, pressClock, stoppedClocks } from './clocks.ts';
import type { ActCommand, Change, Decision, PlayerInput } from './input.ts';
import { type Room, revise } from './room.ts';
import { unlessStatus } from './status.ts';
import { countTimeouts } from './takeovers.ts';

function chanceOf({ dice, steps }: Room): Chance {
  return dice?.key ? chanceAt(dice.key, steps) : noChance;
}

export function finish(room: Room, outcome: Outcome, events: Change['events'] = []): Change {
  return {
    room: {
      ...room,
      status: 'ended',
      outcome,
      toAct: [],
      clocks: stoppedClocks(room),
      deadline: undefined,
      offers: undefined,
      declined: undefined,
      resigned: undefined,
      requests: undefined,
    },
    events: [...events, { type: 'end', ...outcome }],
  };
}

/** Takes the rules' step. Where others are still choosing along with `seat`, the turn and its timer go on. */
export function advance(game: Game, room: Room, { state, events }: Step<unknown>, seat?: string): Change {
  const next = revise(room, { play: state, steps: room.steps + 1, toAct: game.toAct(state) });
  const outcome = game.outcome(state);
  if (outcome) return finish({ ...next, turn: room.turn + 1, deadline: undefined }, outcome, events);
  if (seat === undefined || room.toAct.length === 1) {
    next.turn += 1;
    next.declined = undefined;
    next.deadline = nextDeadline(game, next);
  }
  return { room: next, events };
}

export function begin(game: Game, lobby: Room, cause: PlayerInput): Change {
  const sittings = peopleOf(lobby.seats).flatMap(({ id }) => lobby.dice?.satBy[id] ?? []);
  // Among bots alone, the host's command keeps the server from choosing the key.
  const ids = sittings.length > 0 ? sittings : [cause.id];
  const room: Room = {
    ...lobby,
    ...openingClocks(game, lobby),
    status: 'playing',
    sworn: Object.fromEntries(
      Object.values(lobby.seats).flatMap(({ player, team }) => (player ? [[player.id, team]] : [])),
    ),
    dice: lobby.dice && { ...lobby.dice, ids, key: makeKey(lobby.dice.seed, ids) },
  };
  const { state, events } = game.setup(room.options, chanceOf(room));
  return advance(game, room, { state, events: [{ type: 'start' }, ...events] });
}

export function act(
  game: Game,
  room: Room,
  input: PlayerInput,
  { seat, turn, action }: ActCommand,
): Decision {
  const wrongStatus = unlessStatus(room, 'playing');
  if (wrongStatus) return wrongStatus;
  const held = Object.hasOwn(room.seats, seat) ? room.seats[seat] : undefined;
  if (!held) return refuse('no-seat');
  if (held.player?.id !== input.by && !(held.bot && input.by === senderFor(seat)))
    return refuse('not-your-seat');
  if (turn !== room.turn) return refuse('stale-turn');
  if (!room.toAct.includes(seat)) return refuse('not-your-turn');
  const step = game.apply(room.play, seat, action, chanceOf(room));
  if (isRefusal(step)) return fail('illegal-action', step.message, step.reason);
  const { clocks, lag } = pressClock(game, room, seat, input.facts?.lagMs ?? 0);
  const acted = room.acted.includes(held.team) ? room.acted : [...room.acted, held.team];
  // One may offer a draw and then move. A move declines every other offer.
  const offers = room.offers?.draw === held.team ? { draw: held.team } : undefined;
  const missed = room.missed[input.by] ? { ...room.missed, [input.by]: 0 } : room.missed;
  return advance(game, revise(room, { clocks, lag, acted, offers, missed }), step, seat);
}

/** Lets the rules act for every seat that is still waited for. */
export function runOutOfTime(game: Game, room: Room): Change {
  if (room.deadline?.kind === 'first-move') return finish(room, { reason: 'aborted' });
  let change: Change = { room: { ...room, clocks: stoppedClocks(room) }, events: [] };
  for (const seat of room.toAct) {
    if (change.room.status !== 'playing') break;
    const step = game.timeOut(change.room.play, seat, chanceOf(change.room));
    const next = advance(game, change.room, step, seat);
    change = { room: next.room, events: [...change.events, { type: 'timeout', seat }, ...next.events] };
  }
  if (change.room.status !== 'playing' || game.duel) return change;
  const waitedFor = peopleOf(room.seats).filter(({ id }) =>
    room.toAct.some((seat) => room.seats[seat]?.player?.id === id && !room.seats[seat].bot),
  );
  return countTimeouts(change, waitedFor);
}
