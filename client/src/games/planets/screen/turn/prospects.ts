import { figure } from '@turnhall/shared/battle/text';
import { percentOf } from '@turnhall/shared/battle/unit';
import type { Body } from '@turnhall/shared/games/planets/cast';
import { forecast, strengthOf } from '@turnhall/shared/games/planets/damage';
import { NUMBERS } from '@turnhall/shared/games/planets/numbers';
import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import {
  describeForecast,
  forecastFigure,
  type Prospect,
  prospectOf,
} from '../../../battle/turn/action-preview.ts';
import { t, warWords } from '../words.ts';
import type { ActionType, Command } from './use-command.ts';

/** What a helper's cheer or scouting adds to an ally's hit. */
export function boostOf(view: PlanetsView, helper: Body, type: ActionType): string {
  return figure(
    percentOf(strengthOf(view, helper), type === 'scout' ? NUMBERS[view.rules].scoutPercent : 100),
  );
}

function targetProspect(view: PlanetsView, actor: Body, type: ActionType, target: Body): Prospect {
  const name = warWords.seat(target);
  const [first, second] = forecast(view, actor, type, target);
  if (!first) {
    const headline = `+${boostOf(view, actor, type)}`;
    return { headline, note: warWords.action(type), words: headline };
  }
  const prospect =
    first.target === target
      ? prospectOf(first, name, view.units[target].hp)
      : {
          headline: forecastFigure(first),
          note: t('aim.rebounds'),
          words: `${t('aim.rebounds')}, ${describeForecast(first, warWords.seat(actor))}`,
        };
  if (!second) return prospect;
  const other = warWords.seat(second.target);
  return {
    ...prospect,
    note: [prospect.note, t('aim.also', { name: other })].filter(Boolean).join('\n'),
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
