import './ending.css';
import { mdiFlagOutline, mdiHandshakeOutline, mdiPlay, mdiSwordCross, mdiTrophy } from '@mdi/js';
import type { Outcome } from '@turnhall/shared/contract/game';
import { placeIn } from '@turnhall/shared/contract/sides';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import { isRoomEvent } from '@turnhall/shared/protocol/state';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { ownPath } from '../browser/page-facts.ts';
import { Icon } from '../ui/icon.tsx';
import { useArming } from '../ui/presses.ts';
import { partText, roomWords } from '../words/page-words.ts';
import { startAlone } from './bots/start-alone.ts';
import { WayBack } from './club/way-back.tsx';
import { DiceButton } from './fairness/dice-button.tsx';
import { isIntervention, type Room } from './room.ts';
import { replayPath, roomPath } from './room-path.ts';
import { showRefusal } from './room-sounds.ts';
import { SaveButton } from './saving/save-button.tsx';
import { useAbsence } from './time/clock-text.ts';

function emblemOf({ winner, reason }: Outcome, myTeam: string | undefined): string {
  if (winner === undefined) return reason === 'aborted' ? mdiFlagOutline : mdiHandshakeOutline;
  return myTeam === undefined || winner === myTeam ? mdiTrophy : mdiFlagOutline;
}

function Rematch({ room }: { room: Room }) {
  const { rematch, offers, seats, policy } = room.state;
  const { route } = useLocation();
  const [isGoing, setGoing] = useState(false);
  useEffect(() => {
    if (isGoing && rematch) void go(rematch);
  }, [isGoing, rematch]);

  async function go(code: string) {
    // Against bots alone there is nobody to wait for in the lobby.
    if (peopleOf(seats).length === 1) {
      const answer = await startAlone(room.session, code, { team: room.myTeam });
      if (!answer.ok) showRefusal(roomWords.error(answer.error, room.words));
    }
    route(roomPath(code));
  }

  // In a team game the offer itself opens the next lobby, so to make it is to choose to go.
  async function offer() {
    if (await room.send({ type: 'offer', what: 'rematch' })) setGoing(policy.rematch === 'open');
  }

  if (rematch) {
    return (
      <a class="button gold" href={roomPath(rematch)}>
        {partText('ending.to-rematch')}
      </a>
    );
  }
  if (!room.may({ type: 'offer', what: 'rematch' })) return null;
  return (
    <button type="button" class="button gold" disabled={offers?.rematch !== undefined} onClick={offer}>
      <Icon path={mdiSwordCross} />
      {partText('ending.rematch')}
    </button>
  );
}

/** Who is no longer here for a rematch. */
function Leavers({ room }: { room: Room }) {
  const away = room.presence?.away ?? {};
  const gone =
    room.myTeam && !room.state.rematch && !room.state.club
      ? peopleOf(room.state.seats).filter(({ id }) => away[id])
      : [];
  const awayMs = useAbsence(
    room,
    gone.length > 0 ? Math.min(...gone.map(({ id }) => away[id] ?? 0)) : undefined,
  );
  const names = gone.map(({ name }) => name).join(', ');
  return awayMs === undefined ? null : <p class="ending-leavers">{partText('ending.left', { names })}</p>;
}

/** Who won and how, and the way to another game; nothing until the game is over. */
export function Ending({ room: shown }: { room: Room }) {
  const { outcome } = shown.state;
  const room = shown.replay?.present ?? shown;
  const arming = useArming(room.state.status);
  if (!outcome) return null;
  const hasWon = room.myTeam !== undefined && outcome.winner === room.myTeam;
  // A removal is what ended the game only if the end came with it.
  const endedAt = room.events.findLast(({ type }) => type === 'end')?.v;
  const cause = room.events.filter(isRoomEvent).find((event) => event.v === endedAt && isIntervention(event));
  return (
    <section class="ending" data-arming={arming}>
      <div class="ending-verdict">
        <span class="ending-emblem">
          <Icon path={emblemOf(outcome, room.myTeam)} />
        </span>
        <div>
          <h2>{hasWon ? partText('ending.won') : roomWords.result(outcome, room.words)}</h2>
          <p>{cause ? roomWords.event(cause, room.words) : roomWords.reason(outcome, room.words)}</p>
        </div>
      </div>
      {outcome.ranking && outcome.ranking.flat().length > 2 && (
        <ol class="ending-ranking">
          {outcome.ranking.flat().map((team) => (
            <li key={team} value={placeIn(outcome, team)}>
              {room.words.team(team)}
            </li>
          ))}
        </ol>
      )}
      <div class="ending-actions">
        <Rematch room={room} />
        <WayBack to={room.state} class="button gold" />
        <div class="ending-records">
          {!shown.replay && (
            <a class="button small" href={replayPath(room.code)}>
              <Icon path={mdiPlay} />
              {partText('ending.replay')}
            </a>
          )}
          <SaveButton room={room} />
          <DiceButton room={room} />
        </div>
        <a href={ownPath('/')}>{partText('ending.home')}</a>
      </div>
      <Leavers room={room} />
    </section>
  );
}
