// `turnhall/heroes`. Every name in this folder is a promise to programs: add, but never rename or remove.

export type {
  Fight as HeroesState,
  Fight as HeroesView,
  HeroesAction,
  HeroesEvent,
  HeroesOptions,
} from '@turnhall/shared/games/heroes/fight';
export { heroes } from '@turnhall/shared/games/heroes/game';
