import type { FileFormat, Game, GameRecord } from '../contract/game.ts';
import { makeAccount } from './account.ts';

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
