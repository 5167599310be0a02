import { seededChance } from '@turnhall/shared/chance/chance';
import { isRefusal } from '@turnhall/shared/contract/game';
import { heroes } from '@turnhall/shared/games/heroes/game';
import { planets } from '@turnhall/shared/games/planets/game';
import { PLAYERS } from './players.ts';

export const GAMES = { planets, heroes };

const LONGEST_GAME = 2000;

/** The kinds of action, special and weapon that an action counts as. */
function kindsOf(seat, { type, weapon }) {
  if (type === 'special') return [`special of ${seat}`];
  return weapon ? [type, weapon] : [type];
}

/**
 * Plays one game through the same contract as a room. `lineup` names the player of each team, or of a single
 * seat. The players' dice are apart from the rules'.
 */
export function play({ game: id, rules, lineup, countsKinds }, seed, onEvents) {
  const game = GAMES[id];
  const options = game.options.parse({ rules });
  const teamOf = Object.fromEntries(game.seats.map((seat) => [seat.id, seat.team]));
  const [chance, playersChance] = [seededChance(seed), seededChance(~seed)];
  const [offered, used] = [new Set(), new Set()];
  let step = game.setup(options, chance);
  let [actions, attacks] = [0, 0];
  for (; !game.outcome(step.state); actions++) {
    const { state, events } = step;
    onEvents?.(events, state);
    if (actions === LONGEST_GAME) throw new Error(`${id} by the ${rules} rules never ends on seed ${seed}.`);
    const [seat] = game.toAct(state);
    const turn = { game, state, seat, options, view: game.view(state, teamOf[seat]) };
    const action = PLAYERS[lineup[seat] ?? lineup[teamOf[seat]]](turn, playersChance);
    if (countsKinds) {
      for (const kind of game.legal(state, seat).flatMap((legal) => kindsOf(seat, legal))) offered.add(kind);
      for (const kind of kindsOf(seat, action)) used.add(kind);
    }
    if (action?.type === 'attack') attacks++;
    step = action ? game.apply(state, seat, action, chance) : game.timeOut(state, seat, chance);
    if (isRefusal(step)) throw new Error(`${id} on seed ${seed} refused ${seat}: ${step.message}`);
  }
  onEvents?.(step.events, step.state);
  const { first, units } = step.state;
  const picks = Object.entries(units).flatMap(([seat, { hero }]) => (hero ? [[hero, teamOf[seat]]] : []));
  return {
    winner: game.outcome(step.state).winner,
    first,
    teamOfHero: Object.fromEntries(picks),
    actions,
    attacks,
    offered: [...offered],
    used: [...used],
  };
}
