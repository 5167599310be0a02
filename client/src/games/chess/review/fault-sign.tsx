import './fault-sign.css';
import type { Severity } from '@turnhall/shared/games/chess/engine/judgement';

const SIGNS = {
  mistake: { outline: 'M10 -1l11 11-11 11-11-11z', glyph: '?' },
  blunder: { outline: 'M0 10a10 10 0 1 0 0-.01z', glyph: '??' },
};

/** A picture only: a diamond for a mistake, and a disc for a blunder. */
export function FaultSign({ severity }: { severity: Severity }) {
  const { outline, glyph } = SIGNS[severity];
  return (
    <svg class="fault-sign" data-severity={severity} viewBox="0 0 20 20" aria-hidden="true">
      <path d={outline} />
      <text x="10" y="14.6">
        {glyph}
      </text>
    </svg>
  );
}
