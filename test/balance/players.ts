import { bestOf } from '@turnhall/shared/battle/team-strength';
import { pick } from '@turnhall/shared/chance/chance';
import { BOT_LEVELS } from '@turnhall/shared/contract/game';
import { ALLY_OF, FIST } from '@turnhall/shared/games/heroes/cast';
import { blowOf } from '@turnhall/shared/games/heroes/damage';
import { chooseWard } from '@turnhall/shared/games/planets/bot/instinct';
import { TEAM_OF } from '@turnhall/shared/games/planets/cast';
import { forceOf } from '@turnhall/shared/games/planets/damage';

/** How hard an attack hits the one at whom it is aimed. */
const FORCE = {
  planets: (view, seat, { target }) => forceOf(view, seat, target),
  heroes: (view, seat, { target, weapon }) =>
    blowOf(view, seat, target, weapon === FIST ? undefined : weapon).force,
};

const random = ({ game, state, seat }, chance) => pick(chance, game.legal(state, seat));

const aimedAttacks = ({ game, state, seat }) =>
  game.legal(state, seat).filter(({ type, target }) => type === 'attack' && target);

/** The hardest of these attacks on whichever of their targets has the least HP. */
function onTheWeakest({ game, seat, view }, attacks) {
  const weakest = bestOf(attacks, ({ target }) => -view.units[target].hp)?.target;
  return bestOf(
    attacks.filter(({ target }) => target === weakest),
    (action) => FORCE[game.id](view, seat, action),
  );
}

/** Always hits the enemy with the least HP, as hard as it can. It drafts at random, and charges in a truce. */
function greedy(turn, chance) {
  if (turn.view.truce) return { type: 'charge' };
  return onTheWeakest(turn, aimedAttacks(turn)) ?? random(turn, chance);
}

const bot =
  (level) =>
  ({ game, seat, options, view }, chance) =>
    game.bot.choose({ level, seat, options, view, events: [] }, chance);

const normal = bot('normal');

/** Whether an attack would run into a hidden guard, or leave a hidden focus unbroken. It looks at the secrets. */
function isMisread({ game, state, seat }, { target, weapon }) {
  const units = Object.entries(state.units);
  if (game.id === 'planets') return units.some(([, { ward }]) => ward === target);
  const ally = state.units[ALLY_OF[target]];
  const isCountered =
    weapon !== 'bow' && !state.units[seat].focused && state.units[target].stance === 'counter';
  return isCountered || (weapon !== 'mark7' && ally.stance === 'cover') || ally.stance === 'focus';
}

/** Plays as `normal`, but always guesses the other team's guard right when it attacks. */
function reader(turn, chance) {
  const action = normal(turn, chance);
  if (action.type !== 'attack' || !action.target || !isMisread(turn, action)) return action;
  const safe = aimedAttacks(turn).filter((attack) => !isMisread(turn, attack));
  return (
    onTheWeakest(turn, safe) ?? (turn.game.id === 'heroes' ? { type: 'guard', stance: 'counter' } : action)
  );
}

/** The turn as a bot must see it to leave `equip` alone: the weapon in hand, and its special never ready. */
function withoutEquip(turn) {
  const { view, seat } = turn;
  if (view.units[seat].equipped) return turn;
  const unit = { ...view.units[seat], equipped: true, cooldown: 1 };
  return { ...turn, view: { ...view, units: { ...view.units, [seat]: unit } } };
}

/** `normal`, asked again whenever it would guard. */
function unguarded(turn, chance) {
  for (;;) {
    const action = normal(turn, chance);
    if (action.type !== 'guard') return action;
  }
}

/** Takes `habit`'s action wherever that is legal, and otherwise plays as `rest` does. Debris has no style. */
const style = (habit, rest) => (turn, chance) => {
  const { game, state, seat, view } = turn;
  if (view.units[seat]?.hp === 0) return normal(turn, chance);
  const usual = habit(turn, chance);
  const isUsual = ({ type, stance }) => type === usual.type && stance === usual.stance;
  return usual && game.legal(state, seat).some(isUsual) ? usual : rest(turn, chance);
};

const never = () => undefined;
const rushing = (turn, chance) => unguarded(withoutEquip(turn), chance);

function trap({ view, seat }, chance) {
  const hasSpecial = view.units[seat].equipped && !view.units[seat].cooldown;
  return hasSpecial ? undefined : { type: 'guard', target: chooseWard(view, TEAM_OF[seat], chance) };
}

const isWeaker = ({ view: { units }, seat }) =>
  !(units[ALLY_OF[seat]]?.hp > 0 && units[ALLY_OF[seat]].hp < units[seat]?.hp);

const parry = (turn, chance) =>
  chance.below(100) < 40 ? { type: 'guard', stance: isWeaker(turn) ? 'counter' : 'cover' } : undefined;

const windUp = (turn, chance) =>
  chance.below(100) < (isWeaker(turn) ? 15 : 80) ? { type: 'guard', stance: 'focus' } : undefined;

/** Ways to play that really differ, three for each battle. */
export const STYLES = {
  planets: {
    rush: style(never, rushing),
    arm: style(() => ({ type: 'equip' }), unguarded),
    trap: style(trap, rushing),
  },
  heroes: { brawl: unguarded, parry: style(parry, unguarded), 'wind-up': style(windUp, unguarded) },
};

/** Each returns an action, or nothing to let the timer run out. */
export const PLAYERS = {
  ...Object.fromEntries(BOT_LEVELS.map((level) => [level, bot(level)])),
  ...STYLES.planets,
  ...STYLES.heroes,
  random,
  greedy,
  reader,
  absent: () => undefined,
  'careless-debris': (turn, chance) => (turn.view.units[turn.seat].hp > 0 ? normal(turn, chance) : undefined),
};
