import type { Body } from '@turnhall/shared/games/planets/cast';
import type { ComponentType } from 'preact';
import { Cord, disc, Line, Shape, sparkle } from './pen.tsx';

/** Each is drawn within 20 of the origin. */
export const WEAPONS: Record<Body | 'sun' | 'blackhole', ComponentType> = {
  earth: () => (
    <>
      <circle r="19" fill="#8be070" opacity="0.4" />
      <Shape d="M0 16C-26 0-12-20 0-8C12-20 26 0 0 16Z" fill="#4fd36b" />
      <Line d="M-11 0h6l3-5 4 11 3-6h6" color="#fff" width={2.2} />
    </>
  ),
  mercury: () => (
    <g transform="rotate(-16)">
      <Shape d="M-13 0h10l-3 16h-10Z" fill="#7a6a8f" />
      <Shape d="M4-8h12v-3h4v13h-4v-3h-12Z" fill="#c9d2e3" />
      <Shape d="M-9-13h9a9 9 0 0 1 0 18h-9a9 9 0 0 1 0-18Z" fill="#ffd93d" />
      <path d="M-4-4l-3.5-6h7ZM-4-4h7l-3.5 6ZM-4-4h-7l3.5 6Z" fill="#241a38" />
    </g>
  ),
  venus: () => (
    <g transform="rotate(20)">
      <Cord d="M0 5v14m-5-5h10" color="#ffc247" />
      <Shape d={disc(0, -6, 13)} fill="#ffc247" />
      <Shape d={disc(0, -6, 9)} fill="#d8f5ff" />
      <Line d="M-5-5l6-6M-1-1l6-6" color="#fff" width={2} />
      <Shape d={sparkle(10, -16, 7)} fill="#fff" />
    </g>
  ),
  mars: () => (
    <g transform="rotate(-24)">
      <Shape d="M-12 2h9l-2 14h-9Z" fill="#57507a" />
      <Line d="M-10-8v-8" width={2} />
      <Shape d={disc(-10, -17, 2.6)} fill="#ff5470" />
      <Shape d="M-18-8h22l10 4v4l-10 5h-22Z" fill="#e3e9f5" />
      <Cord d="M3-9v15M9-7v11" color="#7dff6b" width={2} />
      <Shape d={disc(17, -2, 4)} fill="#7dff6b" />
      <Line d="M-14-2h10" color="#2aa7e0" />
    </g>
  ),
  moon: () => (
    <g transform="rotate(24)">
      <Shape d="M-4-2h8v17a4 4 0 0 1-8 0Z" fill="#b9a5f5" />
      <Shape d={disc(-7, -7, 7) + disc(7, -7, 7)} fill="#ffb3cd" />
      <Shape d={disc(0, -4, 4)} fill="#fff" />
      <Line d="M-18-13q-3 6 0 12M18-13q3 6 0 12M-6-18q6-3 12 0" color="#9b7ff0" width={2} />
    </g>
  ),
  jupiter: () => (
    <>
      <Cord d="M-3 17h3" color="#ff9d78" width={4} />
      <Cord d="M-4 10q4 2 8 0" color="#e5533a" width={4.5} />
      <Cord d="M-10 2q8 4 16 0" color="#ff9d78" width={5} />
      <Cord d="M-12-6q12 6 24 0" color="#e5533a" width={5.5} />
      <Shape d="M-17-12a17 6.5 0 0 0 34 0a17 6.5 0 0 0-34 0Z" fill="#ff9d78" />
      <Line d="M-11-11c2-6 21-5 21-1s-13 3-12 0" color="#c0341f" width={2} />
      <Shape d="M12-2l-6 10h5l-3 10 11-13h-5l4-7Z" fill="#ffe066" />
    </>
  ),
  saturn: () => (
    <>
      <Cord d="M-9 7C-4-4 18 2 17-10S-8-20-6-11S10-6 8-19" color="#ffe9a8" width={2.8} />
      <Cord d="M-15 17l6-10" color="#b0562c" width={5} />
    </>
  ),
  uranus: () => (
    <>
      <Shape d="M0-19l16 9.5v19l-16 9.5-16-9.5v-19Z" fill="#3fa9e6" />
      {[0, 60, 120].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <Line d="M0-14v28M-4-12l4 4 4-4M-4 12l4-4 4 4" color="#fff" width={1.9} />
        </g>
      ))}
    </>
  ),
  neptune: () => (
    <>
      <Shape d="M-13-2L6-19 4-11 19-19 12-4 19-6 3 14Z" fill="#8fe3ff" />
      <Shape d="M-16 2l7-7 9 1 6 8-2 9-9 4-9-5Z" fill="#a79fc4" />
      <path d={disc(-8, 3, 2.6) + disc(-2, 10, 2)} fill="#6f6794" />
    </>
  ),
  comet: () => (
    <>
      <Cord d="M-2 4v11m-7 1h14" color="#a79fc4" />
      <Shape d="M-14-12C-18 4-2 14 12 6Z" fill="#e3e9f5" />
      <Line d="M-1-3l6-7" width={2} />
      <Shape d={disc(5, -10, 3)} fill="#ff5470" />
      <Line d="M8-17q5 1 5 7M11-21q8 2 7 11" color="#17b57a" width={2} />
    </>
  ),
  sun: () => (
    <g transform="rotate(-40)">
      <Shape d="M-8 6Q-7 16 0 21Q7 16 8 6Z" fill="#7fdcff" />
      <Shape d="M-6-8h12l5 15h-22Z" fill="#a79fc4" />
      <Shape d="M-8-6v-8q8-9 16 0v8Z" fill="#e3e9f5" />
    </g>
  ),
  blackhole: () => <Cord d={disc(0, 0, 3) + disc(0, 0, 10) + disc(0, 0, 17)} color="#c9a6ff" width={1.8} />,
};
