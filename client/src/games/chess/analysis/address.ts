import { isChessOptions } from '@turnhall/shared/games/chess/line';
import type { TreePath } from '@turnhall/shared/games/chess/pgn/tree';
import { teamOf } from '@turnhall/shared/protocol/seating';
import type { OwnRoom } from '@turnhall/shared/protocol/state';
import { ANALYSIS_PATH } from '../../../room/room-path.ts';
import { ownRooms } from '../../../session/inbox.ts';

export function analysisPath(room: string, path: TreePath): string {
  return `${ANALYSIS_PATH}?room=${room}&move=${path.join('.')}`;
}

const boardOf = (fen: unknown) => `${fen}`.split(' ', 2).join();

/**
 * The game for whose sake a player gets no analysis. A live one rules it all out. A slow one lasts for weeks, and so
 * rules out only its own position.
 */
export function gameInTheWay(player: string, fen?: string): OwnRoom | undefined {
  return ownRooms.value?.find(({ game, status, seats, options, view }) => {
    if (game !== 'chess' || status !== 'playing' || !teamOf(seats, player) || !isChessOptions(options))
      return false;
    return !options.turnDays || (view && 'fen' in view && boardOf(view.fen) === boardOf(fen));
  });
}
