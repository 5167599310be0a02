import './turn-bar.css';
import { isRoomEvent } from '@turnhall/shared/protocol/state';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { FirstHint } from '../../../room/guide/hints/first-hint.tsx';
import { isMyTurn, type Room } from '../../../room/room.ts';
import { HURRY_MS, useTimeLeft } from '../../../room/time/clock-text.ts';
import { runningText } from '../../../room/time/seat-clock.tsx';
import { announce } from '../../../ui/notices/announcements.tsx';
import { play, type Sound } from '../../../ui/synthesiser.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { holderOf, isPlayedByBot, moverOf } from '../unit/holder.ts';

const t = wordsOf('battle');

/** It waits for the sound of the action before. */
const MY_TURN: Sound = [
  { hertz: 784, at: 0.55, lasts: 0.2, volume: 0.07 },
  { hertz: 1175, at: 0.65, lasts: 0.35, volume: 0.07 },
];

function Timer({ room }: { room: Room }) {
  const ms = useTimeLeft(room, room.state.deadline?.at);
  const isLow = ms !== undefined && ms < HURRY_MS;
  useEffect(() => {
    if (isLow && isMyTurn(room)) announce(t('turn.hurry'));
  }, [isLow]);
  if (ms === undefined) return null;
  return (
    <span
      class="turn-timer"
      role="timer"
      translate={false}
      aria-label={t('turn.time')}
      data-days={room.state.deadline?.kind === 'days' || undefined}
      data-low={isLow || undefined}
    >
      {runningText(room, ms)}
    </span>
  );
}

function whoseTurn(room: Room): string {
  const [seat] = room.state.toAct;
  if (seat === undefined) return '';
  const name = room.words.seat(seat);
  const holder = holderOf(room, seat);
  return room.mySeats.includes(seat) && !isPlayedByBot(holder)
    ? t('turn.yours', { name })
    : t('turn.theirs', { name, player: moverOf(holder) });
}

interface TurnBarProps<Seat extends string> {
  room: Room;
  round?: number;
  /** The living, from whoever acts next. */
  order: readonly Seat[];
  /** In place of whose turn it is, when several choose at once. */
  headline?: string;
  portrait(seat: Seat): ComponentChildren;
  /** For a player's first turn. It lies over the order of turns, so that nothing moves to make room. */
  hint: { lesson: string | undefined; text: string };
}

/** Whose turn it is, who follows, and the timer. It also says each new turn to a screen reader. */
export function TurnBar<Seat extends string>({
  room,
  round,
  order,
  headline,
  portrait,
  hint,
}: TurnBarProps<Seat>) {
  const { turn, toAct } = room.state;
  const sentence = room.state.paused ? t('turn.paused') : (headline ?? whoseTurn(room));
  const isMine = isMyTurn(room);
  // Someone who arrives later is not told the past, but the very first turn is news.
  const told = useRef(room.events.some((event) => 'seat' in event && !isRoomEvent(event)) ? turn : undefined);
  useEffect(() => {
    if (turn === told.current) return;
    told.current = turn;
    announce(sentence);
    if (isMine) play(MY_TURN);
  }, [turn]);

  return (
    <div class="turn-bar" data-mine={isMine || undefined} data-turn={turn}>
      <h2 class="clipped">{sentence}</h2>
      {round !== undefined && <p class="turn-round">{t('turn.round', { round })}</p>}
      <ol class="turn-order" aria-label={t('turn.order')}>
        {order.map((seat) => (
          <li
            key={seat}
            title={room.words.seat(seat)}
            aria-current={(!headline && toAct.includes(seat)) || undefined}
            data-mine={room.mySeats.includes(seat) || undefined}
          >
            {portrait(seat)}
            <span class="unseen">{room.words.seat(seat)}</span>
          </li>
        ))}
      </ol>
      <div class="turn-hint">
        <FirstHint room={room} {...hint} />
      </div>
      <Timer room={room} />
    </div>
  );
}
