import './wall.css';
import { mdiFullscreen } from '@mdi/js';
import type { Connection } from '@turnhall/shared/client/connection';
import { isDraw } from '@turnhall/shared/contract/game';
import type { ClubTable } from '@turnhall/shared/protocol/club';
import type { RoomState } from '@turnhall/shared/protocol/state';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useEngagement } from '../../browser/attention.ts';
import { findGame } from '../../games/list.ts';
import { BackToClub } from '../../room/club/club-parts.tsx';
import { namesOf, sidesOf } from '../../room/club/decide-button.tsx';
import type { Club } from '../../room/club/use-club.ts';
import { usePicture } from '../../room/game-entry.ts';
import { useInvitationLink } from '../../room/invitation/invitation-link.ts';
import { QrCode } from '../../room/invitation/qr-code.tsx';
import { clubPath, roomPath } from '../../room/room-path.ts';
import { clockText, useTimeLeft } from '../../room/time/clock-text.ts';
import { dial } from '../../session/session.ts';
import { IconButton } from '../../ui/icon.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { t as page, roomWords } from '../../words/page-words.ts';
import { useRoomClient } from '../room/use-room-client.ts';
import { t } from './parts.tsx';

/** Within what one socket may join, and what a projector can show. More take turns. */
const BOARDS_AT_ONCE = 40;
const PAGE_MS = 20_000;
/** A game that has ended stays for this long, so that the room sees how. */
const ENDED_MS = 15_000;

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
  const points = outcome && (isDraw(outcome) ? '½' : outcome.winner ? Number(outcome.winner === team) : '–');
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

/** The running games, oldest first so that none moves when another begins, and those that have just ended. */
function useShownTables({ tables }: Club): [string, ClubTable][] {
  const known = useRef(new Map<string, { table: ClubTable; goneAt?: number }>());
  const [, setTicks] = useState(0);
  for (const [room, table] of Object.entries(tables)) if (table.started) known.current.set(room, { table });
  for (const [room, entry] of known.current) {
    if (!tables[room]) entry.goneAt ??= Date.now();
    if (Date.now() - (entry.goneAt ?? Date.now()) >= ENDED_MS) known.current.delete(room);
  }
  useEffect(() => {
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), ENDED_MS + 1);
    return () => clearTimeout(timer);
  }, [tables]);
  return [...known.current].map(([room, { table }]) => [room, table]);
}

/**
 * The boards have a link of their own with no token, so even a player's projector is sent no team's secrets.
 * Each page has a new one, or its joins could come before the last page's leaves and pass the socket's limit.
 */
function Boards({ club, shown }: { club: Club; shown: [string, ClubTable][] }) {
  const [connection, setConnection] = useState<Connection>();
  useEffect(() => {
    const { connection } = dial();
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

export function WallPage({ club }: { club: Club }) {
  const wall = useRef<HTMLDivElement>(null);
  const { url } = useInvitationLink(clubPath(club.code));
  const tables = useShownTables(club);
  const pages = Math.max(1, Math.ceil(tables.length / BOARDS_AT_ONCE));
  const [turns, setTurns] = useState(0);
  const from = (turns % pages) * BOARDS_AT_ONCE;
  const shown = tables.slice(from, from + BOARDS_AT_ONCE);
  usePageTitle(`${t('wall')}: ${club.name}`);
  useEngagement(true);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div ref={wall} class="wall">
      <div class="wall-top">
        <h1>{club.name}</h1>
        {club.announcement && <p class="notice">{club.announcement.text}</p>}
        <div class="club-buttons">
          {pages > 1 && <span class="tag">{t('wall.page', { page: (turns % pages) + 1, pages })}</span>}
          <BackToClub code={club.code} />
          {document.fullscreenEnabled && (
            <IconButton
              path={mdiFullscreen}
              label={t('wall.full')}
              onClick={() =>
                document.fullscreenElement ? document.exitFullscreen() : wall.current?.requestFullscreen()
              }
            />
          )}
        </div>
      </div>
      {shown.length === 0 ? (
        <div class="wall-empty">
          <p>{t('tables.none')}</p>
          <QrCode text={url} label={page('invite.qr')} />
          <p>
            <strong>{t('wall.scan')}</strong> {url}
          </p>
        </div>
      ) : (
        <Boards key={from} club={club} shown={shown} />
      )}
    </div>
  );
}
