import './team-lobby.css';
import { teamsIn } from '@turnhall/shared/protocol/seating';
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
import type { SeatLooks } from './team-seat.tsx';

const t = wordsOf('team');

interface TeamLobbyProps {
  room: Room;
  looks: SeatLooks;
  OptionsForm: ComponentType<OptionsFormProps>;
  /** A class that sets `--stage`, a dark background, and a light `--team` on each `[data-team]`. */
  theme?: string;
  /** Anything else that the game shows under the teams. */
  children?: ComponentChildren;
}

/** The lobby of a game for two teams, which its host starts. */
export function TeamLobby({ room, looks, OptionsForm, theme = '', children }: TeamLobbyProps) {
  const watching = room.presence?.spectators ?? 0;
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
              {t(room.myTeam || isBanned(room) ? 'gathering' : 'choose')}
            </h1>
            {!isBanned(room) && (
              <p>{room.myTeam ? t('more-seats') : t('playing-as', { name: room.me.name })}</p>
            )}
          </div>
          <GuideButton room={room} isQuiet />
          {room.state.host === room.me.id && <HostControls room={room} OptionsForm={OptionsForm} />}
        </div>
        <div class="team-columns">
          {teamsIn(room.state.seats).map((team) => (
            <TeamColumn key={team} room={room} team={team} looks={looks} />
          ))}
        </div>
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
