import { turnOf } from '@turnhall/shared/games/chess/board';
import { isMove } from '@turnhall/shared/games/chess/line';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnnouncer } from '../../../room/announcer/use-announcer.ts';
import { isMyTurn, type Room } from '../../../room/room.ts';
import { announce } from '../../../ui/notices/announcements.tsx';
import { type Note, play, type Sound } from '../../../ui/synthesiser.ts';
import { chessWords, t } from '../words.ts';
import type { Moment } from './line.ts';
import type { Play } from './use-play.ts';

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

/** Calls `tell` when a ply has changed, and so not on arrival. */
function useStep(ply: number, tell: (isForward: boolean) => void): void {
  const before = useRef(ply);
  useLayoutEffect(() => {
    if (ply !== before.current) tell(ply > before.current);
    before.current = ply;
  }, [ply]);
}

function whoseTurn(room: Room, { position }: Moment): string {
  if (room.state.status !== 'playing') return '';
  return isMyTurn(room)
    ? t('status.yours')
    : t('status.to-move', { side: chessWords.seat(turnOf(position)) });
}

const moveTo = ({ move }: Moment) => (move ? chessWords.move(move) : t('review.start'));

/** A sound for each move on the board, and words for the announcer and a screen reader once the server has it. */
export function useMoveNews(room: Room, shown: Moment, confirmed: Moment, { line, premove }: Play): void {
  useAnnouncer(room, (event) => (isMove(event) ? { text: chessWords.move(event) } : undefined));

  const latestPly = useRef(line.latest.ply);
  useStep(shown.ply, (isForward) => {
    if (isForward && shown.move) play(soundOf(shown.move.san));
    // The viewer has stepped through the moves, as against the game's having moved on.
    if (room.replay || line.latest.ply === latestPly.current) announce(moveTo(shown));
  });
  useLayoutEffect(() => {
    latestPly.current = line.latest.ply;
  });

  useStep(room.replay ? 0 : confirmed.ply, (isForward) => {
    announce(`${isForward ? moveTo(confirmed) : ''} ${whoseTurn(room, confirmed)}`.trim());
  });

  useLayoutEffect(() => {
    const side = room.myTeam && chessWords.seat(room.myTeam);
    if (side && room.state.status === 'playing')
      announce(`${t('status.side', { side })} ${whoseTurn(room, confirmed)}`);
  }, []);
  useLayoutEffect(() => {
    if (premove && !isMyTurn(room)) announce(t('board.premoved', { from: premove.from, to: premove.to }));
  }, [premove]);
}
