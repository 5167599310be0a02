import type { HeroesOptions } from '@turnhall/shared/games/heroes/fight';
import { USUAL_BATTLE } from '../../../room/team/options/battle-fields.tsx';

/** A room's options, which the server has checked, or the usual ones. */
export function optionsFrom(options?: object): HeroesOptions {
  return { ...USUAL_BATTLE, ...options };
}
