import './turn-status.css';
import { checkedKing, legalMoves, turnOf } from '@turnhall/shared/games/chess/board';
import { useEffect, useState } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import type { Moment } from '../play/line.ts';
import type { Browsing } from '../play/use-browsing.ts';
import type { Play } from '../play/use-play.ts';
import { chessWords, t } from '../words.ts';

/** A move that is answered sooner than this is not worth a word. */
const SLOW_MS = 400;

function useIsSlow(isPending: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (!isPending) return undefined;
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [isPending]);
  return isPending && isSlow;
}

function sentenceFor({ canMove, premove }: Play, { position }: Moment): string {
  if (canMove) return t(checkedKing(position) ? 'status.check' : 'status.yours');
  if (premove) return t('status.premove', { from: premove.from, to: premove.to });
  return t('status.to-move', { side: chessWords.seat(turnOf(position)) });
}

/** Whose move it is, in words. */
export function TurnStatus({ room, play, browsing }: { room: Room; play: Play; browsing: Browsing }) {
  const isSlow = useIsSlow(play.isPending);
  if (room.state.status !== 'playing') return null;
  // An imported game's result comes a moment after its mate.
  if (room.replay && legalMoves(browsing.shown.position).length === 0) return null;
  if (!browsing.isLatest) {
    return (
      <div class="turn-status" data-past>
        <p>{t('status.past')}</p>
        <button type="button" class="button small" onClick={() => browsing.goTo(play.line.latest.ply)}>
          {t('status.back')}
        </button>
      </div>
    );
  }
  return (
    <div class="turn-status" data-mine={play.canMove || undefined}>
      <p>{isSlow ? t('status.sending') : sentenceFor(play, browsing.shown)}</p>
    </div>
  );
}
