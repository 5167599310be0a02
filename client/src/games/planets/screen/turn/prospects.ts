import type { Forecast } from '@turnhall/shared/battle/unit';
import { type Body, isPlanet } from '@turnhall/shared/games/planets/cast';
import { forecast, forecastCounter, riskOf } from '@turnhall/shared/games/planets/forecast';
import { specialOf } from '@turnhall/shared/games/planets/legal';
import { isDebris, type PlanetsView } from '@turnhall/shared/games/planets/war';
import {
  describeForecast,
  forecastFigure,
  type Prospect,
  prospectOf,
  rangeOf,
} from '../../../battle/turn/action-preview.ts';
import { describeSpecial, t, warWords } from '../words.ts';
import type { ActionType, Command } from './use-command.ts';

// What the page says that an action will do: on each body's card, and in the line above the buttons.

function describeRisk(view: PlanetsView, actor: Body): string | undefined {
  const risk = riskOf(view, actor);
  if (!risk) return undefined;
  const name = warWords.seat(risk.guard);
  return risk.counter ? t('aim.risk', { name, amount: rangeOf(risk.counter) }) : t('aim.risk-free', { name });
}

/** The line above the buttons, before an action is chosen and while it is aimed. */
export function promptOf(
  view: PlanetsView,
  actor: Body,
  aiming: ActionType | undefined,
  isAimed: boolean,
): string {
  const name = warWords.seat(actor);
  const special = specialOf(view, actor);
  switch (aiming) {
    case undefined: {
      if (isDebris(view, actor)) return t('act.debris', { name });
      if (!isPlanet(actor)) return t('act.reveals', { name });
      const guard = riskOf(view, actor)?.guard;
      return guard ? t('act.guarded', { name: warWords.seat(guard) }) : t('act.prompt', { name });
    }
    case 'special':
      return [isAimed && t('aim.choose'), special && describeSpecial(view, special)]
        .filter(Boolean)
        .join(' ');
    case 'guard':
      return t('aim.guard', { amount: rangeOf(forecastCounter(view, actor, actor)) });
    case 'scout':
    case 'cheer':
    case 'heal':
      return t(`aim.${aiming}`);
    default: {
      const risk = describeRisk(view, actor);
      return risk ? `${t('aim.choose')} ${risk}` : t('aim.attack');
    }
  }
}

/** A hit on a mirror, whose forecast is about the attacker. */
function rebound(hit: Forecast<Body>): Prospect {
  if (hit.most === 0) return { headline: t('aim.shatters'), notes: [], words: t('aim.shatters') };
  const words = `${t('aim.rebounds')}, ${describeForecast(hit, warWords.seat(hit.target))}`;
  return { headline: forecastFigure(hit), notes: [t('aim.rebounds')], words };
}

function targetProspect(view: PlanetsView, actor: Body, type: ActionType, target: Body): Prospect {
  const [first, second] = forecast(view, actor, type, target);
  if (!first) return { headline: warWords.action(type), notes: [], words: t('act.in-secret') };
  const prospect =
    first.target === target
      ? prospectOf(first, warWords.seat(target), view.units[target].hp)
      : rebound(first);
  const risk = type === 'attack' && describeRisk(view, actor);
  if (risk) return { ...prospect, headline: `${prospect.headline}?`, words: `${prospect.words}. ${risk}` };
  if (!second) return prospect;
  const other = warWords.seat(second.target);
  return {
    ...prospect,
    notes: [...prospect.notes, second.target === actor ? t('aim.rebounds') : t('aim.also', { name: other })],
    words: `${prospect.words}, ${describeForecast(second, other)}`,
  };
}

/** What the action being aimed would do to `body`. */
export function prospectFor(view: PlanetsView, command: Command, body: Body): Prospect | undefined {
  const { aiming, actors, targets } = command;
  const [actor] = actors;
  if (!actor || !aiming) return undefined;
  const name = warWords.seat(body);
  if (targets.includes(body)) {
    const prospect = targetProspect(view, actor, aiming, body);
    const choice = t('aim.target', { action: warWords.action(aiming), name });
    return { ...prospect, words: `${choice}: ${prospect.words}` };
  }
  // A special that takes no target may still be sure to hit.
  const sure = forecast(view, actor, aiming).find(({ target }) => target === body);
  return sure && prospectOf(sure, name, view.units[body].hp);
}
