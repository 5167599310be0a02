import type { Color } from '@turnhall/shared/games/chess/piece';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../../../browser/media.ts';
import { slidesBetween } from './slides.ts';
import { type Pieces, placeOf } from './squares.ts';

const SLIDE = { duration: 190, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

export function pieceOn(board: HTMLElement | null, square: string): HTMLElement | undefined {
  return board?.querySelector<HTMLElement>(`[data-square="${square}"] .piece`) ?? undefined;
}

/** Slides pieces to their new squares. The returned function excuses a piece that was carried there. */
export function useSlides(board: RefObject<HTMLElement | null>, pieces: Pieces, bottom: Color) {
  const drawn = useRef(pieces);
  const carriedFrom = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    const slides =
      drawn.current === pieces || prefersReducedMotion() ? [] : slidesBetween(drawn.current, pieces);
    for (const { from, to } of slides.filter(({ from }) => from !== carriedFrom.current)) {
      const [start, end] = [placeOf(from, bottom), placeOf(to, bottom)];
      const offset = `translate(${(start.column - end.column) * 100}%, ${(start.row - end.row) * 100}%)`;
      pieceOn(board.current, to)?.animate({ transform: [offset, 'none'], zIndex: [3, 3] }, SLIDE);
    }
    drawn.current = pieces;
    carriedFrom.current = undefined;
  });
  return (from: string) => {
    carriedFrom.current = from;
  };
}
