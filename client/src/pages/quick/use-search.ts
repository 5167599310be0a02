import { isBetweenPeople } from '@turnhall/shared/protocol/seating';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { ownPath } from '../../browser/page-facts.ts';
import type { Room } from '../../room/room.ts';
import { roomPath } from '../../room/room-path.ts';
import { showRefusal } from '../../room/room-sounds.ts';
import { roomWords } from '../../words/page-words.ts';
import { askForMatch, findOpponent, giveUp } from './pairing.ts';

const ASK_AGAIN_MS = 4000;

/**
 * Keeps a search going for as long as its page is shown: it starts the game once paired, moves to anyone who has
 * waited longer, and begins again if the lobby was closed while the link was down. Returns the way to stop.
 */
export function useSearch(room: Room): () => void {
  const { route } = useLocation();
  const { session, state, code, isOffline } = room;
  const isHost = state.host === room.me.id;
  const isClosed = state.status === 'ended';
  const isPaired = isBetweenPeople(state.seats);
  const isSearching = useRef(true);
  // Otherwise only its host closes a lobby, from another tab, and so means to stop.
  const mayGoOn = useRef(false);
  mayGoOn.current ||= isOffline || !isHost;
  useLayoutEffect(
    () => () => {
      isSearching.current = false;
    },
    [],
  );

  useEffect(() => {
    if (isPaired && room.may({ type: 'start' })) void room.send({ type: 'start' });
  }, [isPaired, isOffline]);

  useEffect(() => {
    if (!isClosed || !isSearching.current) return;
    if (!mayGoOn.current) return route(ownPath('/'), true);
    void findOpponent(session, state, () => isSearching.current).then((found) => {
      if (!isSearching.current) return;
      if (!found.ok) showRefusal(roomWords.error(found.error));
      route(found.ok ? roomPath(found.room) : ownPath('/'), true);
    });
  }, [isClosed]);

  useLayoutEffect(() => {
    if (!isHost || isPaired || isClosed || isOffline) return undefined;
    let isAsking = false;
    async function askAgain() {
      if (isAsking) return;
      isAsking = true;
      const match = await askForMatch(session, state);
      isAsking = false;
      if (!match.ok || match.room === code) return;
      // Closing this lobby begins the search again, which finds the seat that is now kept in the other.
      mayGoOn.current = true;
      const isMoving = isSearching.current && (await giveUp(session, code, 'lobby'));
      if (!isMoving && !isSearching.current) await giveUp(session, match.room, 'lobby');
    }
    const timer = setInterval(askAgain, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [isHost, isPaired, isClosed, isOffline]);

  return () => {
    isSearching.current = false;
    void giveUp(session, code, 'game');
    route(ownPath('/'));
  };
}
