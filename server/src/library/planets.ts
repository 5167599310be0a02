// `turnhall/planets`. Every name in this folder is a promise to programs: add, but never rename or remove.

export { planets } from '@turnhall/shared/games/planets/game';
export type {
  PlanetsAction,
  PlanetsEvent,
  PlanetsOptions,
  PlanetsView,
  War as PlanetsState,
} from '@turnhall/shared/games/planets/war';
