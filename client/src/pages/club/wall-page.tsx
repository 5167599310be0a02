import './wall.css';
import type { ClubTable } from '@turnhall/shared/protocol/club';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useEngagement } from '../../browser/attention.ts';
import type { Club } from '../../room/club/use-club.ts';
import { WayBack } from '../../room/club/way-back.tsx';
import { useInvitationLink } from '../../room/invitation/invitation-link.ts';
import { QrCode } from '../../room/invitation/qr-code.tsx';
import { clubPath } from '../../room/room-path.ts';
import { usePageTitle } from '../../ui/page-title.ts';
import { t as page } from '../../words/page-words.ts';
import { Boards } from './boards.tsx';
import { FullScreenButton, t } from './parts.tsx';

/** Within what one socket may join, and what a projector can show. More take turns. */
const BOARDS_AT_ONCE = 40;
const PAGE_MS = 20_000;
/** A game that has ended stays for this long, so that the room sees how. */
const ENDED_MS = 15_000;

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
          <WayBack to={{ club: club.code }} />
          <FullScreenButton of={wall} />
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
