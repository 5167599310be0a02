import { comingTurns } from '@turnhall/shared/battle/turn-order';
import { BODIES, type Body, RINGS } from '@turnhall/shared/games/planets/cast';
import { namedTargets } from '@turnhall/shared/games/planets/legal';
import { hasTurns, type PlanetsAction, type PlanetsView } from '@turnhall/shared/games/planets/war';
import { isMyMove, type Room } from '../../../../room/room.ts';
import { type Orders, useOrders } from '../../../battle/turn/use-orders.ts';
import { type Targeting, useTargeting } from '../../../battle/turn/use-targeting.ts';

export type ActionType = PlanetsAction['type'];

/** The reader's part in this turn, which the scene and the controls share. */
export interface Command extends Orders<PlanetsAction>, Targeting<ActionType> {
  order: Body[];
  /** The reader's bodies that are waited for: one, or several in a truce. */
  actors: Body[];
  /** Those at whom the action being aimed can go. */
  targets: Body[];
}

export function useCommand(room: Room, view: PlanetsView): Command {
  const orders = useOrders<PlanetsAction>(room);
  const targeting = useTargeting<ActionType>(room);
  const actors = BODIES.filter((body) => isMyMove(room, body));
  const [actor] = actors;
  return {
    ...orders,
    ...targeting,
    actors,
    // A truce comes between rounds, so the ring starts afresh after it.
    order: comingTurns(RINGS[view.first], view.truce ? 0 : view.place, (body) => hasTurns(view, body)),
    targets: actor && targeting.aiming ? namedTargets(view, actor, targeting.aiming) : [],
  };
}
