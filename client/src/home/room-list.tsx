import { teamsOf } from '@turnhall/shared/contract/game';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { RoomSummary, Seats } from '@turnhall/shared/protocol/state';
import { Avatar } from '../design/avatar.tsx';
import { findGame } from '../games/list.ts';
import { roomPath } from '../room/room-path.ts';
import { t } from '../words/page-words.ts';

function lineUp(seats: Seats): string {
  const teams = teamsOf(Object.entries(seats).map(([id, { team }]) => ({ id, team })));
  const sides = teams.map((team) =>
    peopleOf(seats, team)
      .map((player) => player.name)
      .join(', '),
  );
  return sides.filter(Boolean).join(t('hall.versus')) || t('hall.nobody');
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
          <strong class="clipped">{lineUp(room.seats)}</strong>
          <span class="hint clipped">
            {game.title()} · {game.describe(room.options)}
          </span>
        </span>
        <span class="button small">{action}</span>
      </a>
    </li>
  );
}

interface RoomListProps {
  title: string;
  rooms: RoomSummary[];
  /** What opening one of these rooms is called. */
  action: string;
  empty?: string;
}

export function RoomList({ title, rooms, action, empty }: RoomListProps) {
  return (
    <section class="room-list panel" aria-label={title}>
      <h2>{title}</h2>
      {rooms.length === 0 ? (
        <p class="hint">{empty}</p>
      ) : (
        <ul>
          {rooms.map((room) => (
            <RoomRow key={room.room} room={room} action={action} />
          ))}
        </ul>
      )}
    </section>
  );
}
