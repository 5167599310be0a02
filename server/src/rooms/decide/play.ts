import { type Chance, noChance } from '@turnhall/shared/chance/chance';
import { chanceAt, makeKey } from '@turnhall/shared/chance/fairness';
import { type Game, isRefusal, type Outcome, type Step } from '@turnhall/shared/contract/game';
import { rankWithout, seatsInPlay, skipTurn } from '@turnhall/shared/contract/sides';
import { type Failure, fail } from '@turnhall/shared/protocol/errors';
import { haveAllSidesPlayed } from '@turnhall/shared/protocol/permissions';
import { refuse } from '@turnhall/shared/protocol/refusals';
import {
  awaitedPeople,
  dealSeats,
  filledSeats,
  isStoodIn,
  peopleOf,
  personIn,
  reservedFor,
  teamOf,
  teamsIn,
} from '@turnhall/shared/protocol/seating';
import { TIMEOUTS_BEFORE_STAND_IN } from '@turnhall/shared/protocol/state';
import { nextDeadline, openingClocks, pressClock, stoppedClocks } from './clocks.ts';
import type { ActCommand, Change, PlayerInput } from './input.ts';
import { type Room, revise, turnDaysOf, undoableIn, without, withoutReservations } from './room.ts';
import { countTimeouts } from './takeovers.ts';

// A game from its start to its end: the only place where its rules are called.

/** So many timeouts in a row lose a live game in which no bot may stand in. */
const TIMEOUTS_BEFORE_LOSS = 3;
/** After so many turns running of sides that have left, the rest are taken to have no turn coming. */
const MOST_SKIPS = 1000;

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
      paused: undefined,
      pastClocks: undefined,
    },
    events: [...events, { type: 'end', ...outcome }],
  };
}

/** Ends a game for which these teams did not show up. If only one team did, it wins where the policy has forfeits. */
export function forfeit(room: Room, missing: string[]): Change {
  if (room.policy.noShow === 'abort') return finish(room, { reason: 'aborted' });
  const present = teamsIn(room.seats).filter((team) => !missing.includes(team));
  return finish(room, { winner: present.length === 1 ? present[0] : undefined, reason: 'forfeit' });
}

export function abort(room: Room, by: string): Change {
  const { id, name } = room.seats[reservedFor(room.seats, by)[0] ?? '']?.reserved ?? {};
  const expected = room.policy.seats === 'fixed' && id && name && { id, name };
  const player = room.status === 'playing' ? personIn(room.seats, by) : expected;
  return finish(room, { reason: 'aborted' }, player ? [{ type: 'called-off', player }] : []);
}

/** A claim is worth what the absent side's loss on time would be. */
export function claim(game: Game, room: Room, { by, facts }: PlayerInput): Change {
  const [seat = ''] = room.toAct;
  const onTime =
    facts?.needsWinningChances && game.outcome(game.timeOut(room.play, seat, chanceOf(room)).state);
  if (onTime && onTime.winner === undefined) return finish(room, { reason: 'abandoned-draw' });
  return finish(room, { winner: teamOf(room.seats, by), reason: 'abandoned' });
}

/** Where others are still choosing along with `seat`, the turn and its timer go on. */
function takeStep(
  game: Game,
  room: Room,
  { state, events }: Step<unknown>,
  seat?: string,
  changes: Partial<Room> = {},
): Change {
  const next = revise(room, changes);
  next.play = state;
  next.steps += 1;
  next.toAct = game.toAct(state);
  next.undoable = undoableIn(game, state);
  next.eliminated = game.eliminated?.(state);
  const outcome = game.outcome(state);
  if (outcome) {
    const ranked = rankWithout(outcome, teamsIn(room.seats), room.out);
    return finish({ ...next, turn: room.turn + 1, deadline: undefined }, ranked, events);
  }
  if (
    seat === undefined ||
    room.toAct.length === 1 ||
    next.toAct.some((id) => id === seat || !room.toAct.includes(id))
  ) {
    next.turn += 1;
    next.declined = undefined;
    next.withdrawn = undefined;
    next.deadline = nextDeadline(game, next);
  }
  return { room: next, events };
}

