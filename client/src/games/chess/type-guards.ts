import type { Color } from '@turnhall/shared/games/chess/piece';
import type { ChessOptions } from '@turnhall/shared/games/chess/state';

// A room's data is typed for any game. The server has checked it, so these need only tell it apart.

export function isChessOptions(options: object): options is ChessOptions {
  return 'fen' in options && 'rules' in options;
}

export function toColor(seat: string | undefined): Color | undefined {
  return seat === 'white' || seat === 'black' ? seat : undefined;
}
