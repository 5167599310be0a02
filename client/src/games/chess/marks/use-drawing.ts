import type { Ink, Mark } from '@turnhall/shared/games/chess/pgn/tree';
import type { Color } from '@turnhall/shared/games/chess/piece';
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { announce } from '../../../ui/notices/announcements.tsx';
import { squareUnder } from '../board/squares.ts';
import { t } from '../words.ts';
import { inkOf, isRing } from './marks.ts';
import type { Sketch } from './use-sketch.ts';

interface Stroke {
  mark: Mark;
  pointerId: number;
  /** What it means if it ends on the square where it began. */
  click: 'ring' | 'point' | 'nothing';
}

/** Making marks: in one stroke of a pointer, or by pointing at the two ends in turn with taps or a key. */
export function useDrawing(board: RefObject<HTMLElement | null>, bottom: Color, sketch: Sketch) {
  const [stroke, setStroke] = useState<Stroke>();
  const [begun, setBegun] = useState<Mark>();
  useLayoutEffect(() => setBegun(undefined), [sketch.hasPen]);

  function finish(mark: Mark) {
    setBegun(undefined);
    sketch.toggle(mark);
  }

  function point(square: string, ink: Ink | undefined) {
    if (begun) return finish({ from: begun.from, to: square, ink: ink ?? begun.ink });
    setBegun({ from: square, to: square, ink: ink ?? sketch.ink });
    announce(t('marks.begun', { square }));
  }

  function press(event: PointerEvent, click: Stroke['click']) {
    const from = squareUnder(board.current, event, bottom);
    if (from === undefined) return;
    const { pointerId } = event;
    setStroke({ mark: { from, to: from, ink: inkOf(event) ?? sketch.ink }, pointerId, click });
    board.current?.setPointerCapture(pointerId);
  }

  function follow(event: PointerEvent) {
    if (stroke?.pointerId !== event.pointerId) return;
    const to = squareUnder(board.current, event, bottom) ?? stroke.mark.from;
    if (to !== stroke.mark.to) setStroke({ ...stroke, mark: { ...stroke.mark, to } });
  }

  function release(event: PointerEvent) {
    if (stroke?.pointerId !== event.pointerId) return;
    setStroke(undefined);
    const to = squareUnder(board.current, event, bottom);
    if (to === undefined) return;
    if (to !== stroke.mark.from || stroke.click === 'ring') finish({ ...stroke.mark, to });
    else if (stroke.click === 'point') point(to, inkOf(event));
  }

  function drop() {
    setStroke(undefined);
    setBegun(undefined);
  }

  /** Stretches the mark that has been begun, as the focus moves. */
  const reach = (to: string) => setBegun(begun && { ...begun, to });

  const isStrokeShown = stroke && (stroke.click === 'ring' || !isRing(stroke.mark));
  return { draft: isStrokeShown ? stroke.mark : begun, point, reach, press, follow, release, drop };
}