/** Nobody waits for a side that has left. */
function skipLeavers(game: Game, change: Change): Change {
  let { room, events } = change;
  const { out = [], seats } = room;
  for (let skipped = 0; ; skipped++) {
    const seat = room.toAct.find((id) => out.includes(seats[id]?.team ?? ''));
    if (seat === undefined) return { room, events };
    if (skipped === MOST_SKIPS)
      return finish(room, rankWithout({ reason: 'resignation' }, teamsIn(seats), out), events);
    const next = takeStep(game, room, skipTurn(game, room.play, seat, chanceOf(room)), seat);
    [room, events] = [next.room, [...events, { type: 'seat-skipped', seat }, ...next.events]];
  }
}

/** Takes the rules' step, with any other `changes`. */
export function advance(
  game: Game,
  room: Room,
  step: Step<unknown>,
  seat?: string,
  changes?: Partial<Room>,
): Change {
  const change = takeStep(game, room, step, seat, changes);
  return room.out ? skipLeavers(game, change) : change;
}

/** These teams give up or have gone. That ends a game of two sides, and one of more when only one side is left. */
export function takeOut(game: Game, before: Change, teams: string[], reason: string): Change {
  const all = teamsIn(before.room.seats);
  const [winner] = all.filter((team) => !teams.includes(team) && !before.room.out?.includes(team));
  if (all.length <= 2 || winner === undefined) return finish(before.room, { winner, reason }, before.events);
  return teams.reduce((change, team) => {
    if (change.room.status === 'ended') return change;
    const { out: earlier = [], acted, resigned, seats } = change.room;
    const out = [...earlier, team];
    const votes = without(resigned, ...peopleOf(seats, team).map(({ id }) => id));
    const room = { ...change.room, out, acted: [...new Set([...acted, team])], resigned: votes };
    const events = [...change.events, { type: 'side-out', team }];
    if (out.length === all.length - 1) return finish(room, rankWithout({ reason }, all, out), events);
    const step = game.resign?.(room.play, team, chanceOf(room));
    const next = step
      ? advance(game, room, step, undefined, { clocks: stoppedClocks(room) })
      : skipLeavers(game, { room, events: [] });
    return { room: next.room, events: [...events, ...next.events] };
  }, before);
}

/** Deals the empty seats or leaves them out, fixes the key of the draws, and sets the game up. */
export function begin(game: Game, waiting: Room, cause: PlayerInput): Change {
  const lobby = waiting.policy.seats === 'open' ? withoutReservations(waiting) : waiting;
  const seats = lobby.minSeats === undefined ? dealSeats(lobby.seats) : filledSeats(lobby.seats);
  const dealt = Object.entries(seats).flatMap(([id, { player }]) =>
    player && !lobby.seats[id]?.player ? [[id, player.id]] : [],
  );
  const sittings = peopleOf(seats).flatMap(({ id }) =>
    (lobby.dice?.satEarlier?.[id] ?? []).concat(lobby.dice?.satBy[id] ?? []),
  );
  // Among bots alone, the host's command keeps the server from choosing the key.
  const ids = sittings.length > 0 ? sittings : [cause.id];
  const room: Room = {
    ...lobby,
    ...openingClocks(game, { ...lobby, seats }),
    status: 'playing',
    seats,
    paused: undefined,
    byDays: turnDaysOf(game, lobby),
    unseen: cause.facts?.absent,
    dealt: dealt.length > 0 ? Object.fromEntries(dealt) : undefined,
    playedFor: Object.fromEntries(
      Object.values(seats).flatMap(({ player, team }) => (player ? [[player.id, team]] : [])),
    ),
    dice: lobby.dice && { ...lobby.dice, ids, key: makeKey(lobby.dice.seed, ids) },
  };
  const { state, events } = game.setup(room.options, chanceOf(room), seatsInPlay(game, seats));
  return advance(game, room, { state, events: [{ type: 'start' }, ...events] });
}

export function act(
  game: Game,
  room: Room,
  input: PlayerInput,
  { seat, turn, action }: ActCommand,
): Change | Failure {
  const held = room.seats[seat];
  // A new command has passed this check already. A logged one fails it if the rules have changed under their version.
  if (!held || turn !== room.turn || !room.toAct.includes(seat)) return refuse('not-your-turn');
  const step = game.apply(room.play, seat, action, chanceOf(room));
  if (isRefusal(step)) return fail('illegal-action', step.message, step.reason);
  const { clocks, lag } = pressClock(game, room, seat, input.facts?.lagMs ?? 0);
  const acted = room.acted.includes(held.team) ? room.acted : [...room.acted, held.team];
  // One may offer a draw and then move. A move declines every other offer.
  const offers = room.offers?.draw === held.team ? { draw: held.team } : undefined;
  const missed = room.missed[input.by] ? { ...room.missed, [input.by]: 0 } : room.missed;
  const had = room.policy.takebacks ? room.clocks?.[seat] : undefined;
  const pastClocks = had === undefined ? undefined : [...(room.pastClocks ?? []), had];
  const botMoved = room.botMoved ?? ((room.policy.rated && held.player?.id !== input.by) || undefined);
  return advance(game, room, step, seat, { clocks, pastClocks, lag, acted, offers, missed, botMoved });
}

