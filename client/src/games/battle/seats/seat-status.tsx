import './seats.css';
import { haveAllSidesPlayed } from '@turnhall/shared/protocol/permissions';
import { awaitedPeople, isStoodIn, peopleOf, teamOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS, isLive, type Player } from '@turnhall/shared/protocol/state';
import type { ComponentChildren } from 'preact';
import { isMyTurn, type Room } from '../../../room/room.ts';
import { toSeconds, useAbsence } from '../../../room/time/clock-text.ts';
import { useArming } from '../../../ui/presses.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { type IsOut, openSeats, SeatsButton } from './seats-button.tsx';

const t = wordsOf('battle');

function Status({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="seat-status" data-arming={useArming(undefined, { isNew: true })}>
      <p>{text}</p>
      {children}
    </div>
  );
}

function absenceText({ state, presence }: Room, { id, name }: Player, awayMs: number): string {
  if (state.deadline?.kind === 'days') return t('seats.away-days', { name });
  if (!isLive(state)) return t('seats.away-slow', { name });
  if (!state.policy.standIns) return t('seats.away-loss', { name });
  const isSideGone = peopleOf(state.seats, teamOf(state.seats, id)).every((each) => presence?.away[each.id]);
  if (isSideGone && !haveAllSidesPlayed(state)) return t('seats.away-early', { name });
  if (state.missed[id]) return t('seats.last-chance', { name });
  return t('seats.away', { name, seconds: toSeconds(ABSENCE_MS - awayMs) });
}

/** Takes the place of a battle's controls while there is more to say about who plays than about the turn. */
export function SeatStatus({
  room,
  isOut,
  children,
}: {
  room: Room;
  isOut: IsOut;
  children: ComponentChildren;
}) {
  const { seats, paused, missed, requests = {} } = room.state;
  const awaited = isMyTurn(room) ? [] : awaitedPeople(room.state);
  const absent = awaited.find(({ id }) => room.presence?.away[id] !== undefined);
  const awayMs = useAbsence(room, absent && room.presence?.away[absent.id]);
  const [ownSeat] = room.mySeats;
  // Any command of a player's brings them back, and sitting in their own seat does nothing else.
  const comeBack = (label: string) =>
    ownSeat !== undefined && (
      <button type="button" class="button primary small" data-offer onClick={() => room.sit(ownSeat)}>
        {label}
      </button>
    );

  if (isStoodIn(seats, room.me.id)) {
    return (
      <Status key="stood-in" text={t(paused ? 'seats.paused' : 'seats.stood-in')}>
        {comeBack(t('seats.back'))}
      </Status>
    );
  }
  if (paused) {
    return (
      <Status key="paused" text={t('seats.paused')}>
        {comeBack(t('seats.go-on'))}
      </Status>
    );
  }
  if (absent && awayMs !== undefined && room.myTeam) {
    const cover = { type: 'cover', player: absent.id } as const;
    return (
      <Status key={absent.id} text={absenceText(room, absent, awayMs)}>
        {room.may(cover, awayMs) && (
          <button type="button" class="button small" onClick={() => room.send(cover)}>
            {t('seats.cover', { name: absent.name })}
          </button>
        )}
      </Status>
    );
  }
  const idle = awaited.find(({ id }) => missed[id]);
  if (idle && room.myTeam && room.state.policy.standIns && isLive(room.state))
    return <Status key="idle" text={t('seats.last-chance', { name: idle.name })} />;
  const isAsking = Object.values(requests).some(({ player }) => player.id === room.me.id);
  if (room.myTeam || isAsking || openSeats(room).every(isOut)) return <>{children}</>;
  return (
    <Status key="open" text={t('seats.open')}>
      <SeatsButton room={room} isOut={isOut} />
    </Status>
  );
}

export function StandIns({ room: { state } }: { room: Room }) {
  const names = peopleOf(state.seats).flatMap(({ id, name }) => (isStoodIn(state.seats, id) ? name : []));
  return names.length > 0 ? (
    <p class="notice">{t('seats.standing-in', { names: names.join(', ') })}</p>
  ) : null;
}
