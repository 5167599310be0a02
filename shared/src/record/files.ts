import type { Action, Game, GameEvent, Outcome, Refusal } from '../contract/game.ts';
import type { Language } from '../words/language.ts';
import { makeAccount } from './account.ts';
import type { GameRecord } from './record.ts';

/** A game that was played elsewhere, checked by the rules. */
export interface ForeignGame {
  options: object;
  tags: Record<string, string>;
  /** The name of each seat's player. */
  names: Record<string, string>;
  steps: { seat: string; action: Action; clock?: number; events: GameEvent[] }[];
  /** The rules' state after the last step. */
  state: unknown;
  outcome: Outcome;
  /** What the importer is told of it, beside its room. */
  summary: object;
}

export interface ImportFault extends Refusal {
  line: number;
  move?: string;
}

/** A game in a file, before its moves are checked. */
export interface FoundGame {
  /** What storing it would cost: its moves, and one more for each 100 characters of its tags. */
  size: number;
  check(): ForeignGame | ImportFault;
}

/** A way to save a game as a file. Its name is also the file's extension. */
export interface FileFormat {
  mediaType: string;
  write(record: GameRecord, language: Language): string;
  /** Finds a file's games one by one. An undefined in between is a chance to let other work run. */
  read?(file: string, deepestNesting?: number): Iterable<FoundGame | undefined>;
}

export function formatsOf(game: Game): Map<string, FileFormat> {
  return new Map<string, FileFormat>([
    ['txt', { mediaType: 'text/plain', write: (record, language) => makeAccount(game, record, language) }],
    ['json', { mediaType: 'application/json', write: (record) => `${JSON.stringify(record)}\n` }],
    ...Object.entries(game.formats ?? {}),
  ]);
}

/** It holds nothing that a person typed, so it is safe on every file system. */
export function fileNameOf({ game, room, createdAt }: Omit<GameRecord, 'steps'>, format: string): string {
  return `turnhall-${game}-${new Date(createdAt).toISOString().slice(0, 10)}-${room}.${format}`;
}
