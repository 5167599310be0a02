import type { Room } from '../../../room/room.ts';
import './seats.css';
import { mdiAccountSwitchOutline } from '@mdi/js';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import { useState } from 'preact/hooks';
import { ConfirmedButton } from '../../../ui/confirmation.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useArming } from '../../../ui/presses.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { describeHolder, holderOf } from '../unit/holder.ts';

/** The seats that this person could have or ask for: a bot's, or one of someone who holds several. */
export function openSeats({ state, mySeats, may }: Room): string[] {
  return Object.keys(state.seats).filter((seat) => !mySeats.includes(seat) && may({ type: 'sit', seat }));
}

const t = wordsOf('battle');

/** Whether a seat's fighter has been knocked out. */
export type IsOut = (seat: string) => boolean;

function SeatRow({
  room,
  seat,
  isOut,
  onDone,
}: {
  room: Room;
  seat: string;
  isOut: boolean;
  onDone(): void;
}) {
  const verb = room.mySeats.includes(seat)
    ? 'give-up'
    : room.myTeam && !room.state.seats[seat]?.player
      ? 'take'
      : 'ask';
  const name = room.words.seat(seat);
  const team = room.state.seats[seat]?.team;

  function press() {
    // First, so that the answer is not shown behind the dialog.
    onDone();
    void room.send({ type: verb === 'give-up' ? 'stand' : 'sit', seat });
  }

  return (
    <li class="row">
      <p>
        <strong>{name}</strong>
        <span class="hint">
          {team && room.words.team(team)} · {isOut ? t('seats.out') : describeHolder(holderOf(room, seat))}
        </span>
      </p>
      {verb === 'give-up' && room.mySeats.length === 1 ? (
        <ConfirmedButton
          class="button small"
          label={t('seats.do.give-up-of', { seat: name })}
          title={t('seats.last-title')}
          hint={t('seats.last-hint')}
          action={t('seats.do.give-up')}
          onConfirm={press}
        >
          {t('seats.do.give-up')}
        </ConfirmedButton>
      ) : (
        <button
          type="button"
          class="button small"
          aria-label={t(`seats.do.${verb}-of`, { seat: name })}
          disabled={isOut && verb !== 'give-up'}
          onClick={press}
        >
          {t(`seats.do.${verb}`)}
        </button>
      )}
    </li>
  );
}

/** In a running battle, a spectator asks here for a seat, and a player takes one, asks for one or gives one up. */
export function SeatsButton({ room, isOut }: { room: Room; isOut: IsOut }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const purpose = room.myTeam ? 'mine' : 'ask';
  const seats = [...room.mySeats, ...openSeats(room)];
  const arming = useArming(seats.join());
  // Without another person, a stand-in would only pause the battle.
  const mayRest = room.may({ type: 'cover' }) && peopleOf(room.state.seats).length > 1;

  function rest() {
    close();
    void room.send({ type: 'cover' });
  }

  return (
    <>
      <button
        type="button"
        class={room.myTeam ? 'button' : 'button primary small'}
        onClick={() => setOpen(true)}
      >
        <Icon path={mdiAccountSwitchOutline} />
        {t(`seats.${purpose}`)}
      </button>
      {isOpen && (
        <Dialog title={t(`seats.${purpose}`)} onClose={close}>
          <div class="hint">{t(`seats.${purpose}-hint`)}</div>
          <ul class="seat-rows" data-arming={arming}>
            {seats.map((seat) => (
              <SeatRow key={seat} room={room} seat={seat} isOut={isOut(seat)} onDone={close} />
            ))}
          </ul>
          {mayRest && (
            <button type="button" class="button" onClick={rest}>
              {t('seats.cover-me')}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
