import './move-list.css';
import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPageLast, mdiSwapVertical } from '@mdi/js';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../../design/icon.tsx';
import type { Line, Moment } from '../play/line.ts';
import type { Browsing } from '../play/use-browsing.ts';
import { t } from '../words/screen-words.ts';

/** The moves by their number on a score sheet. A custom start may open with Black's, and at any number. */
function byNumber(moments: readonly Moment[]): [number, Moment[]][] {
  const rows = new Map<number, Moment[]>();
  for (const moment of moments) {
    if (!moment.move) continue;
    const number = moment.position.fullmoves - (moment.move.seat === 'black' ? 1 : 0);
    rows.set(number, [...(rows.get(number) ?? []), moment]);
  }
  return [...rows];
}

interface MoveListProps {
  line: Line;
  browsing: Browsing;
  onFlip(): void;
}

export function MoveList({ line, browsing: { shown, isLatest, goTo }, onFlip }: MoveListProps) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = sheet.current;
    const current = box?.querySelector<HTMLElement>('[aria-current="true"]');
    // Not `scrollIntoView`, which would scroll the page away from the board as well.
    box?.scrollTo(0, current ? current.offsetTop - (box.clientHeight - current.offsetHeight) / 2 : 0);
  }, [shown.ply]);
  const isFirst = shown.ply === 0;
  return (
    <>
      <div class="move-steps">
        <IconButton path={mdiSwapVertical} label={t('board.flip')} onClick={onFlip} />
        <IconButton path={mdiPageFirst} label={t('moves.first')} disabled={isFirst} onClick={() => goTo(0)} />
        <IconButton
          path={mdiChevronLeft}
          label={t('moves.previous')}
          disabled={isFirst}
          onClick={() => goTo(shown.ply - 1)}
        />
        <IconButton
          path={mdiChevronRight}
          label={t('moves.next')}
          disabled={isLatest}
          onClick={() => goTo(shown.ply + 1)}
        />
        <IconButton
          path={mdiPageLast}
          label={t('moves.last')}
          disabled={isLatest}
          onClick={() => goTo(line.latest.ply)}
        />
      </div>
      <div ref={sheet} class="move-list">
        {line.latest.ply === 0 && <p class="hint">{t('moves.empty')}</p>}
        <ol aria-label={t('moves.label')}>
          {byNumber(line.moments).map(([number, moments]) => (
            <li key={number}>
              <span>{number}</span>
              {moments.map(({ ply, move }) => (
                <button
                  key={ply}
                  type="button"
                  data-side={move?.seat}
                  aria-current={ply === shown.ply}
                  // One stop for the Tab key, however long the game.
                  tabIndex={ply === Math.max(1, shown.ply) ? 0 : -1}
                  onClick={() => goTo(ply)}
                >
                  {move?.san}
                </button>
              ))}
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
