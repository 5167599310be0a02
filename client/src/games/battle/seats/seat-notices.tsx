import './seats.css';
import { decidersOf, isStoodIn, peopleOf } from '@turnhall/shared/protocol/seating';
import type { SeatRequest } from '@turnhall/shared/protocol/state';
import type { Room } from '../../../room/room.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { openSeats, SeatsButton } from './seats-button.tsx';

const t = wordsOf('battle');

function Request({ room, seat, request }: { room: Room; seat: string; request: SeatRequest }) {
  const { player, agreed } = request;
  const names = { name: player.name, seat: room.words.seat(seat) };
  const answer = (yes: boolean) => room.send({ type: 'admit', seat, yes });
  if (player.id === room.me.id) {
    return (
      <div class="notice">
        <p>{t('seats.asked', names)}</p>
        <button type="button" class="button small" onClick={() => answer(false)}>
          {t('seats.withdraw')}
        </button>
      </div>
    );
  }
  const team = room.state.seats[seat]?.team;
  if (team === undefined || !decidersOf(room.state, team).includes(room.me.id)) return null;
  if (agreed.includes(room.me.id)) return <p class="notice">{t('seats.agreed', names)}</p>;
  return (
    <div class="notice">
      <p>{t('seats.request', names)}</p>
      <div class="row">
        <button type="button" class="button primary small" onClick={() => answer(true)}>
          {t('seats.admit')}
        </button>
        <button type="button" class="button small" onClick={() => answer(false)}>
          {t('seats.refuse')}
        </button>
      </div>
    </div>
  );
}

function StandIns({ room }: { room: Room }) {
  const { seats } = room.state;
  const [ownSeat] = room.mySeats;
  if (ownSeat !== undefined && isStoodIn(seats, room.me.id)) {
    return (
      <div class="notice">
        <p>{t('seats.stood-in')}</p>
        <button type="button" class="button primary small" data-offer onClick={() => room.sit(ownSeat)}>
          {t('seats.back')}
        </button>
      </div>
    );
  }
  const names = peopleOf(seats).flatMap(({ id, name }) => (isStoodIn(seats, id) ? name : []));
  return names.length > 0 ? (
    <p class="notice">{t('seats.standing-in', { names: names.join(', ') })}</p>
  ) : null;
}

/** Whatever about a running battle's seats is waiting for someone. */
export function SeatNotices({ room }: { room: Room }) {
  const requests = Object.entries(room.state.requests ?? {});
  const isAsking = requests.some(([, { player }]) => player.id === room.me.id);
  return (
    <div class="seat-notices" aria-live="polite">
      <StandIns room={room} />
      {requests.map(([seat, request]) => (
        <Request key={seat} room={room} seat={seat} request={request} />
      ))}
      {!room.myTeam && !isAsking && openSeats(room).length > 0 && (
        <div class="notice">
          <p>{t('seats.open')}</p>
          <SeatsButton room={room} />
        </div>
      )}
    </div>
  );
}
