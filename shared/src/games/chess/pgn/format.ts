import type { FileFormat } from '../../../contract/game.ts';
import type { ChessOptions } from '../state.ts';
import { readPgn } from './read.ts';
import { makePgn } from './write.ts';

const isChessOptions = (options: object): options is ChessOptions => 'fen' in options && 'rules' in options;

export const pgn: FileFormat = {
  mediaType: 'application/x-chess-pgn',
  read: readPgn,
  write(record) {
    if (!isChessOptions(record.options)) throw new TypeError('Only a game of chess can be written as PGN.');
    return makePgn(record, record.options);
  },
};
