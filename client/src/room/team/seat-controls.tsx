import { BotButton } from '../../bots/bot-button.tsx';
import { BanButton } from '../ban/ban-button.tsx';
import { isBanned, type Room } from '../room.ts';
import { t } from './words/team-words.ts';

interface Control {
  name: 'take' | 'switch' | 'leave' | 'kick';
  run(): unknown;
}

function controlOf(room: Room, seat: string): Control | undefined {
  if (isBanned(room)) return undefined;
  const { player, team } = room.state.seats[seat] ?? {};
  if (player?.id === room.me.id) return { name: 'leave', run: () => room.send({ type: 'stand', seat }) };
  if (player) {
    return room.state.host === room.me.id
      ? { name: 'kick', run: () => room.send({ type: 'kick', seat }) }
      : undefined;
  }
  if (!room.myTeam || room.myTeam === team) return { name: 'take', run: () => room.sit(seat) };
  return { name: 'switch', run: async () => (await room.send({ type: 'stand' })) && room.sit(seat) };
}

/** What this person can do with a seat. It stays one button as that changes, and so keeps the focus. */
export function SeatControls({ room, seat }: { room: Room; seat: string }) {
  const control = controlOf(room, seat);
  const player = room.state.seats[seat]?.player;
  return (
    <div class="team-seat-controls">
      {control && (
        <button
          type="button"
          class="button small quiet"
          aria-label={t(`seat.${control.name}-of`, { seat: room.words.seat(seat) })}
          // The second click of a double one would undo the first.
          onClick={(event) => event.detail < 2 && control.run()}
        >
          {t(`seat.${control.name}`)}
        </button>
      )}
      <BotButton room={room} seat={seat} isCompact />
      {player && <BanButton room={room} player={player} isCompact />}
    </div>
  );
}
