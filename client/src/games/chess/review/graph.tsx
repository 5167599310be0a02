import './graph.css';
import { shareOf } from '@turnhall/shared/games/chess/engine/judgement';
import type { Finding } from '@turnhall/shared/games/chess/engine/review';
import type { TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../words.ts';
import { FaultSign } from './fault-sign.tsx';
import { describeFault, describePly } from './review-words.ts';
import type { Review } from './use-review.ts';

/** A press this near a marked move means that move: in a long game a ply is narrower than a finger. */
const SNAP_PX = 12;
/** In percent, above and below, so that a mark at a mate stays inside. */
const MARGIN = 4;

const heightOf = ({ evaluation }: Finding) => MARGIN + (100 - 2 * MARGIN) * shareOf(evaluation, 'black');

/** White's share of the game, move by move, as a slider that takes the board along. */
export function Graph({ review }: { review: Review }) {
  const { findings, moves, shownPly, shownFault, goTo } = review;
  const press = useRef<{ x: number; isScrubbing: boolean } | undefined>(undefined);
  const lastPly = moves.length;
  const ply = shownPly ?? 0;
  const faulty = findings.filter(({ fault }) => fault).map((finding) => finding.ply);
  const across = (at: number) => (100 * at) / lastPly;
  const reached = across(Math.max(0, findings.length - 1));
  const curve = findings.map((finding) => `L${across(finding.ply)} ${heightOf(finding)}`).join('');
  const visit = (wanted: number) => goTo(Math.max(0, Math.min(lastPly, wanted)));

  function visitUnder({ clientX, currentTarget }: TargetedPointerEvent<HTMLElement>, snapPx: number) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const exact = ((clientX - left) / width) * lastPly;
    const pxTo = (at: number) => (Math.abs(at - exact) * width) / lastPly;
    const [near] = faulty.filter((at) => pxTo(at) < snapPx).sort((a, b) => pxTo(a) - pxTo(b));
    visit(near ?? Math.round(exact));
  }

  function onKeyDown(event: KeyboardEvent) {
    const plies: Record<string, number> = {
      ArrowLeft: ply - 1,
      ArrowDown: ply - 1,
      ArrowRight: ply + 1,
      ArrowUp: ply + 1,
      Home: 0,
      End: lastPly,
      PageUp: faulty.findLast((at) => at < ply) ?? 0,
      PageDown: faulty.find((at) => at > ply) ?? lastPly,
    };
    const wanted = plies[event.key];
    if (wanted === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    visit(wanted);
  }

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={t('review.graph')}
      aria-valuemin={0}
      aria-valuemax={lastPly}
      aria-valuenow={ply}
      aria-valuetext={describePly(review, ply) + (shownFault ? `. ${describeFault(shownFault)}` : '')}
      onKeyDown={onKeyDown}
      // Nothing happens on the press itself, which may be the start of a scroll.
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        press.current = { x: event.clientX, isScrubbing: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (!press.current) return;
        press.current.isScrubbing ||= Math.abs(event.clientX - press.current.x) > SNAP_PX / 2;
        if (press.current.isScrubbing) visitUnder(event, 0);
      }}
      onPointerUp={(event) => press.current && visitUnder(event, press.current.isScrubbing ? 0 : SNAP_PX)}
      onLostPointerCapture={() => {
        press.current = undefined;
      }}
    >
      <svg class="graph-plot" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="graph-black" d={`M0 0H${reached}V100H0z`} />
        <path class="graph-white" d={`M0 100${curve}V100z`} />
        <path class="graph-level" d="M0 50H100" />
      </svg>
      {shownPly !== undefined && <span class="graph-cursor" style={{ left: `${across(shownPly)}%` }} />}
      {findings.map(
        (finding) =>
          finding.fault && (
            <span
              key={finding.ply}
              class="graph-fault"
              style={{ left: `${across(finding.ply)}%`, top: `${heightOf(finding)}%` }}
            >
              <FaultSign severity={finding.fault.severity} />
            </span>
          ),
      )}
    </div>
  );
}
