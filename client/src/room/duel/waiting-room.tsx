import './waiting-room.css';
import { holderIdOf, peopleOf } from '@turnhall/shared/protocol/seating';
import type { ComponentType } from 'preact';
import { useArming } from '../../ui/presses.ts';
import { partText, roomWords, t } from '../../words/page-words.ts';
import { NotifyButton } from '../alerts/notify-button.tsx';
import { BanButton } from '../ban/ban-button.tsx';
import { BotButton } from '../bots/bot-button.tsx';
import { Chat } from '../chat/chat.tsx';
import { CloseLobbyButton } from '../give-up-button.tsx';
import { GuideButton } from '../guide/guide-button.tsx';
import { Invitation } from '../invitation/invitation.tsx';
import { isBanned, maySwitchTo, type Room } from '../room.ts';
import { SecondTabOffer } from '../second-tab-offer.tsx';

interface WaitingRoomProps {
  room: Room;
  SeatArt: ComponentType<{ seat: string }>;
}

function SeatButton({ room, seat }: { room: Room; seat: string }) {
  const { player, reserved } = room.state.seats[seat] ?? {};
  const side = room.words.seat(seat);

  if (!player && room.may({ type: 'sit', seat })) {
    return (
      <button type="button" class="button gold" onClick={() => room.sit(seat)}>
        {partText('lobby.sit', { side })}
      </button>
    );
  }
  const quiet = (label: string, onClick: () => void) => (
    <button type="button" class="button small" onClick={onClick}>
      {label}
    </button>
  );
  if (maySwitchTo(room, seat))
    return quiet(partText('lobby.switch', { side }), () => room.send({ type: 'sit', seat, switch: true }));
  if (room.may({ type: 'stand', seat }))
    return quiet(partText('lobby.stand'), () => room.send({ type: 'stand', turn: 0 }));
  return (player ?? reserved) && room.may({ type: 'kick', seat })
    ? quiet(partText('lobby.kick'), () =>
        room.send({ type: 'kick', seat, player: holderIdOf(room.state.seats[seat]) }),
      )
    : null;
}

/** The lobby of a game for two, which starts by itself when both seats are taken. */
export function WaitingRoom({ room, SeatArt }: WaitingRoomProps) {
  const isInvited = !room.myTeam && !isBanned(room);
  const absent = peopleOf(room.state.seats).find(({ id }) => id !== room.me.id && room.presence?.away[id]);
  const arming = useArming(JSON.stringify(room.state.seats));
  return (
    <div class="waiting-room">
      <SecondTabOffer room={room} />
      <section class="table">
        <p class="table-game">
          {room.game.title()} · {room.game.describe(room.state.options)}
        </p>
        <h1>{partText(isInvited ? 'lobby.invited' : 'lobby.waiting')}</h1>
        <ul class="table-seats" data-arming={arming}>
          {Object.entries(room.state.seats).map(([seat, { team, player, bot, reserved }]) => (
            <li key={seat} class="table-seat" data-free={!(player || bot) || undefined}>
              <span class="table-seat-arch">
                <SeatArt seat={seat} />
              </span>
              <strong class="clipped">
                {roomWords.holder({ team, player, bot }) ??
                  (reserved ? t('lobby.reserved', { name: reserved.name }) : partText('lobby.free'))}
              </strong>
              <span class="table-seat-side">
                {room.words.seat(seat)}
                {player?.id === room.me.id && <span class="tag">{t('room.you')}</span>}
                {player && player.id === absent?.id && <span class="tag">{t('room.away')}</span>}
              </span>
              <div class="table-seat-controls">
                <SeatButton room={room} seat={seat} />
                <BotButton room={room} seat={seat} />
                {player && <BanButton room={room} player={player} />}
              </div>
            </li>
          ))}
        </ul>
        <p>{isInvited ? partText('lobby.playing-as', { name: room.me.name }) : partText('lobby.starts')}</p>
        <div class="table-extras row">
          <GuideButton room={room} isQuiet />
          <CloseLobbyButton room={room} />
        </div>
        {absent && <p>{partText('lobby.away', { name: absent.name })}</p>}
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>{t('invite.title')}</h2>
          <Invitation room={room} />
          {room.myTeam && <NotifyButton />}
        </section>
        <Chat room={room} />
      </div>
    </div>
  );
}
