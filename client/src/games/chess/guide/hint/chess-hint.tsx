import './chess-hint.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FirstHint } from '../../../../room/guide/hints/first-hint.tsx';
import { hasLearnt } from '../../../../room/guide/hints/use-first-turn.ts';
import { isMyTurn, type Room } from '../../../../room/room.ts';
import { wordsOf } from '../../../../words/page-words.ts';

const t = wordsOf('chessHint');

const LESSON = 'chess';

/** Keeps `cover` over the screen's status line, and returns the way to stop. */
function followStatus(cover: HTMLElement): () => void {
  function follow() {
    const box = document.querySelector('.turn-status')?.getBoundingClientRect();
    if (!box) return;
    const { left, top, width, height } = box;
    cover.style.cssText = `left:${left + scrollX}px;top:${top + scrollY}px;width:${width}px;height:${height}px`;
  }
  follow();
  const observer = new ResizeObserver(follow);
  observer.observe(document.body);
  // On a phone that lies on its side, the status is in a column that scrolls.
  addEventListener('scroll', follow, true);
  return () => {
    observer.disconnect();
    removeEventListener('scroll', follow, true);
  };
}

function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus({ preventScroll: true });
}

/** The first move's hint lies over the status line, the one place near the board that holds no control. */
export function ChessHint({ room }: { room: Room }) {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() =>
    cover.current && isMyTurn(room) && !hasLearnt(LESSON) ? followStatus(cover.current) : undefined,
  );
  return (
    <div ref={cover} class="chess-hint">
      <FirstHint room={room} lesson={LESSON} text={t('hint')} onDismiss={focusBoard} />
    </div>
  );
}
