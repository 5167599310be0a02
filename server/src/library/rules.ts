// `turnhall/rules`. Every name in this folder is a promise to programs: add, but never rename or remove.

export { type Chance, pick, seededChance } from '@turnhall/shared/chance/chance';
export type { Bot, BotLevel, GameRecord, RecordStep, Situation } from '@turnhall/shared/contract/game';
export {
  type Action,
  findGame,
  type Game,
  type GameEvent,
  isRefusal,
  type Outcome,
  REVEALED,
  type Refusal,
  type Seat,
  SPECTATORS,
  type Step,
} from '@turnhall/shared/contract/game';
export { games } from '@turnhall/shared/games/list';
export { type Verdict, verifyRecord, type Witness } from '@turnhall/shared/record/verify';