/** The teams that are waited for, and of whose people each either `isGone` or has a stand-in. */
function goneTeams(room: Room, isGone: (id: string, isAwaited: boolean) => boolean): string[] {
  const awaited = awaitedPeople(room).map(({ id }) => id);
  return teamsIn(room.seats).filter((team) => {
    const people = peopleOf(room.seats, team).map(({ id }) => id);
    return (
      people.some((id) => awaited.includes(id)) &&
      people.every((id) => isStoodIn(room.seats, id) || isGone(id, awaited.includes(id)))
    );
  });
}

/** No bot stands in unasked, so without this the other team would wait out every turn that is left. */
function teamsMissing(room: Room, turns: number): string[] {
  return goneTeams(room, (id, isAwaited) => (room.missed[id] ?? 0) + Number(isAwaited) >= turns);
}

/** How a turn's timer ends a game that has forfeits and no stand-ins, if it does. Nobody wins by being away for less long. */
function endAfterTimeouts(room: Room): Change | undefined {
  const gone = teamsMissing(room, TIMEOUTS_BEFORE_LOSS);
  if (gone.length === 0) return undefined;
  if (!haveAllSidesPlayed(room))
    return forfeit(room, [...gone, ...teamsIn(room.seats).filter((team) => hasOnlyTimedOut(room, team))]);
  return finish(room, {
    winner: teamsIn(room.seats).find((team) => !gone.includes(team)),
    reason: 'abandoned',
  });
}

function hasOnlyTimedOut({ acted, seats, missed }: Room, team: string): boolean {
  return !acted.includes(team) && peopleOf(seats, team).every(({ id }) => missed[id]);
}

/** How a deadline in days ends the game by itself, if it does. */
function endAfterDays(game: Game, room: Room): Change | undefined {
  if (!haveAllSidesPlayed(room)) {
    const missing = goneTeams(room, (id, isAwaited) => isAwaited || room.unseen?.includes(id) === true);
    return missing.length > 0 ? forfeit(room, missing) : undefined;
  }
  const gone = teamsMissing(room, TIMEOUTS_BEFORE_STAND_IN);
  if (gone.length === 0) return undefined;
  // Where the game goes on, whoever is to act next must not find their time gone too.
  return takeOut(
    game,
    { room: { ...room, deadline: nextDeadline(game, room) }, events: [] },
    gone,
    'forfeit',
  );
}

/** Lets the rules act for every seat that is still waited for. */
export function runOutOfTime(game: Game, room: Room): Change {
  // A stored game against a bot had a deadline for its first move, which a new one has not.
  if (!room.deadline || room.deadline.kind === 'first-move')
    return forfeit(
      room,
      room.toAct.map((seat) => room.seats[seat]?.team ?? ''),
    );
  const isStrict = room.deadline.kind === 'turn' && room.policy.noShow === 'forfeit' && !room.policy.standIns;
  const ending = room.byDays ? endAfterDays(game, room) : isStrict && endAfterTimeouts(room);
  if (ending) return ending;
  let change: Change = { room: { ...room, clocks: stoppedClocks(room) }, events: [] };
  for (const seat of room.toAct) {
    if (change.room.status !== 'playing') break;
    if (!change.room.toAct.includes(seat)) continue;
    const step = game.timeOut(change.room.play, seat, chanceOf(change.room));
    // An empty clock never fills again, so where the rules would play on, its side has lost.
    if (room.deadline.kind === 'clock' && !game.outcome(step.state))
      return takeOut(game, change, [room.seats[seat]?.team ?? ''], 'out-of-time');
    const next = advance(game, change.room, step, seat);
    change = { room: next.room, events: [...change.events, { type: 'timeout', seat }, ...next.events] };
  }
  if (change.room.status !== 'playing') return change;
  const waitedFor = peopleOf(room.seats).filter(({ id }) =>
    room.toAct.some((seat) => room.seats[seat]?.player?.id === id && !room.seats[seat].bot),
  );
  return countTimeouts(change, waitedFor);
}
