import type { Game } from '../contract/game.ts';
import type { Language } from '../words/language.ts';
import { makeAccount } from './account.ts';
import type { GameRecord } from './record.ts';

/** A way to save a game as a file. Its name is also the file's extension. */
export interface FileFormat {
  mediaType: string;
  write(record: GameRecord, language: Language): string;
}

export function formatsOf(game: Game): Map<string, FileFormat> {
  return new Map<string, FileFormat>([
    ['txt', { mediaType: 'text/plain', write: (record, language) => makeAccount(game, record, language) }],
    ['json', { mediaType: 'application/json', write: (record) => `${JSON.stringify(record)}\n` }],
    ...Object.entries(game.formats ?? {}),
  ]);
}

/** It holds nothing that a person typed, so it is safe on every file system. */
export function fileNameOf({ game, room, createdAt }: GameRecord, format: string): string {
  return `turnhall-${game}-${new Date(createdAt).toISOString().slice(0, 10)}-${room}.${format}`;
}
