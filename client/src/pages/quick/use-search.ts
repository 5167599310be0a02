import { peopleOf, teamsIn } from '@turnhall/shared/protocol/seating';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { Room } from '../../room/room.ts';
import { roomPath } from '../../room/room-path.ts';
import { isTeamGame } from '../../room/team/teams.ts';
import { askForMatch, sitDown } from './pairing.ts';

const ASK_AGAIN_MS = 4000;

export function isPaired({ state: { seats } }: Room): boolean {
  return teamsIn(seats).every((team) => peopleOf(seats, team).length > 0);
}

/** The host's part while waiting: to start once paired, and to move to anyone who has been waiting longer. */
export function useSearch(room: Room): void {
  const { route } = useLocation();
  const { session, state, code } = room;
  const isHost = state.host === room.me.id;
  const paired = isPaired(room);

  useEffect(() => {
    if (isHost && paired && isTeamGame(state.seats)) void room.send({ type: 'start' });
  }, [isHost, paired]);

  useLayoutEffect(() => {
    if (!isHost || paired) return undefined;
    let isWaiting = true;
    async function askAgain() {
      const match = await askForMatch(session, state);
      if (!isWaiting || !match.ok || match.room === code) return;
      // This lobby closes first, so that nobody sits down in it meanwhile.
      if (!(await room.send({ type: 'abort' }))) return;
      await sitDown(session, match.room);
      route(roomPath(match.room), true);
    }
    const timer = setInterval(askAgain, ASK_AGAIN_MS);
    return () => {
      isWaiting = false;
      clearInterval(timer);
    };
  }, [isHost, paired]);
}
