import { refuse } from '@turnhall/shared/protocol/refusals';
import { awaitedSeats, personIn } from '@turnhall/shared/protocol/seating';
import { isRoomEvent } from '@turnhall/shared/protocol/state';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useRoute } from 'preact-iso/router';
import { useEngagement } from '../../browser/attention.ts';
import { useTurnAlerts } from '../../room/alerts/use-turn-alerts.ts';
import { useReadableChat } from '../../room/chat/muted-players.ts';
import { useClub } from '../../room/club/use-club.ts';
import { useReturn, WayBack } from '../../room/club/way-back.tsx';
import { Dock } from '../../room/dock/dock.tsx';
import { FairnessWarning } from '../../room/fairness/fairness-warning.tsx';
import type { GameModule } from '../../room/game-entry.ts';
import { LostPage } from '../../room/lost-page.tsx';
import { useRematch, useReservedSeat } from '../../room/rematch.ts';
import { isBanned, isIntervention, isMyTurn, type Room } from '../../room/room.ts';
import { RoomAlert } from '../../room/room-alert.tsx';
import { useRoomNews } from '../../room/room-news.ts';
import { OtherPlayerOffer } from '../../room/second-tab-offer.tsx';
import { isClockAtStake, isTimeRunning } from '../../room/time/clock-text.ts';
import { partText, roomWords } from '../../words/page-words.ts';
import { lazyPart } from '../lazy-part.ts';

const QuickWait = lazyPart(async () => (await import('../quick/quick-wait.tsx')).QuickWait);
const ReservedLobby = lazyPart(
  async () => (await import('../../room/club/reserved-lobby.tsx')).ReservedLobby,
);
const Replay = lazyPart(async () => (await import('../replay/replay.tsx')).Replay);

/** A seat keeps the name that it was taken under, until the room is told of a new one. */
function useCurrentName({ state, me, may, send, isOffline }: Room): void {
  const seated = personIn(state.seats, me.id);
  const isOutdated = !isOffline && seated !== undefined && seated.name !== me.name && may({ type: 'rename' });
  useEffect(() => {
    if (isOutdated) void send({ type: 'rename' });
  }, [isOutdated, me.name]);
}

function useClockAtStake({ state, myTeam }: Room): void {
  const isAtStake = state.status === 'playing' && myTeam !== undefined && isTimeRunning(state);
  useLayoutEffect(() => {
    isClockAtStake.value = isAtStake;
    return () => {
      isClockAtStake.value = false;
    };
  }, [isAtStake]);
}

/** Each screen of a room begins at its top, unless someone is typing. Leaving the replay gives the focus back to its link. */
function useScreenStart(screen: 'lobby' | 'game' | 'replay'): void {
  const before = useRef(screen);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('.chat input')) scrollTo(0, 0);
    if (before.current === 'replay' && document.activeElement === document.body)
      document.querySelector<HTMLElement>('.ending-records a')?.focus({ preventScroll: true });
    before.current = screen;
  }, [screen]);
}

/** A room that ended in its lobby: it was closed, or forfeited. */
function Unplayed({ room: { state, words, events } }: { room: Room }) {
  const { outcome, seats, club } = state;
  const cause = events.filter(isRoomEvent).findLast(isIntervention);
  const missing = new Set(awaitedSeats(seats).map(({ reserved }) => reserved?.name));
  const isMissed = outcome?.reason === 'forfeit' || (club !== undefined && missing.size > 0);
  const usualHint = isMissed
    ? partText('lost.forfeit-hint', { names: [...missing].join(', ') })
    : partText('lost.closed-hint');
  return (
    <LostPage
      title={outcome?.reason === 'forfeit' ? roomWords.result(outcome, words) : partText('lost.closed')}
      hint={cause ? roomWords.event(cause, words) : usualHint}
    >
      {club && <WayBack to={state} class="button primary" />}
    </LostPage>
  );
}

/** What every room does, whatever its game shows. */
export function RoomFrame({ room, module }: { room: Room; module: GameModule }) {
  const { Screen } = module;
  const Lobby = room.state.policy.seats === 'fixed' ? ReservedLobby : module.Lobby;
  useTurnAlerts(room);
  useRoomNews(room);
  useRematch(room);
  useReservedSeat(room);
  useCurrentName(room);
  useClockAtStake(room);
  useReturn(room);
  // Someone who only waits at a challenge or a slow game can be called to a table.
  const { status, challenger, deadline } = room.state;
  const isWaitingIdly =
    status === 'lobby' ? challenger !== undefined : deadline?.kind === 'days' && !isMyTurn(room);
  useEngagement(room.myTeam !== undefined && status !== 'ended' && !isWaitingIdly);
  const { club } = useClub(room.session, room.state.club);
  const shown = { ...room, club, chat: useReadableChat(room) };
  const isLobby = room.state.status === 'lobby';
  const { at } = useRoute().query;
  const isReplay = at !== undefined && room.state.status === 'ended';
  useScreenStart(isLobby ? 'lobby' : isReplay ? 'replay' : 'game');
  // A search goes on in another lobby if this one is closed under it.
  const isSearching = useRef(false);
  if (isLobby) isSearching.current = room.state.quick === true && room.myTeam !== undefined;
  const isWaiting = isLobby || (isSearching.current && !room.state.view);
  if (!isWaiting && !room.state.view) return <Unplayed room={room} />;
  return (
    <>
      <RoomAlert text={isBanned(room) ? roomWords.error(refuse('banned').error) : undefined} />
      <FairnessWarning room={room} />
      <OtherPlayerOffer room={room} />
      {isWaiting && (isSearching.current ? <QuickWait room={shown} /> : <Lobby room={shown} />)}
      {isLobby && <Dock room={shown} />}
      {isReplay && <Replay room={shown} module={module} at={Number(at)} />}
      {!isWaiting && !isReplay && <Screen room={shown} />}
    </>
  );
}
