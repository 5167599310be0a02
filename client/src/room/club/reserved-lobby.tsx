import './reserved-lobby.css';
import { reservedFor, teamOf, teamsIn } from '@turnhall/shared/protocol/seating';
import type { Reservation, Seats } from '@turnhall/shared/protocol/state';
import { Avatar } from '../../ui/avatar.tsx';
import { partText, roomWords, t } from '../../words/page-words.ts';
import { NotifyButton } from '../alerts/notify-button.tsx';
import { Chat } from '../chat/chat.tsx';
import { GuideButton } from '../guide/guide-button.tsx';
import type { Room } from '../room.ts';
import { clockText, useTimeLeft } from '../time/clock-text.ts';
import { OrganiserButton } from './club-parts.tsx';
import { WayBack } from './way-back.tsx';

function expectedIn(seats: Seats, team?: string): Reservation[] {
  const all = Object.values(seats).flatMap(
    (seat) => ((team ?? seat.team) === seat.team && seat.reserved) || [],
  );
  return [...new Map(all.map((person) => [person.id, person])).values()];
}

/** The lobby of any game whose seats are fixed: it shows who has come, and starts by itself when all have. */
export function ReservedLobby({ room }: { room: Room }) {
  const { seats, deadline, challenger, options, tournament } = room.state;
  const ms = useTimeLeft(room, deadline?.at) ?? 0;
  const [seat] = reservedFor(seats, room.me.id);
  const rival = expectedIn(seats).find(({ member }) => member === challenger && challenger !== undefined);
  const isAsked = seat !== undefined && !room.myTeam && rival !== undefined && rival.id !== room.me.id;
  return (
    <div class="reserved-lobby stack">
      <section class="panel stack">
        <div>
          <p class="hint">
            {room.game.title()} · {room.game.describe(options)} ·{' '}
            {partText(room.state.policy.rated ? 'lobby.rated' : 'lobby.friendly')}
          </p>
          <h1>
            {isAsked ? partText('lobby.challenged', { name: rival.name }) : partText('lobby.gathering')}
          </h1>
        </div>
        <div class="reserved-teams">
          {teamsIn(seats).map((team) => (
            <section key={team}>
              <h2>{room.words.team(team)}</h2>
              <ul>
                {expectedIn(seats, team).map((person) => (
                  <li key={person.id} class="row" data-seated={teamOf(seats, person.id) ? true : undefined}>
                    <Avatar player={person} />
                    <span>
                      <strong>{person.name}</strong>
                      <span class="hint">
                        {partText(teamOf(seats, person.id) ? 'lobby.seated' : 'lobby.awaited')}
                      </span>
                    </span>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
        <div class="reserved-actions">
          {seat !== undefined && !room.myTeam && (
            <button type="button" class="button primary" onClick={() => room.sit(seat)}>
              {isAsked ? partText('offer.accept') : t('hall.play')}
            </button>
          )}
          {room.may({ type: 'abort' }) && (
            <button type="button" class="button" onClick={() => room.send({ type: 'abort', turn: 0 })}>
              {partText(isAsked ? 'offer.decline' : 'offer.withdraw')}
            </button>
          )}
        </div>
        <p class="hint">
          {partText(tournament ? 'tournament.forfeits' : 'lobby.closes', {
            time: roomWords.daysLeft(ms) ?? clockText(ms),
          })}
        </p>
        <div class="reserved-actions">
          <WayBack to={room.state} />
          <GuideButton room={room} />
          {seat !== undefined && <NotifyButton />}
          <OrganiserButton room={room} />
        </div>
      </section>
      <Chat room={room} />
    </div>
  );
}
