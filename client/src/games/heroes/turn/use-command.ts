import { comingTurns } from '@turnhall/shared/battle/turn-order';
import type { FIST, HeroSeat, Weapon } from '@turnhall/shared/games/heroes/cast';
import {
  type Fight,
  type HeroesAction,
  isDrafting,
  isLiving,
  orderOf,
} from '@turnhall/shared/games/heroes/fight';
import { isMyMove, type Room } from '../../../room/room.ts';
import { useOrders } from '../../battle/turn/use-orders.ts';
import { type Targeting, useTargeting } from '../../battle/turn/use-targeting.ts';
import { namedIn } from './prospects.ts';

/** What to strike with: something by name, or whichever basic weapon is drawn. */
export type Strike = Weapon | typeof FIST | 'drawn';

/** The reader's part in this turn, which the scene and the controls share. */
export interface Command extends Targeting<Strike | 'guard'> {
  order: readonly HeroSeat[];
  /** The reader's seat, while it is waited for. */
  actor?: HeroSeat;
  isPending: boolean;
  give(action: HeroesAction): void;
  /** Sends the attack that is being aimed. Without a target, one is drawn. */
  strike(target?: HeroSeat): void;
}

export function useCommand(room: Room, fight: Fight): Command {
  const orders = useOrders<HeroesAction>(room);
  const targeting = useTargeting<Strike | 'guard'>(room);
  const { aiming } = targeting;
  const order = isDrafting(fight)
    ? orderOf(fight).slice(fight.place)
    : comingTurns(orderOf(fight), fight.place, (seat) => isLiving(fight, seat));
  const actor = order.find((seat) => isMyMove(room, seat));

  function give(action: HeroesAction) {
    if (actor) orders.give(actor, action);
  }

  function strike(target?: HeroSeat) {
    if (aiming && aiming !== 'guard') give({ type: 'attack', target, weapon: namedIn(aiming) });
  }

  const isPending = actor !== undefined && orders.pending(actor) !== undefined;
  return { ...targeting, order, actor, isPending, give, strike };
}
