import './scene-marks.css';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';

/** In percent of the scene's width and height. */
export interface Point {
  x: number;
  y: number;
}

export const placeAt = ({ x, y }: Point) => ({ '--x': `${x}cqw`, '--y': `${y}cqh` });

interface FlightProps {
  from: Point;
  to: Point;
  /** What flies. It is turned so that its right side leads. */
  children: ComponentChildren;
}

/** Something thrown across the scene. It lands after `--flight`, for which the other marks wait. */
export function Flight({ from, to, children }: FlightProps) {
  // Once, because measuring makes the browser lay the page out.
  const angle = useMemo(() => {
    const scene = document.querySelector('.battle-scene');
    return Math.atan2(
      (to.y - from.y) * (scene?.clientHeight ?? 1),
      (to.x - from.x) * (scene?.clientWidth ?? 1),
    );
  }, [from.x, from.y, to.x, to.y]);
  return (
    <span
      class="scene-flight"
      style={{
        ...placeAt(to),
        '--from-x': `${from.x}cqw`,
        '--from-y': `${from.y}cqh`,
        rotate: `${angle}rad`,
      }}
    >
      {children}
    </span>
  );
}

interface FloatingNumberProps {
  at: Point;
  kind: 'damage' | 'heal' | 'boost';
  children: ComponentChildren;
}

export function FloatingNumber({ at, kind, children }: FloatingNumberProps) {
  return (
    <span class="scene-number" data-kind={kind} style={placeAt(at)}>
      {children}
    </span>
  );
}

/** A ring and sparks in the current colour. A game restyles it by `kind`. */
export function Burst({ at, kind }: { at: Point; kind: string }) {
  return <span class="scene-burst" data-kind={kind} style={placeAt(at)} />;
}
