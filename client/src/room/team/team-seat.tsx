import type { ComponentType } from 'preact';
import './team-seat.css';
import { mdiInformationVariant, mdiRobotOutline } from '@mdi/js';
import type { Player, SeatState } from '@turnhall/shared/protocol/state';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { SeatControls } from './seat-controls.tsx';

/** How a game shows its seats. Their names come from its `words`. */
export interface SeatLooks {
  /** Fills a square. */
  SeatArt: ComponentType<{ seat: string; isTaken: boolean }>;
  /** The inside of the dialog in which people meet a seat's character. */
  SeatProfile?: ComponentType<{ seat: string; room: Room }>;
}

const t = wordsOf('team');

function Holder({ room, player }: { room: Room; player: Player }) {
  const isAway = room.presence?.away[player.id] !== undefined;
  return (
    <span class="team-seat-holder">
      <bdi class="team-seat-player clipped" data-away={isAway || undefined}>
        {player.name}
      </bdi>
      {player.id === room.me.id && <span class="tag">{page('room.you')}</span>}
      {player.id === room.state.host && <span class="tag">{t('host')}</span>}
      {isAway && <span class="tag">{page('room.away')}</span>}
    </span>
  );
}

function vacancy({ player }: SeatState, { me, state }: Room, reserved?: Player): string {
  if (reserved) return page('lobby.reserved', { name: reserved.name });
  if (state.minSeats !== undefined) return t('seat.free');
  if (!player) return t('seat.dealt-bot');
  return player.id === me.id ? t('seat.dealt-me') : t('seat.dealt', { name: player.name });
}

interface TeamSeatProps {
  room: Room;
  seat: string;
  /** The seat as the start would leave it. */
  dealt: SeatState;
  looks: SeatLooks;
}

export function TeamSeat({ room, seat, dealt, looks: { SeatArt, SeatProfile } }: TeamSeatProps) {
  const [isMeeting, setMeeting] = useState(false);
  const { player, bot, reserved } = room.state.seats[seat] ?? {};
  const isTaken = player !== undefined || bot !== undefined;
  const name = room.words.seat(seat);
  return (
    <li
      class="team-seat"
      data-seat={seat}
      data-free={!isTaken || undefined}
      data-mine={player?.id === room.me.id || undefined}
    >
      {SeatProfile ? (
        <button
          type="button"
          class="team-seat-art"
          aria-label={t('seat.about', { seat: name })}
          title={t('seat.about', { seat: name })}
          onClick={() => setMeeting(true)}
        >
          <SeatArt seat={seat} isTaken={isTaken} />
          <Icon path={mdiInformationVariant} />
        </button>
      ) : (
        <span class="team-seat-art">
          <SeatArt seat={seat} isTaken={isTaken} />
        </span>
      )}
      <strong class="team-seat-name">{name}</strong>
      {player && <Holder room={room} player={player} />}
      {bot && (
        <span class="team-seat-holder">
          <Icon path={mdiRobotOutline} />
          {roomWords.holder(dealt)}
        </span>
      )}
      {!isTaken && <span class="team-seat-vacancy">{vacancy(dealt, room, reserved)}</span>}
      <SeatControls room={room} seat={seat} />
      {isMeeting && SeatProfile && (
        <Dialog title={name} onClose={() => setMeeting(false)}>
          <SeatProfile seat={seat} room={room} />
        </Dialog>
      )}
    </li>
  );
}
