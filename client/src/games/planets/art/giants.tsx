import { useId } from 'preact/hooks';
import { Face, type Mood } from './face.tsx';
import { Bands, Craters, Globe } from './globe.tsx';
import { Cord, disc, Line, Shape } from './pen.tsx';

export function Jupiter({ mood }: { mood: Mood }) {
  return (
    <g transform="translate(0 4) scale(1.24)">
      <Globe color="#f5dfbb" shade="#6e3a1d">
        <Bands
          at={[
            [-38, 9, '#b98d68'],
            [-25, 8, '#cf8450'],
            [-15, 2.5, '#e6b884'],
            [5, 5, '#e9bc88'],
            [20, 9, '#cf8450'],
            [33, 6, '#b98d68'],
          ]}
        />
        <Line d="M-30-22q4-3 8 1t8 1M8-20q4-3 8-1t8-1M4 26q4-3 8-1t8-1" color="#fbeed6" width={1.4} />
        <ellipse cx="-20" cy="23" rx="11.5" ry="8" fill="#d6452f" stroke="#fbeed6" stroke-width="1.8" />
        <Line d="M-26 24c0-6 12-6 12-1c0 4-7 4-7 1" color="#ff9d78" width={1.5} />
      </Globe>
      <g transform="translate(9 -37) rotate(14)">
        <Shape d="M-10 2l-2-12 7 5 5-7 5 7 7-5-2 12q-10-2-20 0Z" fill="#ffcf45" />
        <circle cy="-3" r="1.7" fill="#d6452f" />
      </g>
      <Face mood={mood} brows="M-22-13q6-5 13-1M22-13q-6-5-13-1" smile="M-5 16q5 4 10 0" />
      <Shape d="M0 7c-5-4-9 4-16 0c2 8 12 7 16 3c4 4 14 5 16-3c-7 4-11-4-16 0Z" fill="#8a5230" />
    </g>
  );
}

/** `near` is the half that passes in front of the globe. */
function SaturnRings({ near }: { near?: boolean }) {
  const half = (rx: number, ry: number) => `M${-rx} 0A${rx} ${ry} 0 0 ${near ? 0 : 1} ${rx} 0`;
  return (
    <g transform="translate(0 7) rotate(-16)" stroke-linecap="butt">
      <Line d={half(56, 22)} color="#7b5626" width={12.5} />
      <Line d={half(59.3, 25)} color="#d9b877" width={3.4} />
      <Line d={half(54, 20.2)} color="#fbedc4" width={5.6} />
    </g>
  );
}

export function Saturn({ mood }: { mood: Mood }) {
  return (
    <g transform="scale(0.96)">
      <SaturnRings />
      <Globe color="#f2d692" shade="#7b5626">
        <Bands
          at={[
            [-30, 6, '#dfb669'],
            [-20, 3, '#fbedc4'],
            [2, 5, '#e9c67c'],
            [30, 7, '#dfb669'],
          ]}
        />
        <path d="M-13-40l5 6 14 0 7-6Z" fill="#93a8a8" />
      </Globe>
      <SaturnRings near />
      <g transform="translate(-1 -7) scale(0.92)">
        <Face mood={mood} lids="#dfb669" brows="M-20-13h11M8-16q6-5 13 0" smile="M-6 15q7 3 13-2" />
        <Line d={`${disc(14, -2, 10)}M23 3q7 8 4 15`} color="#8a5a12" width={1.7} />
      </g>
    </g>
  );
}

export function Uranus({ mood }: { mood: Mood }) {
  return (
    <g transform="rotate(-78) scale(1.02)" stroke-linecap="butt">
      <Cord d="M-54 12A54 21 0 0 1 54 12" color="#dcfbff" width={2} />
      <Globe color="#9fe6e6" shade="#1f6f86">
        <Bands
          at={[
            [-37, 16, '#dcfbff'],
            [-20, 3, '#bdf2f0'],
            [24, 8, '#83d4dc'],
          ]}
        />
      </Globe>
      <Cord d="M-54 12A54 21 0 0 0 54 12" color="#dcfbff" width={2} />
      <g transform="translate(0 -3) rotate(14)" stroke-linecap="round">
        <Face mood={mood} lids="#6cc4cf" smile="M-4 14q4 4 8 0" />
      </g>
    </g>
  );
}

export function Neptune({ mood }: { mood: Mood }) {
  return (
    <g transform="scale(1.03)">
      <Cord d="M-45 34V-44m-7-2v8q7 7 14 0v-8" color="#ffcf45" width={2.4} />
      <Globe color="#5b8cf5" shade="#16217a">
        <Bands
          at={[
            [-33, 8, '#4470e0'],
            [0, 10, '#6fa0fa'],
            [28, 9, '#4470e0'],
          ]}
        />
        <ellipse cx="-17" cy="26" rx="9" ry="5" fill="#2740ad" />
        <Line d="M-24 33h15M4 28h18M-6-22h20" color="#e9f3ff" width={2} opacity={0.85} />
      </Globe>
      {/* A quiff, blown by the fastest winds of any planet. */}
      <Shape d="M-20-33C-14-52 12-44 30-52q-1 6-7 9q9 1 17-3C34-30 16-32 6-31q-12-5-26-2Z" fill="#e9f3ff" />
      <Face mood={mood} brows="M-21-14l12 1M21-14l-12 1" smile="M-8 12q6 7 14 2" />
    </g>
  );
}

export function Comet({ mood }: { mood: Mood }) {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x1="0" y1="1" x2="1" y2="0">
        <stop offset="0.25" stop-color="#2fd694" />
        <stop offset="1" stop-color="#47bde8" stop-opacity="0.15" />
      </linearGradient>
      <path d="M-38-10C-20-34 4-48 34-57L20-39 58-57 40-24 57-33C48-4 34 20 12 38Z" fill={`url(#${id})`} />
      <Line d="M-8-22L16-42M10-12L42-42M20 4L42-18" color="#e3fff1" width={2.2} opacity={0.8} />
      <g transform="translate(-13 14) scale(0.8)">
        <circle r="47" fill="#5bf0ac" opacity="0.3" />
        <Globe color="#a5f5c8" shade="#0f7256">
          <Craters
            color="#66d6a3"
            at={[
              [-18, 29, 5],
              [18, 29, 4],
              [33, -8, 3],
            ]}
          />
        </Globe>
        <g transform="translate(0 3)">
          <Face mood={mood} lids="#4fc795" smile="M-3 16q7 1 11-4" />
        </g>
        <g transform="rotate(-12)">
          <Shape d="M-24-27l5-23q10-3 19 3q9-6 19-3l5 23Z" fill="#57507a" />
          <path d="M-22-36h44l1 7h-46Z" fill="#ffcf45" />
          <Shape d="M-42-24q42-14 84 0q-42 10-84 0Z" fill="#6a6292" />
        </g>
      </g>
    </>
  );
}
