import './piece-art.css';
import type { Color, Role } from '@turnhall/shared/games/chess/piece';
import { useId } from 'preact/hooks';
import { SHAPES } from './shapes.ts';

/** A picture only: whatever holds it says what it is. `kind` is the role, a name that ARIA has taken. */
export function PieceArt({ color, kind }: { color: Color; kind: Role }) {
  const shading = useId();
  const { parts, carving } = SHAPES[kind];
  return (
    <svg class="piece-art" data-color={color} viewBox="0 0 100 100" aria-hidden="true">
      <linearGradient id={shading} gradientUnits="userSpaceOnUse" x1="28" y1="30" x2="84" y2="56">
        <stop offset="0.15" stop-color="var(--lit)" />
        <stop offset="1" stop-color="var(--shaded)" />
      </linearGradient>
      <ellipse cx="51" cy="90" rx="32" ry="4" fill="#0003" stroke="none" />
      {parts.map((part) => (
        <path key={part} d={part} fill={`url(#${shading})`} />
      ))}
      {carving && <path d={carving} fill="none" stroke="var(--carving)" />}
    </svg>
  );
}
