import { holderIdOf, peopleOf, teamsIn } from '@turnhall/shared/protocol/seating';
import type { RoomSummary, Seats } from '@turnhall/shared/protocol/state';
import { findGame } from '../../games/list.ts';
import { roomPath } from '../../room/room-path.ts';
import { freeSeats } from '../../room/team/teams.ts';
import type { RoomPage } from '../../session/api.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { roomWords, t } from '../../words/page-words.ts';

/** The team in which a player sits, or is expected to. */
export function sideOf(seats: Seats, player: string): string | undefined {
  return Object.values(seats).find((seat) => holderIdOf(seat) === player)?.team;
}

/** A team goes by its first player, so that a crowd on one side does not push the other out of the row. */
export function lineUp(seats: Seats, exceptTeam?: string): string {
  const sides = teamsIn(seats).flatMap((team) => {
    if (team === exceptTeam) return [];
    const [first, ...others] = peopleOf(seats, team);
    if (!first) {
      const kept = Object.values(seats).find((seat) => seat.team === team && (seat.bot ?? seat.reserved));
      return (kept && (kept.reserved?.name ?? roomWords.holder(kept))) ?? [];
    }
    return others.length > 0 ? t('hall.and-others', { name: first.name, others: others.length }) : first.name;
  });
  return sides.join(t('hall.versus')) || t('hall.nobody');
}

function headcount({ seats, status, paused }: RoomSummary): string {
  const players = t('hall.players', { count: peopleOf(seats).length });
  if (status !== 'lobby') return paused ? `${players} · ${t('hall.paused')}` : players;
  return `${players} · ${t('hall.free-seats', { count: freeSeats(seats).length })}`;
}

function RoomRow({ room, action }: { room: RoomSummary; action: string }) {
  const game = findGame(room.game);
  if (!game) return null;
  return (
    <li>
      <a class="room-row" href={roomPath(room.room)}>
        <span class="room-row-faces">
          {peopleOf(room.seats)
            .slice(0, 3)
            .map((player) => (
              <Avatar key={player.id} player={player} />
            ))}
        </span>
        <span class="room-row-text">
          <strong>{lineUp(room.seats)}</strong>
          <span class="hint clipped">
            {game.title()} · {game.describe(room.options)}
          </span>
          {Object.keys(room.seats).length > 2 && !(room.club && room.status === 'lobby') && (
            <span class="hint clipped">{headcount(room)}</span>
          )}
        </span>
        <span class="button small">{action}</span>
      </a>
    </li>
  );
}

interface RoomListProps {
  title: string;
  page: RoomPage;
  /** What opening a room is called. */
  actionFor(room: RoomSummary): string;
  empty?: string;
  onMore(): void;
}

export function RoomList({ title, page: { rooms, next }, actionFor, empty, onMore }: RoomListProps) {
  return (
    <section class="room-list panel" aria-label={title}>
      <h2>{title}</h2>
      {rooms.length === 0 && !next ? (
        <p class="hint">{empty}</p>
      ) : (
        <ul>
          {rooms.map((room) => (
            <RoomRow key={room.room} room={room} action={actionFor(room)} />
          ))}
        </ul>
      )}
      {next && (
        <button type="button" class="button small" onClick={onMore}>
          {t('hall.more')}
        </button>
      )}
    </section>
  );
}
