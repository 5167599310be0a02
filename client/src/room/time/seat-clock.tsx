import './seat-clock.css';
import { partText, roomWords } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { clockText, HURRY_MS, useTimeLeft } from './clock-text.ts';

/** A running clock's text. While the link is down, the page cannot vouch for it. */
export function runningText({ isOffline, state }: Room, ms: number): string {
  const inDays = state.deadline?.kind === 'days' ? roomWords.daysLeft(ms) : undefined;
  return (inDays ?? clockText(ms)) + (isOffline ? '?' : '');
}

/** A seat's bank of time, or what is left of its slow turn; otherwise nothing. */
export function SeatClock({ room, seat }: { room: Room; seat: string }) {
  const { clocks, deadline, toAct } = room.state;
  const isRunning = (deadline?.kind === 'clock' || deadline?.kind === 'days') && toAct.includes(seat);
  const ms = useTimeLeft(room, isRunning ? deadline.at : undefined) ?? clocks?.[seat];
  if (ms === undefined) return null;
  return (
    <span
      class="seat-clock"
      role="timer"
      translate={false}
      aria-label={partText('room.time-left', { name: room.words.seat(seat) })}
      data-running={isRunning || undefined}
      data-days={deadline?.kind === 'days' || undefined}
      data-low={ms < HURRY_MS || undefined}
    >
      {isRunning ? runningText(room, ms) : clockText(ms)}
    </span>
  );
}
