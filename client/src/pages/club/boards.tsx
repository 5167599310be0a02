import './boards.css';
import type { Connection } from '@turnhall/shared/client/connection';
import type { ClubTable } from '@turnhall/shared/protocol/club';
import type { RoomState } from '@turnhall/shared/protocol/state';
import { useEffect, useState } from 'preact/hooks';
import { findGame } from '../../games/list.ts';
import { namesOf, sidesOf } from '../../room/club/decide-button.tsx';
import type { Club } from '../../room/club/use-club.ts';
import { usePicture } from '../../room/game-entry.ts';
import { roomPath } from '../../room/room-path.ts';
import { clockText, useTimeLeft } from '../../room/time/clock-text.ts';
import { openConnection } from '../../session/session.ts';
import { roomWords } from '../../words/page-words.ts';
import { useRoomClient } from '../room/use-room-client.ts';
import { teamScore } from './parts.tsx';

// A club's tables as small live pictures.

function Side({
  club,
  state,
  team,
  people,
  connection,
}: {
  club: Club;
  state?: RoomState;
  team: string;
  people?: string[];
  connection: Connection;
}) {
  const seat = Object.keys(state?.seats ?? {}).find((id) => state?.seats[id]?.team === team) ?? '';
  const isToAct = state?.toAct.some((id) => state.seats[id]?.team === team) ?? false;
  const until = isToAct && state?.deadline?.kind !== 'first-move' ? state?.deadline?.at : undefined;
  const ms = useTimeLeft({ now: () => connection.time.now() }, until) ?? state?.clocks?.[seat];
  const { outcome } = state ?? {};
  const points = outcome && teamScore(outcome, team);
  return (
    <span class="wall-side" data-active={isToAct || outcome?.winner === team || undefined}>
      <span class="clipped">{namesOf(club, people)}</span>
      <span>
        {points ??
          (ms !== undefined &&
            ((state?.deadline?.kind === 'days' && roomWords.daysLeft(ms)) || clockText(ms)))}
      </span>
    </span>
  );
}

function Board({
  club,
  room,
  table,
  connection,
}: {
  club: Club;
  room: string;
  table: ClubTable;
  connection: Connection;
}) {
  const state = useRoomClient(connection, room)?.snapshot.state;
  const Picture = usePicture(findGame(table.game));
  const [near = '', ...far] = Object.keys(table.teams);
  const side = (team: string) => (
    <Side key={team} {...{ club, state, team, connection }} people={table.teams[team]} />
  );
  return (
    <a class="wall-board" href={roomPath(room)} aria-label={sidesOf(club, table)} data-turn={state?.turn}>
      {far.map(side)}
      <span class="wall-picture">{Picture && state?.view && <Picture view={state.view} team={near} />}</span>
      {side(near)}
    </a>
  );
}

/**
 * The boards have a link of their own with no token, so even a player's projector is sent no team's secrets.
 * Each page has a new one, or its joins could come before the last page's leaves and pass the socket's limit.
 */
export function Boards({ club, shown }: { club: Club; shown: [string, ClubTable][] }) {
  const [connection, setConnection] = useState<Connection>();
  useEffect(() => {
    const { connection } = openConnection();
    setConnection(connection);
    return () => connection.close();
  }, []);
  // On a wide screen, the number of rows that makes the boards largest.
  const rows = Math.max(1, Math.round(Math.sqrt(shown.length / 2.4)));
  return (
    <ul class="wall-boards" style={{ '--rows': rows, '--columns': Math.ceil(shown.length / rows) }}>
      {shown.map(([room, table]) => (
        <li key={room}>{connection && <Board {...{ club, room, table, connection }} />}</li>
      ))}
    </ul>
  );
}
