import { useId } from 'preact/hooks';
import { Face, type Mood } from './face.tsx';
import { Globe } from './globe.tsx';
import { disc, Line } from './pen.tsx';

const RAY_ANGLES = Array.from({ length: 12 }, (_, ray) => ray * 30);

export function Sun({ mood }: { mood: Mood }) {
  return (
    <>
      {RAY_ANGLES.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d="M-9-40C-10-50 0-50 2-59C9-52 8-46 9-40Z" fill="#ff9526" />
          <path d="M-6-40L0-53 6-40Z" fill="#ffc93d" transform="rotate(15)" />
        </g>
      ))}
      <g transform="scale(1.04)">
        <Globe color="#ffd84d" shade="#ee6c0c">
          <path d={disc(22, -25, 2.4) + disc(27, -20, 1.4) + disc(-20, 28, 2)} fill="#e88a1a" />
        </Globe>
        <Face mood={mood} lashes brows="M-20-15q6-5 11-2M20-15q-6-5-11-2" smile="M-11 12q11 11 22 0" />
      </g>
    </>
  );
}

export function BlackHole({ mood }: { mood: Mood }) {
  const id = useId();
  return (
    <g transform="rotate(-12)">
      {/* Its gravity bends the far side of the disc into a halo. */}
      <radialGradient id={id}>
        <stop offset="0.62" stop-color="#fff3cf" />
        <stop offset="0.72" stop-color="#ff9d3c" />
        <stop offset="0.84" stop-color="#c2379b" stop-opacity="0.7" />
        <stop offset="1" stop-color="#5a2bc4" stop-opacity="0" />
      </radialGradient>
      <path d="M-5-36L0-60 5-36ZM-5 36L0 60 5 36Z" fill="#9ec5ff" />
      <circle r="54" fill={`url(#${id})`} />
      <Line d="M-54 14A54 12 0 0 1 54 14" color="#e0632f" width={7} />
      <circle r="35" fill="#0b0616" />
      <Line d="M-54 14A54 12 0 0 0 54 14" color="#e0632f" width={9} />
      <Line d="M-53 13A53 12 0 0 0 53 13" color="#ffc361" width={5} />
      <Line d="M-46 18A52 12 0 0 0 30 22" color="#fffaf0" width={1.8} />
      <g transform="translate(0 -6) scale(0.86)">
        <Face mood={mood} ink="#ffd9a0" brows="M-22-17l13 4M22-17l-13 4" smile="M-12 12q12 9 24 0" />
      </g>
    </g>
  );
}
