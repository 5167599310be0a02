import { peopleOf } from '@turnhall/shared/protocol/seating';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { GameModule } from '../games/game-entry.ts';
import { usePageTitle } from '../shell/page-title.ts';
import { t } from '../words/page-words.ts';
import { isMyTurn, type Room } from './room.ts';
import { useRoomNews } from './room-news.ts';
import { roomPath } from './room-path.ts';

/** Takes a player to a rematch that is agreed while they are here; one who comes later is only offered it. */
function useRematch({ state: { rematch }, myTeam }: Room): void {
  const { route } = useLocation();
  const onArrival = useRef(rematch);
  useEffect(() => {
    if (rematch && rematch !== onArrival.current && myTeam) route(roomPath(rematch));
  }, [rematch, myTeam]);
}

/** A seat keeps the name that it was taken under, until the room is told of a new one. */
function useCurrentName({ state, me, send }: Room): void {
  const seated = peopleOf(state.seats).find((player) => player.id === me.id);
  const isOutdated = seated !== undefined && seated.name !== me.name && state.status !== 'ended';
  useEffect(() => {
    if (isOutdated) void send({ type: 'rename' });
  }, [isOutdated, me.name]);
}

/** What every room does, whatever its game shows. */
export function RoomFrame({ room, module: { Lobby, Screen } }: { room: Room; module: GameModule }) {
  usePageTitle(
    isMyTurn(room) ? t('room.your-turn') : t('room.title', { game: room.game.title(), code: room.code }),
  );
  useRoomNews(room);
  useRematch(room);
  useCurrentName(room);
  const isLobby = room.state.status === 'lobby';
  // On a phone, a host is down at the invitation when the game starts.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [isLobby]);
  return isLobby ? <Lobby room={room} /> : <Screen room={room} />;
}
