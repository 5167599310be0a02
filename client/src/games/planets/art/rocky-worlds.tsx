import { Face, type Mood } from './face.tsx';
import { Bands, Craters, Globe } from './globe.tsx';
import { disc, Line, Shape, sparkle } from './pen.tsx';

export function Earth({ mood }: { mood: Mood }) {
  return (
    <g transform="scale(1.08)">
      <Globe color="#4aa8f0" shade="#123a86">
        <g fill="#6fd078" stroke="#3c9f5c" stroke-width="1.2">
          <path d="M-42-24l16-12 15 3 4 7-8 4-1 7-8 3-3 8 4 7-6 0-7-9-8-3Z" />
          <path d="M-29 6l9 1 9 8-2 8-6 5-2 11-5-4-1-13-5-8Z" />
          <path d="M6-23l5-4-1-5 12-5 22 14v19l-8-6-4 4-4-9-9-3-7 2Z" />
          <path d="M13-8l9-3 8 5 4 9 6 0-6 10-2 12-7 6-4-9 0-11-9-3-3-8Z" />
        </g>
        <path d="M-16-41q4 9 13 6q7 4 16-5ZM-16 41q6-7 15-5q9-3 17 5Z" fill="#f4fbff" />
        <Line d="M-9 29h14m-8-3h12M-4-25h-12M30 17h12" color="#fff" width={3.6} opacity={0.8} />
      </Globe>
      <Line d="M0-40q-1-5 1-8" color="#2b7a3f" />
      <Shape d="M1-47c1-7 8-8 13-6c-1 6-7 8-13 6ZM0-46c-2-6-7-6-11-4c2 5 7 6 11 4Z" fill="#8be070" />
      <Face mood={mood} brows="M-20-15q5-4 11-1M20-15q-5-4-11-1" />
    </g>
  );
}

const WING = 'M34-12C38-28 48-34 60-37c0 7-2 10-6 13l5 0c-1 6-5 9-10 10l4 2c-4 6-10 7-16 6Z';

export function Mercury({ mood }: { mood: Mood }) {
  return (
    <g transform="scale(0.9)">
      <Shape d={WING} fill="#fff6dc" />
      <g transform="scale(-1 1)">
        <Shape d={WING} fill="#fff6dc" />
      </g>
      <Globe color="#bfae9f" shade="#4d3c3a">
        <Craters
          color="#948173"
          at={[
            [-8, -29, 7],
            [17, -25, 4],
            [-31, 12, 5],
            [-14, 30, 5],
            [14, 31, 7],
            [33, 0, 4],
            [-27, -19, 3],
          ]}
        />
      </Globe>
      <Face mood={mood} brows="M-21-13l11 1M9-16q6-5 12-1" smile="M-6 15q9 4 15-4" />
    </g>
  );
}

export function Venus({ mood }: { mood: Mood }) {
  return (
    <g transform="scale(1.04)">
      <Globe color="#fbd68a" shade="#a8531c">
        <Line d="M-44-14C-26-40-6-14 12-28s26-2 34 6" color="#f0a94f" width={9} />
        <Line d="M-40-30C-20-44-8-28 8-39" color="#fff1c9" width={6} />
        <Line d="M-44 18c16-2 20 16 42 13s24-16 46-10" color="#f0a94f" width={7} />
        <Line d="M-30 35c20 10 40 2 62-4M28 2q8-6 16-2" color="#fff1c9" width={4} />
      </Globe>
      <Shape d={sparkle(-30, -34, 14) + sparkle(-45, -16, 6)} fill="#fffbe6" />
      <Face mood={mood} lashes lids="#e98aa8" smile="M-5 14q5 5 10 0" />
      <circle cx="15" cy="17" r="1.3" fill="#6b3418" />
    </g>
  );
}

export function Mars({ mood }: { mood: Mood }) {
  return (
    <g transform="scale(0.96)">
      <Shape d={disc(-48, -30, 4.5) + disc(-36, -46, 3)} fill="#b9a08f" />
      <Globe color="#ee7a4b" shade="#73200f">
        <path d="M-42 14q14-6 22 6t20 8t18 14h-60ZM20-22q12-4 22 8v18q-10 0-12-10t-10-16Z" fill="#c5532e" />
        <Bands at={[[-22, 2, '#f7a273']]} />
        <path d="M-24-36q4 9 11 6q5 6 12 1q8 4 12-2q8 1 12-7l-24-8Z" fill="#fff4ec" />
        <Craters
          color="#b4482a"
          at={[
            [-30, -12, 4],
            [20, 29, 4],
          ]}
        />
        <Line d="M-31 20l17 8m-13-2l2-6m4 9l2-6" color="#7d2813" width={1.8} />
      </Globe>
      <Face mood={mood} brows="M-22-15l13 4M22-15l-13 4" smile="M-8 15q8 4 16-1" />
    </g>
  );
}

export function Moon({ mood }: { mood: Mood }) {
  return (
    <g transform="translate(0 3) scale(0.84)">
      {/* The ears of the rabbit that East Asia sees in its seas. */}
      <Shape d="M-20-32C-36-66-10-78-5-37ZM6-37C12-76 40-62 21-32Z" fill="#eceef6" />
      <Line d="M-14-42q-4-8-4-14M15-42q3-7 6-12" color="#f7b3c6" width={4.5} />
      <Globe color="#e6e8f1" shade="#575d85">
        <path d="M-30-24q12-12 24-6t-4 11t-20-5ZM12-28q14-2 20 12q-12 4-20-12Z" fill="#c3c7da" />
        <Craters
          color="#b4b9d0"
          at={[
            [-8, 31, 5],
            [20, 26, 4],
            [-28, 22, 3],
            [34, -2, 3],
            [-34, -4, 3],
          ]}
        />
      </Globe>
      <Face mood={mood} smile="M-7 13q3.5 5 7 0q3.5 5 7 0" />
    </g>
  );
}
