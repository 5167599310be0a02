import { disc, INK, Line, Shape, sparkle } from './pen.tsx';

/** The first five follow a body's health. `fierce` is for dealing a hit, and `struck` for taking one. */
export type Mood = 'happy' | 'fine' | 'worried' | 'hurt' | 'out' | 'fierce' | 'struck';

export function moodOf({ hp, maxHp }: { hp: number; maxHp: number }): Mood {
  const share = hp / maxHp;
  if (share <= 0) return 'out';
  if (share <= 0.25) return 'hurt';
  if (share <= 0.5) return 'worried';
  return share <= 0.8 ? 'fine' : 'happy';
}

/** What sets one face apart from the others, in every mood. */
export interface Features {
  /** The colour of the lines, for a body too dark for ink. */
  ink?: string;
  /** The colour of half-closed eyelids, for the sleepy and the smug. */
  lids?: string;
  lashes?: boolean;
  /** Its brows while nothing troubles it. */
  brows?: string;
  /** Its mouth while it is `fine`. */
  smile?: string;
}

const BROWS: Partial<Record<Mood, string>> = {
  worried: 'M-21-13q7 0 12-5M21-13q-7 0-12-5',
  hurt: 'M-22-11q8 0 13-6M22-11q-8 0-13-6',
  fierce: 'M-23-16l16 8M23-16l-16 8',
};

function Eye({ x, mood, features: { lids, lashes } }: { x: number; mood: Mood; features: Features }) {
  const side = Math.sign(x);
  const isCalm = mood === 'happy' || mood === 'fine';
  const pupil = isCalm || mood === 'hurt' ? 4.7 : 3.3;
  return (
    <g transform={`translate(${x} -2)`}>
      {lashes && <Line d={`M${side * 5}-5l${side * 5}-4M${side * 6.5}-1.5l${side * 5.5}-1.5`} width={1.9} />}
      <ellipse rx="7" ry="8" fill="#fff" stroke={INK} stroke-width="1.6" />
      <circle cx={-side * 0.8} cy="0.8" r={pupil} fill={INK} />
      <circle cx={-side * 0.8 - 1.5} cy="-1" r={pupil / 2.9} fill="#fff" />
      {lids && isCalm && <Shape d="M-7-1.5a7 7.2 0 0 1 14 0Z" fill={lids} />}
    </g>
  );
}

function Eyes({ mood, features }: { mood: Mood; features: Features }) {
  const { ink } = features;
  if (mood === 'out')
    return <Line d="M-19-7l10 10m0-10l-10 10M19-7l-10 10m0-10l10 10" color={ink} width={3.2} />;
  if (mood === 'struck') return <Line d="M-21-9l12 7-12 6M21-9l-12 7 12 6" color={ink} width={3.6} />;
  return (
    <>
      <Eye x={-14} mood={mood} features={features} />
      {mood === 'hurt' ? (
        <Line d="M21-4l-13 3 12 4" color={ink} width={3.2} />
      ) : (
        <Eye x={14} mood={mood} features={features} />
      )}
    </>
  );
}

function Mouth({ mood, features: { ink, smile } }: { mood: Mood; features: Features }) {
  switch (mood) {
    case 'happy':
      return (
        <>
          <path d="M-9 11q9 2 18 0c0 15-18 15-18 0Z" fill="#5c1631" stroke={ink ?? INK} stroke-width="1.8" />
          <path d="M-5 19.5q5-5 10 0q-5 4-10 0Z" fill="#ff8794" />
        </>
      );
    case 'fine':
      return <Line d={smile ?? 'M-7 13q7 7 14 0'} color={ink} />;
    case 'worried':
      return <Line d="M-9 17q3-4 6 0t6 0t6 0" color={ink} />;
    case 'hurt':
      return (
        <path d="M-8 21c0-12 16-12 16 0q-8-3-16 0Z" fill="#5c1631" stroke={ink ?? INK} stroke-width="1.8" />
      );
    case 'out':
      return (
        <>
          <Shape d="M0 15v5a3.5 3.5 0 0 0 7 0v-5Z" fill="#ff8794" />
          <Line d="M-8 15h17" color={ink} />
        </>
      );
    case 'fierce':
      return (
        <>
          <Shape d="M-12 11q12 4 24 0c0 15-24 15-24 0Z" fill="#fff" />
          <Line d="M-5 13v8M5 13v8M-10 17h20" width={1.2} />
        </>
      );
    case 'struck':
      return <ellipse cy="17" rx="6" ry="8" fill="#5c1631" stroke={ink ?? INK} stroke-width="1.8" />;
  }
}

function Marks({ mood }: { mood: Mood }) {
  switch (mood) {
    case 'happy':
    case 'fine':
      return <path d={disc(-24, 11, 5) + disc(24, 11, 5)} fill="#ff6f87" opacity="0.42" />;
    case 'worried':
      return <Shape d="M29-22c9 12 4 15 0 15s-9-3 0-15Z" fill="#b6ecff" />;
    case 'hurt':
      return (
        <>
          <Shape d="M-19 6c7 10 3 12 0 12s-7-2 0-12Z" fill="#b6ecff" />
          <g transform="translate(18 -26) rotate(32)">
            <Shape d="M-9-4.5h18a4.5 4.5 0 0 1 0 9h-18a4.5 4.5 0 0 1 0-9Z" fill="#ffe2bd" />
            <path d="M-4-3.5h8v7h-8Z" fill="#e3a877" />
          </g>
        </>
      );
    case 'fierce':
      return <Line d="M21-31q1 5-4 6M26-31q0 5 5 5M31-21q-5 0-5 5M17-20q5 0 5 5" color="#e0143c" />;
    case 'struck':
      return <Shape d={sparkle(-31, -29, 10) + sparkle(33, -24, 8)} fill="#ffe066" />;
    case 'out':
      return null;
  }
}

/** A face for a globe of radius 40. */
export function Face({ mood, ...features }: Features & { mood: Mood }) {
  const brows = BROWS[mood] ?? (mood === 'happy' || mood === 'fine' ? features.brows : undefined);
  return (
    <>
      <Eyes mood={mood} features={features} />
      {brows && <Line d={brows} color={features.ink} width={mood === 'fierce' ? 4.4 : 2.8} />}
      <Mouth mood={mood} features={features} />
      <Marks mood={mood} />
    </>
  );
}
