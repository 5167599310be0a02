import { mdiDiceMultiple } from '@mdi/js';
import { figure } from '@turnhall/shared/battle/text';
import type { Body } from '@turnhall/shared/games/planets/cast';
import { forceOf, healingOf } from '@turnhall/shared/games/planets/damage';
import { faultOfType, type PlanetFault } from '@turnhall/shared/games/planets/legal';
import { NUMBERS } from '@turnhall/shared/games/planets/numbers';
import type { PlanetsView } from '@turnhall/shared/games/planets/war';
import type { ActionButton } from '../../../battle/turn/action-bar.tsx';
import { t, warWords } from '../words.ts';
import { ACTION_ICONS } from './action-icons.ts';
import { boostOf } from './prospects.ts';
import type { Command } from './use-command.ts';

const LISTED = ['attack', 'special', 'heal', 'scout', 'cheer', 'equip'] as const;
type Listed = (typeof LISTED)[number];

/** An action with one of these faults keeps its button, which says why not. */
const EXPLAINED: PlanetFault[] = ['not-equipped', 'cooling-down', 'target-out'];

function detailOf(view: PlanetsView, actor: Body, type: Listed): string {
  const { equipped, cooldown } = view.units[actor];
  switch (type) {
    case 'attack':
      // Nobody is their own weakness, so this is the hit on an ordinary target.
      return figure(forceOf(view, actor, actor));
    case 'special':
      if (!equipped) return t('act.equip-first');
      return cooldown ? t('act.cooldown', { count: cooldown }) : t('act.ready');
    case 'equip':
      return `+${figure(NUMBERS[view.rules].bonus[actor] ?? 0)}`;
    case 'heal':
      return `+${figure(healingOf(view))}`;
    case 'scout':
    case 'cheer':
      return `+${boostOf(view, actor, type)}`;
  }
}

/** The buttons that a body's turn begins with. */
export function actionMenu(view: PlanetsView, actor: Body, { aim, give }: Command): ActionButton[] {
  const random: ActionButton = {
    id: 'random',
    icon: mdiDiceMultiple,
    label: t('act.random'),
    detail: t('act.random-detail'),
    onPress: () => give(actor, { type: 'attack' }),
  };
  return LISTED.flatMap((type) => {
    const fault = faultOfType(view, actor, type);
    if (fault && !EXPLAINED.includes(fault)) return [];
    const button: ActionButton = {
      id: type,
      icon: ACTION_ICONS[type],
      label: warWords.action(type),
      detail: detailOf(view, actor, type),
      refusal: fault && warWords.refusal(fault),
      isMain: type === 'attack',
      onPress: () => (type === 'equip' ? give(actor, { type }) : aim(type)),
    };
    return type === 'attack' ? [button, random] : [button];
  });
}
