import { signal } from '@preact/signals';
import type { Fault } from '@turnhall/shared/games/chess/engine/review';
import { isChessOptions, moveNumber, plyOf, standingMoves, startOf } from '@turnhall/shared/games/chess/line';
import type { Color } from '@turnhall/shared/games/chess/piece';
import type { Room } from '../../../room/room.ts';
import type { Browsing } from '../play/use-browsing.ts';
import { type Findings, useFindings } from './use-findings.ts';

export interface Review extends Findings {
  /** The moves that stood at the end. A name is such as `12... Nf6`. */
  moves: readonly { seat: Color; name: string }[];
  /** The ply on the board; none while a replay shows a move that was later taken back. */
  shownPly?: number;
  /** What was wrong with the move on the board. */
  shownFault?: Fault;
  goTo(ply: number): void;
  close(): void;
}

/** The room whose review is open. It outlasts a screen, so that it stays open into the replay. */
const openCode = signal<string>();

/** `open` is there only once the game is over, and `review` only once it has been opened. */
export function useReview(room: Room, browsing: Browsing): { open?(): void; review?: Review } {
  const { code, replay } = room;
  const { state, events } = replay?.present ?? room;
  const options = state.status === 'ended' && isChessOptions(state.options) ? state.options : undefined;
  const moves = options ? standingMoves(events) : [];
  const isOpen = openCode.value === code && moves.length > 0;
  const game = options && {
    fen: startOf(options, state.view),
    rules: options.rules,
    moves: moves.map(({ uci }) => uci),
  };
  const found = useFindings(code, isOpen ? game : undefined);
  if (!game || moves.length === 0) return {};

  const setOpen = (wanted: string | undefined) => {
    openCode.value = wanted;
  };
  if (!isOpen) return { open: () => setOpen(code) };

  const { ply } = browsing.shown;
  const stands = standingMoves(room.events)[ply - 1]?.v === moves[ply - 1]?.v;
  const firstPly = plyOf(game.fen);
  return {
    review: {
      ...found,
      moves: moves.map(({ seat, san }, index) => ({ seat, name: `${moveNumber(firstPly + index)} ${san}` })),
      shownPly: stands ? ply : undefined,
      shownFault: stands ? found.findings[ply]?.fault : undefined,
      goTo: (wanted) => (replay ? replay.goTo(moves[wanted - 1]?.v ?? 0) : browsing.goTo(wanted)),
      close: () => setOpen(undefined),
    },
  };
}
