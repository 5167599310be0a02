import './team-lobby.css';
import { dealSeats, teamsIn } from '@turnhall/shared/protocol/seating';
import type { ComponentChildren, ComponentType } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t as page, wordsOf } from '../../words/page-words.ts';
import { NotifyButton } from '../alerts/notify-button.tsx';
import { Chat } from '../chat/chat.tsx';
import type { OptionsFormProps } from '../game-entry.ts';
import { GuideButton } from '../guide/guide-button.tsx';
import { Invitation } from '../invitation/invitation.tsx';
import { isBanned, type Room } from '../room.ts';
import { SecondTabOffer } from '../second-tab-offer.tsx';
import { HostControls } from './host-controls.tsx';
import { useLobbyNews } from './lobby-news.ts';
import { StartBar } from './start-bar.tsx';
import { TeamColumn } from './team-column.tsx';
import { type SeatLooks, TeamSeat } from './team-seat.tsx';
import { isTeamGame } from './teams.ts';

const t = wordsOf('team');

interface TeamLobbyProps {
  room: Room;
  looks: SeatLooks;
  /** Absent for a game with nothing to choose. */
  OptionsForm?: ComponentType<OptionsFormProps>;
  /** A class that sets `--stage`, a dark background, and a light `--team` on each `[data-team]`. */
  theme?: string;
  /** Anything else that the game shows under the teams. */
  children?: ComponentChildren;
}

/** The lobby of a game that its host starts: a column for each team, or one list where each seat is a side. */
export function TeamLobby({ room, looks, OptionsForm, theme = '', children }: TeamLobbyProps) {
  const watching = room.presence?.spectators ?? 0;
  const { seats, minSeats } = room.state;
  const hasTeams = isTeamGame(seats);
  const title =
    room.myTeam || isBanned(room)
      ? hasTeams
        ? 'gathering'
        : 'gathering-players'
      : hasTeams
        ? 'choose'
        : 'choose-seat';
  const advice = minSeats === undefined ? hasTeams && t('more-seats') : t('left-out');
  useLobbyNews(room);
  const heading = useRef<HTMLHeadingElement>(null);
  // Whatever led here is gone, so a screen reader is told where it has arrived.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`team-lobby ${theme}`}>
      <SecondTabOffer room={room} />
      <div class="team-stage">
        <div class="team-stage-head">
          <div>
            <p class="team-stage-game">
              {room.game.title()} · {room.game.describe(room.state.options)}
            </p>
            <h1 ref={heading} tabIndex={-1}>
              {t(title)}
            </h1>
            {!isBanned(room) && <p>{room.myTeam ? advice : t('playing-as', { name: room.me.name })}</p>}
          </div>
          <GuideButton room={room} isQuiet />
          {room.state.host === room.me.id && <HostControls room={room} OptionsForm={OptionsForm} />}
        </div>
        {hasTeams ? (
          <div class="team-columns">
            {teamsIn(seats).map((team) => (
              <TeamColumn key={team} room={room} team={team} looks={looks} />
            ))}
          </div>
        ) : (
          <ul class="lone-seats">
            {Object.entries(dealSeats(seats)).map(([seat, dealt]) => (
              <TeamSeat key={seat} room={room} seat={seat} dealt={dealt} looks={looks} />
            ))}
          </ul>
        )}
        <StartBar room={room} />
        <div class="team-stage-foot">
          {children}
          {watching > 0 && <p>{page('room.spectators', { count: watching })}</p>}
        </div>
      </div>
      <div class="stack">
        <section class="panel stack">
          <h2>{page('invite.title')}</h2>
          <Invitation room={room} />
          {(room.myTeam || room.state.host === room.me.id) && <NotifyButton />}
        </section>
        <Chat room={room} />
      </div>
    </div>
  );
}
