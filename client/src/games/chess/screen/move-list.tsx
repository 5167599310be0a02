import './move-list.css';
import type { Finding } from '@turnhall/shared/games/chess/engine/review';
import type { MoveTree } from '@turnhall/shared/games/chess/pgn/tree';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Line, Moment } from '../play/line.ts';
import type { Browsing } from '../play/use-browsing.ts';
import { t } from '../words.ts';
import { signsOf } from './notes.tsx';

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
  /** An imported game's, for its signs. */
  tree?: MoveTree;
  /** The review's, by ply. */
  findings?: readonly Finding[];
}

export function MoveList({ line, browsing: { shown, goTo }, tree, findings }: MoveListProps) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = sheet.current;
    if (!box) return undefined;
    const current = box.querySelector<HTMLElement>('[aria-current="true"]');
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would scroll the page away from the board as well.
    const centre = () =>
      box.scrollTo(0, current ? current.offsetTop - (box.clientHeight - current.offsetHeight) / 2 : 0);
    // It is called at once, and again when an ending or a notice takes some of the list's height.
    const observer = new ResizeObserver(centre);
    observer.observe(box);
    return () => observer.disconnect();
  }, [shown.ply]);
  return (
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
                data-fault={findings?.[ply]?.fault?.severity}
                aria-current={ply === shown.ply}
                // One stop for the Tab key, however long the game.
                tabIndex={ply === Math.max(1, shown.ply) ? 0 : -1}
                onClick={() => goTo(ply)}
              >
                {move?.san}
                {!findings && signsOf(tree?.moves[ply - 1] ?? {})}
              </button>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
