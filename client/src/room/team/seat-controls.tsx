import { holderIdOf } from '@turnhall/shared/protocol/seating';
import { useArming } from '../../ui/presses.ts';
import { wordsOf } from '../../words/page-words.ts';
import { BanButton } from '../ban/ban-button.tsx';
import { BotButton } from '../bots/bot-button.tsx';
import { maySwitchTo, type Room } from '../room.ts';

const t = wordsOf('team');

interface Control {
  name: 'take' | 'switch' | 'leave' | 'kick';
  run(): unknown;
}

function controlOf(room: Room, seat: string): Control | undefined {
  const { player, reserved } = room.state.seats[seat] ?? {};
  if (room.may({ type: 'stand', seat }))
    return { name: 'leave', run: () => room.send({ type: 'stand', seat, turn: 0 }) };
  if (room.may({ type: 'sit', seat })) return { name: 'take', run: () => room.sit(seat) };
  if (maySwitchTo(room, seat))
    return { name: 'switch', run: () => room.send({ type: 'sit', seat, switch: true }) };
  const mayFree = (player ?? reserved) && room.may({ type: 'kick', seat });
  return mayFree
    ? {
        name: 'kick',
        run: () => room.send({ type: 'kick', seat, player: holderIdOf(room.state.seats[seat]) }),
      }
    : undefined;
}

/** What this person can do with a seat. It stays one button as that changes, and so keeps the focus. */
export function SeatControls({ room, seat }: { room: Room; seat: string }) {
  const control = controlOf(room, seat);
  const player = room.state.seats[seat]?.player;
  return (
    <div
      class="team-seat-controls"
      data-arming={useArming(`${control?.name} ${player?.id}`, { undoes: control?.name === 'leave' })}
    >
      {control && (
        <button
          type="button"
          class="button small quiet"
          aria-label={t(`seat.${control.name}-of`, { seat: room.words.seat(seat) })}
          onClick={control.run}
        >
          {t(`seat.${control.name}`)}
        </button>
      )}
      <BotButton room={room} seat={seat} isCompact />
      {player && <BanButton room={room} player={player} isCompact />}
    </div>
  );
}
