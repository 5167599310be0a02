import type { Room } from '../../../room/room.ts';
import { freeSeats } from '../../../room/team/teams.ts';
import './seats.css';
import { mdiAccountSwitchOutline } from '@mdi/js';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import { describeHolder, holderOf } from '../unit/holder.ts';

/** The bots' own seats that this person could have: any for a spectator, and their team's for a player. */
export function openSeats(room: Room): string[] {
  return freeSeats(room.state.seats).filter((seat) => room.may({ type: 'sit', seat }));
}

const t = wordsOf('battle');

function SeatRow({ room, seat, onDone }: { room: Room; seat: string; onDone(): void }) {
  const verb = room.mySeats.includes(seat) ? 'give-up' : room.myTeam ? 'take' : 'ask';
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
          {team && room.words.team(team)} · {describeHolder(holderOf(room, seat))}
        </span>
      </p>
      <button
        type="button"
        class="button small"
        aria-label={t(`seats.do.${verb}-of`, { seat: name })}
        onClick={press}
      >
        {t(`seats.do.${verb}`)}
      </button>
    </li>
  );
}

/** In a running battle, a spectator asks here for a bot's seat, and a player takes one or gives one up. */
export function SeatsButton({ room }: { room: Room }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const purpose = room.myTeam ? 'mine' : 'ask';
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
          <ul class="seat-rows">
            {[...room.mySeats, ...openSeats(room)].map((seat) => (
              <SeatRow key={seat} room={room} seat={seat} onDone={close} />
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
