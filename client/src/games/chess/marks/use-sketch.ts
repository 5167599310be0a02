import type { Ink, Mark } from '@turnhall/shared/games/chess/pgn/tree';
import { useLayoutEffect, useState } from 'preact/hooks';
import { announce } from '../../../ui/notices/announcements.tsx';
import type { Moment } from '../play/line.ts';
import { t } from '../words.ts';
import { describeMark } from './mark-words.ts';
import { toggled } from './marks.ts';

const NONE: readonly Mark[] = [];

export interface Sketch {
  marks: readonly Mark[];
  /** Whether a plain press on the board draws, and moves no piece. */
  hasPen: boolean;
  ink: Ink;
  setPen(hasPen: boolean): void;
  setInk(ink: Ink): void;
  toggle(mark: Mark): void;
  clear(): void;
}

/** What one viewer has drawn on the position shown, over what its file drew. It goes when the position does. */
export function useSketch({ ply, move }: Moment, canMove: boolean, given = NONE): Sketch {
  const [marks, setMarks] = useState(given);
  const sketch = usePen(marks, setMarks);
  useLayoutEffect(() => setMarks(given), [ply, move?.uci, given]);
  // Nobody should lose on time for having forgotten the pen.
  useLayoutEffect(() => {
    if (canMove) sketch.setPen(false);
  }, [canMove]);
  return sketch;
}

/** Draws marks that are kept elsewhere. */
export function usePen(marks: readonly Mark[], setMarks: (marks: Mark[]) => void): Sketch {
  const [hasPen, setPen] = useState(false);
  const [ink, setInk] = useState<Ink>('green');

  function toggle(mark: Mark) {
    const next = toggled(marks, mark);
    setMarks(next);
    announce(t(next.includes(mark) ? 'marks.drawn' : 'marks.removed', { mark: describeMark(mark) }));
  }

  function clear() {
    if (marks.length === 0) return;
    setMarks([]);
    announce(t('marks.cleared'));
  }

  return { marks, hasPen, ink, setPen, setInk, toggle, clear };
}
