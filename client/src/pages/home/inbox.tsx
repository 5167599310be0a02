import './inbox.css';
import { DAY_MS } from '@turnhall/shared/contract/game';
import { isBetweenPeople } from '@turnhall/shared/protocol/seating';
import type { OwnRoom, RoomSummary } from '@turnhall/shared/protocol/state';
import { useState } from 'preact/hooks';
import { findGame } from '../../games/list.ts';
import { KeyOffer } from '../../room/alerts/key-offer.tsx';
import { NotifyButton } from '../../room/alerts/notify-button.tsx';
import { type GameEntry, usePicture } from '../../room/game-entry.ts';
import { roomPath } from '../../room/room-path.ts';
import { isReadyFor } from '../../room/team/teams.ts';
import { clockText, useTimeLeft } from '../../room/time/clock-text.ts';
import { ownRooms } from '../../session/inbox.ts';
import type { Session } from '../../session/session.ts';
import { roomWords, t } from '../../words/page-words.ts';
import { lineUp, RoomList, sideOf } from './room-list.tsx';

/** So that a long list does not push the way to a new game far down. */
const SHOWN_AT_FIRST = { turns: 6, others: 3 };
const MORE_AT_ONCE = 12;

function TurnCard({ room, game, session }: { room: OwnRoom; game: GameEntry; session: Session }) {
  const Picture = usePicture(game);
  const { time } = session.connection;
  const ms = useTimeLeft({ now: () => time.now() }, room.deadline?.at);
  const team = sideOf(room.seats, session.player.id);
  return (
    <a class="turn-card" href={roomPath(room.room)}>
      <span class="turn-card-picture">
        {Picture && room.view && <Picture view={room.view} team={team} />}
      </span>
      <span class="room-row-text">
        <strong>{t('inbox.against', { names: lineUp(room.seats, team) })}</strong>
        <span class="hint clipped">
          {game.title()} · {game.describe(room.options)}
        </span>
        {ms !== undefined && (
          <span class="turn-card-time" data-urgent={ms < DAY_MS / 2 || undefined}>
            {t('inbox.time-left', { time: roomWords.daysLeft(ms) ?? clockText(ms) })}
          </span>
        )}
      </span>
    </a>
  );
}

function isSlow({ options, status, deadline, paused, seats }: OwnRoom): boolean {
  if ('turnDays' in options) return true;
  return status === 'playing' && !deadline && !paused && isBetweenPeople(seats);
}

/** The player's own rooms: first the games that wait for them, and then the rest. */
export function Inbox({ session }: { session: Session }) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const all = ownRooms.value ?? [];
  if (all.length === 0) return null;
  const isReady = (room: RoomSummary) => isReadyFor(room, session.player.id);
  const turns = all.filter(({ yourTurn }) => yourTurn);
  const others = all
    .filter(({ yourTurn }) => !yourTurn)
    .sort((a, b) => Number(isReady(b)) - Number(isReady(a)));
  const showMore = (list: keyof typeof shown) => setShown({ ...shown, [list]: shown[list] + MORE_AT_ONCE });
  return (
    <div class="inbox">
      {turns.length > 0 && (
        <section class="inbox-turns room-list panel" aria-label={t('room.your-turn')}>
          <h2>
            {t('room.your-turn')} <span class="inbox-count">{turns.length}</span>
          </h2>
          <ul>
            {turns.slice(0, shown.turns).map((room) => {
              const game = findGame(room.game);
              return (
                <li key={room.room}>{game && <TurnCard room={room} game={game} session={session} />}</li>
              );
            })}
          </ul>
          {turns.length > shown.turns && (
            <button type="button" class="button small" onClick={() => showMore('turns')}>
              {t('hall.more')}
            </button>
          )}
        </section>
      )}
      {others.length > 0 && (
        <RoomList
          title={t('hall.mine')}
          page={{ rooms: others.slice(0, shown.others), next: others[shown.others]?.room }}
          onMore={() => showMore('others')}
          actionFor={(room) => t(isReady(room) ? 'inbox.start' : 'hall.resume')}
        />
      )}
      <div class="inbox-tools">
        {all.some(isSlow) && <KeyOffer session={session} text={t('inbox.key-offer')} />}
        <NotifyButton />
      </div>
    </div>
  );
}
