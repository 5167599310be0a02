import type { GameEvent } from '../../contract/game.ts';
import { isRoomEvent } from '../../protocol/state.ts';
import type { ChessEvent, ChessOptions } from './state.ts';

/** A room's options are typed for any game. The server has checked them, so this need only tell them apart. */
export function isChessOptions(options: object): options is ChessOptions {
  return 'fen' in options && 'rules' in options;
}

export function isMove<Event extends GameEvent>(event: Event): event is Event & ChessEvent {
  return event.type === 'move';
}

/** The moves that stand, once those that were taken back are left out. */
export function standingMoves<Event extends GameEvent>(events: readonly Event[]): (Event & ChessEvent)[] {
  const moves: (Event & ChessEvent)[] = [];
  for (const event of events) {
    if (isMove(event)) moves.push(event);
    else if (isRoomEvent(event) && event.type === 'takeback') moves.splice(-event.plies);
  }
  return moves;
}

/** Plies since move 1, by a FEN's side to move and move number. */
export function plyOf(fen: string): number {
  const [, side, , , , number] = fen.split(' ');
  return 2 * (Number(number) - 1) + (side === 'b' ? 1 : 0);
}

/** `12.` before a move of White's, and `12...` before one of Black's. */
export function moveNumber(ply: number): string {
  return `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? '.' : '...'}`;
}

/** The FEN that a game began from. One that is drawn is in the view, and empty before the start. */
export function startOf({ fen }: { fen: string }, view: object | undefined): string {
  return fen || (view && 'start' in view ? `${view.start}` : '');
}
