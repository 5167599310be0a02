import { isMove } from '@turnhall/shared/games/chess/line';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnnouncer } from '../../../announcer/use-announcer.ts';
import { announce } from '../../../notices/announcements.tsx';
import { isMyTurn, type Room } from '../../../room/room.ts';
import { type Note, play, type Sound } from '../../../sound/synthesiser.ts';
import { chessWords, t } from '../words/screen-words.ts';
import type { Moment } from './line.ts';

function knock(at: number, pitch: number): Note[] {
  return [
    { at, hertz: 260 * pitch, slideTo: 110 * pitch, lasts: 0.1, volume: 0.45 },
    { at, hertz: 1100 * pitch, slideTo: 500 * pitch, lasts: 0.035, volume: 0.16, wave: 'triangle' },
  ];
}

function soundOf(san: string): Sound {
  const notes = san.includes('x') ? [...knock(0, 1.7), ...knock(0.055, 1.1)] : knock(0, 1);
  if (san.startsWith('O-O')) notes.push(...knock(0.11, 0.9));
  if (/[+#]$/.test(san)) notes.push({ at: 0.04, hertz: 988, lasts: 0.35, volume: 0.12 });
  return notes;
}

/** Calls `tell` when `moment` has moved forward: not on arrival, and not on going back. */
function useAdvance({ ply, move }: Moment, tell: (move: NonNullable<Moment['move']>) => void): void {
  const before = useRef(ply);
  useLayoutEffect(() => {
    if (move && ply > before.current) tell(move);
    before.current = ply;
  }, [ply]);
}

/** A sound for each move on the board, and words for the announcer and a screen reader once the server has it. */
export function useMoveNews(room: Room, shown: Moment, confirmed: Moment): void {
  useAnnouncer(room, (event) => (isMove(event) ? { text: chessWords.move(event) } : undefined));
  useAdvance(shown, ({ san }) => play(soundOf(san)));
  useAdvance(confirmed, (move) => {
    announce(isMyTurn(room) ? `${chessWords.move(move)} ${t('status.yours')}` : chessWords.move(move));
  });
}
