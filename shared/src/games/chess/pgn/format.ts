import type { FileFormat } from '../../../contract/game.ts';
import { isChessOptions, plyOf } from '../line.ts';
import { colorOf } from '../piece.ts';
import { isTree, pgnGameOf } from './from-record.ts';
import { readPgn } from './read.ts';
import { writePgn } from './write.ts';

export const pgn: FileFormat = {
  mediaType: 'application/x-chess-pgn',
  read: readPgn,
  write: (record) => writePgn(pgnGameOf(record)),
  stepsOf({ options, document }) {
    if (!isChessOptions(options) || !isTree(document)) throw new TypeError('This is no game of chess.');
    const first = plyOf(options.fen);
    return document.moves.map(({ uci, san, clock }, index) => {
      const seat = colorOf((first + index) % 2);
      return { seat, action: { type: 'move', move: uci }, clock, events: [{ type: 'move', seat, uci, san }] };
    });
  },
};
