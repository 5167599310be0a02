import './seat-clock.css';
import { t } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { clockText, HURRY_MS, runningText, useTimeLeft } from './clock-text.ts';

/** A seat's bank of time; nothing in a game without clocks. */
export function SeatClock({ room, seat }: { room: Room; seat: string }) {
  const { clocks, deadline, toAct } = room.state;
  const isRunning = deadline?.kind === 'clock' && toAct.includes(seat);
  const ms = useTimeLeft(room, isRunning ? deadline.at : undefined) ?? clocks?.[seat];
  if (ms === undefined) return null;
  return (
    <span
      class="seat-clock"
      role="timer"
      translate={false}
      aria-label={t('room.time-left', { name: room.words.seat(seat) })}
      data-running={isRunning || undefined}
      data-low={ms < HURRY_MS || undefined}
    >
      {isRunning ? runningText(room, ms) : clockText(ms)}
    </span>
  );
}
