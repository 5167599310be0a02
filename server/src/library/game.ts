// `turnhall/game`: all that a game needs, and nothing of the built-in ones.

export { between, type Chance, pick, seededChance, shuffle } from '@turnhall/shared/chance/chance';
export { defineGame, type GameDefinition } from '@turnhall/shared/contract/define';
export {
  type Action,
  type Bot,
  type BotLevel,
  DAY_MS,
  type Duel,
  type FileFormat,
  type ForeignGame,
  type ForeignStep,
  type FoundGame,
  type Game,
  type GameEvent,
  type GameRecord,
  type GameText,
  type GameWords,
  type ImportFault,
  isDraw,
  isRefusal,
  MOST_TURN_DAYS,
  type Outcome,
  REVEALED,
  type RecordStep,
  type Refusal,
  type Seat,
  type Situation,
  SPECTATORS,
  type Step,
  type Timing,
} from '@turnhall/shared/contract/game';
export type { Table } from '@turnhall/shared/contract/screen';
export type { Language } from '@turnhall/shared/languages/language';
export { isRoomEvent, type SeatState } from '@turnhall/shared/protocol/state';
export { toPlainLine } from '@turnhall/shared/protocol/text-limits';
export * as z from 'zod';
