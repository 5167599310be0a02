import { bestOf } from '@turnhall/shared/battle/team-strength';
import { pick } from '@turnhall/shared/chance/chance';
import { BOT_LEVELS } from '@turnhall/shared/contract/game';
import { FIST } from '@turnhall/shared/games/heroes/cast';
import { blowOf } from '@turnhall/shared/games/heroes/damage';
import { forceOf } from '@turnhall/shared/games/planets/damage';

/** How hard an attack hits the one at whom it is aimed. */
const FORCE = {
  planets: (view, seat, { target }) => forceOf(view, seat, target),
  heroes: (view, seat, { target, weapon }) =>
    blowOf(view, seat, target, weapon === FIST ? undefined : weapon).force,
};

const random = ({ game, state, seat }, chance) => pick(chance, game.legal(state, seat));

/** Always hits the enemy with the least HP, as hard as it can. It drafts at random, and charges in a truce. */
function greedy(turn, chance) {
  const { game, state, seat, view } = turn;
  if (view.truce) return { type: 'charge' };
  const attacks = game.legal(state, seat).filter(({ type, target }) => type === 'attack' && target);
  if (attacks.length === 0) return random(turn, chance);
  const weakest = bestOf(attacks, ({ target }) => -view.units[target].hp).target;
  return bestOf(
    attacks.filter(({ target }) => target === weakest),
    (action) => FORCE[game.id](view, seat, action),
  );
}

const bot =
  (level) =>
  ({ game, seat, options, view }, chance) =>
    game.bot.choose({ level, seat, options, view, events: [] }, chance);

/** Each returns an action, or nothing to let the timer run out. */
export const PLAYERS = {
  ...Object.fromEntries(BOT_LEVELS.map((level) => [level, bot(level)])),
  random,
  greedy,
  absent: () => undefined,
};
