import './review-panel.css';
import { mdiClose } from '@mdi/js';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../../ui/icon.tsx';
import { announce } from '../../../ui/notices/announcements.tsx';
import { chessWords, t } from '../words.ts';
import { FaultSign } from './fault-sign.tsx';
import { Graph } from './graph.tsx';
import { describeFault, describePly } from './review-words.ts';
import type { Review } from './use-review.ts';

function summaryOf({ status, findings, moves }: Review): string {
  if (status === 'failed') return t('review.failed');
  if (status === 'working' && findings.length > moves.length) return t('review.studying');
  if (status === 'working')
    return t('review.working', { done: Math.max(0, findings.length - 1), all: moves.length });
  const severities = findings.flatMap(({ fault }) => fault?.severity ?? []);
  if (severities.length === 0) return t('review.sound');
  const blunders = severities.filter((severity) => severity === 'blunder').length;
  return [
    t('review.blunders', { count: blunders }),
    t('review.mistakes', { count: severities.length - blunders }),
  ].join(', ');
}

function FaultList({ review: { findings, moves, shownPly, goTo } }: { review: Review }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current="true"]');
    // A row that was pressed is in view already, and should stay under the finger.
    if (!box || !current || box.contains(document.activeElement)) return;
    box.scrollTo(0, current.offsetTop - (box.clientHeight - current.offsetHeight) / 2);
  }, [shownPly]);
  return (
    <ol ref={list} class="review-faults" aria-label={t('review.faults')}>
      {findings.map(({ ply, fault }) => {
        const move = moves[ply - 1];
        if (!fault || !move) return null;
        return (
          <li key={ply}>
            <button type="button" class="row" aria-current={ply === shownPly} onClick={() => goTo(ply)}>
              <FaultSign severity={fault.severity} />
              <span class="unseen">{chessWords.seat(move.seat)}</span> <strong>{move.name}</strong>{' '}
              <span>{describeFault(fault)}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function ReviewPanel({ review }: { review: Review }) {
  const { status, findings, shownPly, close } = review;
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  const summary = summaryOf(review);
  // The button that opened it is gone. In a replay that opens with it, the replay's bar has the focus.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    panel.current?.querySelector<HTMLElement>('.graph')?.focus({ preventScroll: true });
    // The board is at the top, and the review is laid out to be seen with it.
    scrollTo(0, 0);
  }, []);
  useLayoutEffect(() => {
    if (status !== 'working') announce(`${t('review.title')}: ${summary}`);
  }, [status]);
  return (
    <section ref={panel} class="review panel" aria-labelledby={titleId} data-status={status}>
      <header class="row">
        <h2 id={titleId}>{t('review.title')}</h2>
        <IconButton path={mdiClose} label={t('review.close')} onClick={close} />
      </header>
      <Graph review={review} />
      <p class="review-reading">
        {shownPly === undefined ? t('review.taken-back') : describePly(review, shownPly)}
      </p>
      <p class={status === 'failed' ? 'fault' : 'hint'}>{summary}</p>
      {findings.some(({ fault }) => fault) && <FaultList review={review} />}
    </section>
  );
}
