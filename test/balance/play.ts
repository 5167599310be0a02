import { seededChance } from '@turnhall/shared/chance/chance';
import { findGame, isRefusal } from '@turnhall/shared/contract/game';
import { games } from '@turnhall/shared/games/list';
import { PLAYERS } from './players.ts';

export const GAMES = { planets: findGame(games, 'planets'), heroes: findGame(games, 'heroes') };

const LONGEST_GAME = 2000;

/** The kinds of action, special, stance and weapon that an action counts as. */
function kindsOf(seat, { type, weapon, stance }) {
  if (type === 'special') return [`special of ${seat}`];
  return [type, weapon, stance].filter(Boolean);
}

/** Attacks are one kind, unless a weapon that changes something can be named. */
function hasOneKind({ game, state, seat }) {
  const isBrute = state.units[seat].hero === 'hulk';
  const kinds = game
    .legal(state, seat)
    .map(({ type, weapon }) => (isBrute || weapon === 'fist' ? type : (weapon ?? type)));
  return new Set(kinds).size === 1;
}

const count = (counts, key) => Object.assign(counts, { [key]: (counts[key] ?? 0) + 1 });

/** Adds a turn to what the rows ask about a game. `action` is missing if the time ran out. */
function tally(counts, turn, action, countsKinds) {
  const { game, state, seat } = turn;
  counts.actions++;
  if (action?.type === 'attack') counts.attacks++;
  // A pick or a truce's choice is not a turn of the fight.
  if (state.round > 0 && !state.truce) {
    const who = state.units[seat].hero ?? seat;
    count(counts.turns, who);
    if (action?.type === 'guard') counts.guards++;
    if (state.round === 1) count(counts.opening, action?.type);
    if (game.id === 'heroes' && hasOneKind(turn)) count(counts.forcedTurns, who);
  }
  if (!countsKinds) return;
  for (const legal of game.legal(state, seat))
    for (const kind of kindsOf(seat, legal)) count(counts.offered, kind);
  for (const kind of kindsOf(seat, action)) count(counts.used, kind);
}

/**
 * Plays one game through the same contract as a room. `lineup` names the player of each team, or of a single
 * seat. The players' dice are apart from the rules'.
 */
export function play({ game: id, version, rules, lineup, countsKinds }, seed, onEvents) {
  const game = findGame(games, id, version);
  const options = game.options.parse({ rules });
  const teamOf = Object.fromEntries(game.seats.map((seat) => [seat.id, seat.team]));
  const [chance, playersChance] = [seededChance(seed), seededChance(~seed)];
  const counts = {
    actions: 0,
    attacks: 0,
    guards: 0,
    turns: {},
    forcedTurns: {},
    opening: {},
    offered: {},
    used: {},
  };
  let step = game.setup(options, chance);
  let firstOut;
  for (;;) {
    const { state, events } = step;
    onEvents?.(events, state);
    firstOut ??= events.find(({ type }) => type === 'out')?.seat;
    if (game.outcome(state)) break;
    if (counts.actions === LONGEST_GAME)
      throw new Error(`${id} by the ${rules} rules never ends on seed ${seed}.`);
    const [seat] = game.toAct(state);
    const turn = { game, state, seat, options, view: game.view(state, teamOf[seat]) };
    const action = PLAYERS[lineup[seat] ?? lineup[teamOf[seat]]](turn, playersChance);
    tally(counts, turn, action, countsKinds);
    step = action ? game.apply(state, seat, action, chance) : game.timeOut(state, seat, chance);
    if (isRefusal(step)) throw new Error(`${id} on seed ${seed} refused ${seat}: ${step.message}`);
  }
  const { first, units, sky, blackHoles } = step.state;
  const teamsOf = (field) =>
    Object.entries(units).flatMap(([seat, unit]) => (unit[field] ? [[unit[field], teamOf[seat]]] : []));
  return {
    ...counts,
    winner: game.outcome(step.state).winner,
    first,
    firstOut,
    sky,
    blackHoles,
    teamOfHero: Object.fromEntries(teamsOf('hero')),
    teamUps: Object.fromEntries(teamsOf('teamUp').map(([teamUp, team]) => [team, teamUp])),
  };
}
