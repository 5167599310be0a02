import type { Color } from '@turnhall/shared/games/chess/piece';
import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Drag } from './drag.ts';
import { type Path, squareUnder } from './squares.ts';
import { pieceOn } from './use-slides.ts';

/** What the person at the board may do with it. */
export interface Hand {
  canPick(square: string): boolean;
  targetsOf(square: string): string[];
  /** Also called for a piece that is dropped where it cannot go, so that the reason can be given. */
  move(path: Path): void;
  /** Whether there is anything for `cancel` to withdraw. */
  isWaiting: boolean;
  /** Withdraws whatever is waiting: a premove, or a promotion. */
  cancel(): void;
}

interface PickingParts {
  board: RefObject<HTMLElement | null>;
  bottom: Color;
  hand: Hand;
  onCarried(from: string): void;
}

/** Picking a piece up and putting it down: by two taps, by two keys, or by a drag. */
export function usePicking({ board, bottom, hand, onCarried }: PickingParts) {
  const [chosen, choose] = useState<string>();
  const held = useRef<{ drag: Drag; wasPicked: boolean } | undefined>(undefined);
  // The opponent may have taken the piece meanwhile.
  const picked = chosen !== undefined && hand.canPick(chosen) ? chosen : undefined;
  const targets = picked === undefined ? [] : hand.targetsOf(picked);

  const under = (event: PointerEvent) => squareUnder(board.current, event, bottom);

  function letGo() {
    held.current?.drag.release();
    held.current = undefined;
  }

  function cancel() {
    letGo();
    choose(undefined);
    hand.cancel();
  }

  /** Says whether the piece on the square is now picked. */
  function touch(square: string): boolean {
    if (picked !== undefined && targets.includes(square)) {
      choose(undefined);
      hand.move({ from: picked, to: square });
    } else if (hand.canPick(square)) {
      choose(square);
      return true;
    } else cancel();
    return false;
  }

  const pointerHandlers = {
    onPointerDown(event: PointerEvent) {
      letGo();
      const square = under(event);
      if (event.button !== 0 || square === undefined) return;
      const piece = pieceOn(board.current, square);
      if (!touch(square) || !piece) return;
      held.current = { drag: new Drag(square, piece, event), wasPicked: square === picked };
      // The cursor is that of whatever has the pointer, and changing the board's would restyle every square.
      piece.parentElement?.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (held.current?.drag.pointerId !== event.pointerId) return;
      held.current.drag.follow(
        event,
        board.current?.querySelector(`[data-square="${under(event)}"]`) ?? null,
      );
    },
    onPointerUp(event: PointerEvent) {
      if (held.current?.drag.pointerId !== event.pointerId) return;
      const { drag, wasPicked } = held.current;
      const to = under(event);
      letGo();
      if (to === drag.from && !wasPicked) return;
      choose(undefined);
      if (to === undefined || to === drag.from || !drag.isCarried || !hand.canPick(drag.from)) return;
      onCarried(drag.from);
      hand.move({ from: drag.from, to });
    },
    onPointerCancel: letGo,
    onContextMenu(event: MouseEvent) {
      event.preventDefault();
      // A finger that rests on a piece also asks for a menu, and means nothing by it.
      if (event.button === 2) cancel();
    },
  };

  const press = (square: string) => (square === picked ? choose(undefined) : touch(square));

  return { picked, targets, press, cancel, pointerHandlers };
}
