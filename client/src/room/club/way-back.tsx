import { mdiAccountGroupOutline, mdiTournament } from '@mdi/js';
import { signal } from '@preact/signals';
import { reservedFor } from '@turnhall/shared/protocol/seating';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { isTyping, useEngagement } from '../../browser/attention.ts';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { partText, roomWords, t } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { clubPath, tournamentPath } from '../room-path.ts';

// From a room back to the club or the tournament whose game it is.

/** Long enough to see how a game ended, before the next one calls. */
const ENDING_SECONDS = 5;
/** Someone who has chosen to stay is only told of their next game for this long, and is then taken to it. */
const STAYING_SECONDS = 20;

/** The seconds until the page goes back by itself. */
const countdown = signal<number | undefined>(undefined);

interface WayBackProps {
  to: { club?: string; tournament?: string };
  class?: string;
}

export function WayBack({ to: { club, tournament }, class: className = 'button small' }: WayBackProps) {
  if (club === undefined) return null;
  const seconds = countdown.value;
  const label =
    seconds === undefined ? partText('tournament.back') : partText('tournament.returning', { seconds });
  return (
    <>
      <a class={className} href={tournament ? tournamentPath(tournament) : clubPath(club)}>
        <Icon path={tournament ? mdiTournament : mdiAccountGroupOutline} />
        {tournament ? label : t('club.back')}
      </a>
      {seconds !== undefined && (
        <button type="button" class="button small" onClick={() => (countdown.value = undefined)}>
          {partText('tournament.stay')}
        </button>
      )}
    </>
  );
}

/** Takes a player back to the tournament soon after their game has ended before their eyes, unless they are busy with it. */
export function useReturn({ state: { status, tournament, seats }, me }: Room): void {
  const { route } = useLocation();
  const hasSeenItRun = useRef(false);
  const isOwn = tournament !== undefined && reservedFor(seats, me.id).length > 0;
  if (isOwn && status !== 'ended') hasSeenItRun.current = true;
  const [isHeld, setHeld] = useState(false);
  useEngagement(isHeld);
  useLayoutEffect(() => {
    if (!hasSeenItRun.current || status !== 'ended' || !tournament) return undefined;
    let seconds = 0;
    countdown.value = ENDING_SECONDS;
    setHeld(true);
    const timer = setInterval(() => {
      seconds += 1;
      // A query opens the replay.
      const isBusy = isTyping() || document.querySelector('dialog:modal') !== null || location.search !== '';
      const isGoing = countdown.peek() !== undefined && !isBusy;
      countdown.value = isGoing ? ENDING_SECONDS - seconds : undefined;
      if (isGoing && seconds === ENDING_SECONDS) route(tournamentPath(tournament));
      if (seconds === STAYING_SECONDS) setHeld(false);
    }, 1000);
    return () => {
      clearInterval(timer);
      countdown.value = undefined;
    };
  }, [status]);
}

/** An arena pairs again at once, so the time to say that one is stopping is during a game. */
export function LastGameButton({ room: { club, state, session, myTeam } }: { room: Room }) {
  const [isSent, setSent] = useState(false);
  const { tournament, status } = state;
  if (!tournament || club?.tournaments[tournament]?.format !== 'arena' || !myTeam || status !== 'playing')
    return null;

  async function withdraw(tournament: string) {
    const { connection } = session;
    setSent(true);
    const answer = await connection.request('tournament:command', {
      tournament,
      id: connection.makeId(),
      command: { type: 'withdraw' },
    });
    setSent(answer.ok);
    toast(answer.ok ? partText('tournament.stopped') : roomWords.error(answer.error));
  }

  return (
    <button type="button" class="button small" disabled={isSent} onClick={() => withdraw(tournament)}>
      {partText('tournament.last-game')}
    </button>
  );
}
