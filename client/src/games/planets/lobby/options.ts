import type { PlanetsOptions } from '@turnhall/shared/games/planets/war';
import { USUAL_BATTLE } from '../../../room/team/options/battle-fields.tsx';

/** A room's options, which the server has checked, or the usual ones. */
export function optionsFrom(options?: object): PlanetsOptions {
  return { ...USUAL_BATTLE, visitors: true, ...options };
}
