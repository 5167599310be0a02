import { type Chance, seededChance } from '../chance/chance.ts';
import type { Mind, Progress } from './mind.ts';

/** More than any round has places, so that each turn of a rollout has a seed of its own. */
const PLACES = 16;
/** Of the might now on the field. It keeps a wide win above a narrow one, so a decided game is still played well. */
const CUSHION = 0.1;

/**
 * Plays `action`, and then everyone's instinct up to the horizon. A turn's dice depend only on the seed and on
 * which turn it is, so that rival actions meet the same luck, and a few rollouts tell them apart.
 */
function rollOut<View extends Progress, Seat extends string, Act>(
  mind: Mind<View, Seat, Act>,
  view: View,
  seat: Seat,
  action: Act,
  seed: number,
): View {
  let dice = seededChance(seed);
  let turn = view.round * PLACES + view.place;
  const world = mind.imagine(view, dice);
  mind.perform(world, seat, action, dice);
  while (world.round <= view.round + mind.horizon) {
    const next = mind.toAct(world)[0];
    if (next === undefined) break;
    if (turn !== world.round * PLACES + world.place) {
      turn = world.round * PLACES + world.place;
      dice = seededChance(seed + turn);
    }
    mind.perform(world, next, mind.instinct(world, next, dice), dice);
  }
  return world;
}

/** Tries every choice in a few rollouts, drops the worse half, and tries the rest again. */
export function search<View extends Progress, Seat extends string, Act>(
  mind: Mind<View, Seat, Act>,
  view: View,
  seat: Seat,
  chance: Chance,
): Act {
  const [ours, theirs] = mind.mights(view, seat);
  const cushion = 1 + CUSHION * (ours + theirs);
  const hunch = JSON.stringify(mind.instinct(view, seat, chance));
  let field = mind
    .choices(view, seat)
    .map((action) => ({ action, score: 0, trust: JSON.stringify(action) === hunch ? mind.trust : 0 }));
  for (const rollouts of mind.heats) {
    if (field.length < 2) break;
    for (let rollout = 0; rollout < rollouts; rollout++) {
      const seed = chance.below(2 ** 30);
      for (const entry of field) {
        const [left, against] = mind.mights(rollOut(mind, view, seat, entry.action, seed), seat);
        entry.score += entry.trust + (left - against) / (left + against + cushion);
      }
    }
    field = field.sort((a, b) => b.score - a.score).slice(0, Math.max(2, Math.ceil(field.length / 2)));
  }
  return field[0]?.action ?? mind.instinct(view, seat, chance);
}
