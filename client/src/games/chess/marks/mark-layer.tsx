import './mark-layer.css';
import type { Ink, Mark } from '@turnhall/shared/games/chess/pgn/tree';
import type { Color } from '@turnhall/shared/games/chess/piece';
import { type Path, placeOf } from '../board/squares.ts';
import { isRing } from './marks.ts';

// Lengths are in squares, and a shape is drawn from the middle of its first square towards the right.
const circle = (radius: number) => `M${-radius} 0a${radius} ${radius} 0 1 0 0 -0.001z`;
const RING = circle(0.48) + circle(0.39);
const arrow = (length: number) =>
  `M0.28 -0.09H${length - 0.45}V-0.27L${length - 0.04} 0L${length - 0.45} 0.27V0.09H0.28z`;

interface ShapeProps {
  path: Path;
  bottom: Color;
  kind: 'drawn' | 'draft' | 'advice';
  ink?: Ink;
}

function Shape({ path, bottom, kind, ink }: ShapeProps) {
  const [start, end] = [placeOf(path.from, bottom), placeOf(path.to, bottom)];
  const [across, down] = [end.column - start.column, end.row - start.row];
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <path
      d={isRing(path) ? RING : arrow(Math.hypot(across, down))}
      transform={`translate(${start.column + 0.5} ${start.row + 0.5}) rotate(${degrees})`}
      data-path={path.from + path.to}
      data-kind={kind}
      data-ink={ink}
    />
  );
}

interface MarkLayerProps {
  marks: readonly Mark[];
  draft?: Mark;
  /** The move that the review would have played. */
  advice?: Path;
  bottom: Color;
}

/** A picture only: each square's label tells of the marks that start on it. */
export function MarkLayer({ marks, draft, advice, bottom }: MarkLayerProps) {
  return (
    <svg class="mark-layer" viewBox="0 0 8 8" aria-hidden="true">
      {advice && <Shape path={advice} bottom={bottom} kind="advice" />}
      {marks.map((mark) => (
        <Shape key={mark.from + mark.to} path={mark} bottom={bottom} kind="drawn" ink={mark.ink} />
      ))}
      {draft && <Shape path={draft} bottom={bottom} kind="draft" ink={draft.ink} />}
    </svg>
  );
}
