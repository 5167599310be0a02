import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { disc } from './pen.tsx';

interface GlobeProps {
  color: string;
  /** Its night side and its outline. */
  shade: string;
  /** The markings, which are cut to the globe. */
  children?: ComponentChildren;
}

/** A ball of radius 40 around the origin, lit from the upper left. */
export function Globe({ color, shade, children }: GlobeProps) {
  const id = useId();
  return (
    <>
      <clipPath id={`${id}-edge`}>
        <circle r="40" />
      </clipPath>
      <radialGradient id={`${id}-light`} cx="0.36" cy="0.3" r="0.78">
        <stop offset="0" stop-color="#fff" stop-opacity="0.34" />
        <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
        <stop offset="0.62" stop-color={shade} stop-opacity="0.04" />
        <stop offset="1" stop-color={shade} stop-opacity="0.62" />
      </radialGradient>
      <radialGradient id={`${id}-air`}>
        <stop offset="0.8" stop-color={color} stop-opacity="0.45" />
        <stop offset="1" stop-color={color} stop-opacity="0" />
      </radialGradient>
      <circle r="48" fill={`url(#${id}-air)`} />
      <circle r="40" fill={color} />
      <g clip-path={`url(#${id}-edge)`}>{children}</g>
      <circle r="40" fill={`url(#${id}-light)`} stroke={shade} stroke-width="1.6" />
      <path d="M-32-15A35 35 0 0 1-20-29" fill="none" stroke="#fff" stroke-width="2.6" opacity="0.55" />
    </>
  );
}

export function Craters({ at, color }: { at: [x: number, y: number, r: number][]; color: string }) {
  return (
    <>
      <path d={at.map(([x, y, r]) => disc(x + 0.8, y + 1.1, r)).join('')} fill="#fff" opacity="0.45" />
      <path d={at.map(([x, y, r]) => disc(x, y, r)).join('')} fill={color} />
    </>
  );
}

/** Cloud belts that sag as a globe's do. */
export function Bands({ at }: { at: [y: number, width: number, color: string][] }) {
  return at.map(([y, width, color]) => (
    <path key={y} d={`M-44 ${y}q20 6 44 5t44-5`} fill="none" stroke={color} stroke-width={width} />
  ));
}
