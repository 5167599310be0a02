import type { Color } from '@turnhall/shared/games/chess/piece';
import type { RefObject } from 'preact';
import { announce } from '../../../ui/notices/announcements.tsx';
import { inkOf } from '../marks/marks.ts';
import { useDrawing } from '../marks/use-drawing.ts';
import type { Sketch } from '../marks/use-sketch.ts';
import { chessWords, t } from '../words.ts';
import { cursorAfter, letterOf } from './cursor.ts';
import type { Pieces } from './squares.ts';
import { type Hand, usePicking } from './use-picking.ts';
import { useSlides } from './use-slides.ts';

const RIGHT_BUTTON = 2;

interface InputParts {
  board: RefObject<HTMLElement | null>;
  pieces: Pieces;
  bottom: Color;
  hand: Hand;
  sketch: Sketch;
}

/** Shares the pointer and the keys between moving pieces and drawing marks. */
export function useBoardInput({ board, pieces, bottom, hand, sketch }: InputParts) {
  const onCarried = useSlides(board, pieces, bottom);
  const picking = usePicking({ board, bottom, hand, onCarried });
  const drawing = useDrawing(board, bottom, sketch);
  const { picked, targets, pointerHandlers: carrying } = picking;
  const isWaiting = picked !== undefined || hand.isWaiting;

  const pointerHandlers = {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary) return;
      if (event.button === RIGHT_BUTTON) {
        // A click that withdraws something has done its work, and leaves no ring.
        drawing.press(event, isWaiting ? 'nothing' : 'ring');
        picking.cancel();
      } else if (event.button === 0 && sketch.hasPen) drawing.press(event, 'point');
      else {
        drawing.drop();
        sketch.clear();
        carrying.onPointerDown(event);
      }
    },
    onPointerMove(event: PointerEvent) {
      drawing.follow(event);
      carrying.onPointerMove(event);
    },
    onPointerUp(event: PointerEvent) {
      drawing.release(event);
      carrying.onPointerUp(event);
    },
    onPointerCancel() {
      drawing.drop();
      carrying.onPointerCancel();
    },
    onContextMenu: carrying.onContextMenu,
  };

  /** A press of a square by a key or a screen reader. */
  function press(square: string) {
    if (sketch.hasPen || drawing.draft) return drawing.point(square, undefined);
    const piece = pieces.get(square);
    if (!picking.press(square) || !piece) return;
    const reach = hand.targetsOf(square);
    const values = { piece: chessWords.piece(piece), targets: reach.join(', ') };
    announce(t(reach.length > 0 ? 'board.picked' : 'board.stuck', values));
  }

  function withdraw() {
    if (drawing.draft) drawing.drop();
    else if (isWaiting) picking.cancel();
    else if (sketch.hasPen) sketch.setPen(false);
    else sketch.clear();
  }

  function onKeyDown(event: KeyboardEvent, square: string) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cursorAfter(event, square, pieces, bottom);
    if (next !== undefined) {
      board.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
      drawing.reach(next);
    } else if (letterOf(event) === 'm') drawing.point(square, inkOf(event));
    else if (event.key === 'Escape') withdraw();
    else return;
    event.preventDefault();
  }

  return { picked, targets, draft: drawing.draft, pointerHandlers, press, onKeyDown };
}
