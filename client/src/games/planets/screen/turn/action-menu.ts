import { bestOf } from '@turnhall/shared/battle/team-strength';
import { figure } from '@turnhall/shared/battle/text';
import type { Body } from '@turnhall/shared/games/planets/cast';
import { forceOf } from '@turnhall/shared/games/planets/damage';
import { forecast } from '@turnhall/shared/games/planets/forecast';
import { faultOfType, namedTargets, type PlanetFault, specialOf } from '@turnhall/shared/games/planets/legal';
import { numbersOf } from '@turnhall/shared/games/planets/numbers';
import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import type { ActionButton } from '../../../battle/turn/action-bar.tsx';
import { forecastFigure } from '../../../battle/turn/action-preview.ts';
import { t, warWords } from '../words.ts';
import { ACTION_ICONS } from './action-icons.ts';
import type { Command } from './use-command.ts';

const LISTED = ['attack', 'special', 'equip', 'heal', 'scout', 'cheer', 'guard'] as const;
type Listed = (typeof LISTED)[number];

/** An action with one of these faults keeps its button, which says why not. */
const EXPLAINED: PlanetFault[] = ['cooling-down', 'target-out', 'already-guarding'];

/** What an action gives to whichever target it does the most for. */
function bestGain(view: PlanetsView, actor: Body, type: Listed): string | undefined {
  const targets = type === 'equip' ? [undefined] : namedTargets(view, actor, type);
  const best = bestOf(
    targets.flatMap((target) => forecast(view, actor, type, target)),
    ({ most }) => most,
  );
  return best && forecastFigure(best);
}

function detailOf(view: PlanetsView, actor: Body, type: Listed, fault?: PlanetFault): string | undefined {
  const { cooldown } = view.units[actor];
  switch (type) {
    case 'attack':
      // Nobody is their own weakness, so this is the hit on an ordinary target.
      return `${numbersOf(view).spread > 0 ? '≈' : ''}${figure(forceOf(view, actor, actor))}`;
    case 'special':
      return cooldown ? t('act.cooldown', { count: cooldown }) : t('act.ready');
    case 'equip':
      return specialOf(view, actor) ? t('act.for-special') : bestGain(view, actor, type);
    case 'guard':
      return t(fault ? 'act.guard-up' : 'act.in-secret');
    default:
      return bestGain(view, actor, type);
  }
}

/** The buttons that a body's turn begins with. */
export function actionMenu(view: PlanetsView, actor: Body, { aim, give }: Command): ActionButton[] {
  return LISTED.flatMap((type) => {
    const fault = faultOfType(view, actor, type);
    if (fault && !EXPLAINED.includes(fault)) return [];
    return {
      id: type,
      icon: ACTION_ICONS[type],
      label: warWords.action(type),
      detail: detailOf(view, actor, type, fault),
      refusal: fault && warWords.refusal(fault),
      isMain: type === 'attack',
      onPress: () => (type === 'equip' ? give(actor, { type }) : aim(type)),
    };
  });
}
