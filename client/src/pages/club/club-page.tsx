import {
  mdiAccountMultipleOutline,
  mdiAccountPlusOutline,
  mdiCogOutline,
  mdiTournament,
  mdiViewGridOutline,
} from '@mdi/js';
import { busyMembers, type ClubTable, membersAt } from '@turnhall/shared/protocol/club';
import { useState } from 'preact/hooks';
import { findGame } from '../../games/list.ts';
import { DecideButton, sidesOf } from '../../room/club/decide-button.tsx';
import type { Club } from '../../room/club/use-club.ts';
import { clubPath, NEW_TOURNAMENT_PATH, roomPath, tournamentPath } from '../../room/room-path.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { t as page } from '../../words/page-words.ts';
import { CardOffer, EnterForm, type HeldCard } from './entering.tsx';
import { LadderSection } from './ladder.tsx';
import { Announcement, ClubInvitation, QuitButton, SettingsDialog } from './organising.tsx';
import {
  byName,
  ExportLink,
  gamesPlayedIn,
  ResultList,
  Section,
  t,
  timeText,
  tournamentTitle,
  tournamentWords,
} from './parts.tsx';
import { MemberList } from './roster-page.tsx';
import { StartSection } from './starting.tsx';

const TABLES_AT_ONCE = 20;
const PEOPLE_SHOWN = 40;
const ENDED_TOURNAMENTS_AT_FIRST = 3;

function TableRow({ club, room, table }: { club: Club; room: string; table: ClubTable }) {
  const game = findGame(table.game);
  const own = club.own?.id ?? '';
  const isOwn = membersAt(table).includes(own);
  const rival =
    isOwn && !table.started && table.challenger !== own ? club.members[table.challenger ?? ''] : undefined;
  const notes = [
    game?.title() ?? table.game,
    game?.describe(table.options),
    !table.rated && t('start.friendly'),
    !table.started && t('tables.unstarted'),
  ];
  return (
    <li class="club-row">
      <a class="club-row-text" href={roomPath(room)}>
        <strong>{rival ? t('own.challenged', { name: rival.name }) : sidesOf(club, table)}</strong>
        <span class="hint">{notes.filter(Boolean).join(' · ')}</span>
      </a>
      {isOwn && (
        <a class="button primary small" href={roomPath(room)}>
          {t('own.go')}
        </a>
      )}
      <DecideButton club={club} room={room} />
    </li>
  );
}

function TableList({ club, tables }: { club: Club; tables: [string, ClubTable][] }) {
  const [shown, setShown] = useState(TABLES_AT_ONCE);
  if (tables.length === 0) return <p class="hint">{t('tables.none')}</p>;
  return (
    <>
      <ul class="club-list">
        {tables.slice(0, shown).map(([room, table]) => (
          <TableRow key={room} club={club} room={room} table={table} />
        ))}
      </ul>
      {tables.length > shown && (
        <button type="button" class="button small" onClick={() => setShown(2 * shown)}>
          {page('hall.more')}
        </button>
      )}
    </>
  );
}

function TournamentsSection({ club }: { club: Club }) {
  const [shown, setShown] = useState(ENDED_TOURNAMENTS_AT_FIRST);
  const all = Object.entries(club.tournaments).sort(([, a], [, b]) => b.at - a.at);
  const ended = all.filter(([, { status }]) => status === 'ended');
  if (all.length === 0 && !club.isOrganiser) return null;
  return (
    <Section title={tournamentWords('list')}>
      {all.length === 0 && <p class="hint">{tournamentWords('list.none')}</p>}
      <ul class="club-list">
        {[...all.filter((each) => !ended.includes(each)), ...ended.slice(0, shown)].map(([code, each]) => (
          <li key={code} class="club-row">
            <a class="club-row-text" href={tournamentPath(code)}>
              <strong>{tournamentTitle(each)}</strong>
              <span class="hint">{timeText(each.at)}</span>
            </a>
            <span class="tag">{tournamentWords(`status.${each.status}`)}</span>
          </li>
        ))}
      </ul>
      <div class="club-buttons">
        {club.isOrganiser && (
          <a class="button small" href={`${NEW_TOURNAMENT_PATH}?club=${club.code}`}>
            <Icon path={mdiTournament} />
            {page('tournament.start')}
          </a>
        )}
        {ended.length > shown && (
          <button type="button" class="button small" onClick={() => setShown(ended.length)}>
            {page('hall.more')}
          </button>
        )}
      </div>
    </Section>
  );
}

function PresentSection({ club }: { club: Club }) {
  const busy = busyMembers(club);
  const here = [...club.here].filter((id) => club.members[id]).sort(byName(club));
  const freeFirst = here.sort((a, b) => Number(busy.has(a)) - Number(busy.has(b)));
  return (
    <Section title={t('present.title')} aside={<span class="tag">{here.length}</span>}>
      {here.length > 0 ? (
        <MemberList club={club} ids={freeFirst.slice(0, PEOPLE_SHOWN)} />
      ) : (
        <p class="hint">{t('present.none')}</p>
      )}
      <a href={clubPath(club.code, 'members')}>{t('present.all')}</a>
    </Section>
  );
}

function ResultsSection({ club }: { club: Club }) {
  const played = gamesPlayedIn(club);
  const formats =
    played.length === 0
      ? []
      : played.some(({ formats }) => formats?.includes('pgn'))
        ? (['csv', 'pgn'] as const)
        : (['csv'] as const);
  return (
    <Section title={t('results.title')}>
      <ResultList club={club} results={Object.values(club.recent).sort((a, b) => b.at - a.at)} />
      <div class="club-buttons">
        {formats.map((format) => (
          <ExportLink key={format} of={`clubs/${club.code}`} format={format}>
            {t(`results.${format}`)}
          </ExportLink>
        ))}
      </div>
    </Section>
  );
}

export function ClubPage({ club, card }: { club: Club; card: HeldCard }) {
  const [dialog, setDialog] = useState<'invite' | 'settings'>();
  const close = () => setDialog(undefined);
  const count = Object.keys(club.members).length;
  const tables = Object.entries(club.tables).sort(([, a], [, b]) => b.at - a.at);
  const isOwn = ([, table]: [string, ClubTable]) => membersAt(table).includes(club.own?.id ?? '');
  usePageTitle(club.name);
  return (
    <div class="club stack">
      <div class="club-top">
        <div>
          <h1>{club.name}</h1>
          <p class="hint">
            {[t('count', { count }), club.locked && t('locked')].filter(Boolean).join(' · ')}
          </p>
        </div>
        <div class="club-buttons">
          <button type="button" class="button small" onClick={() => setDialog('invite')}>
            <Icon path={mdiAccountPlusOutline} />
            {page('room.invite')}
          </button>
          <a class="button small" href={clubPath(club.code, 'members')}>
            <Icon path={mdiAccountMultipleOutline} />
            {t('members')}
          </a>
          <a class="button small" href={clubPath(club.code, 'wall')}>
            <Icon path={mdiViewGridOutline} />
            {t('wall')}
          </a>
          {club.isOrganiser && (
            <button type="button" class="button small" onClick={() => setDialog('settings')}>
              <Icon path={mdiCogOutline} />
              {t('settings')}
            </button>
          )}
        </div>
      </div>
      <div class="club-columns">
        <div class="stack">
          {card.text !== undefined ? (
            <CardOffer key={card.text} club={club} card={card} />
          ) : (
            !club.own && <EnterForm club={club} />
          )}
          {tables.some(isOwn) && (
            <Section title={t('own.title')}>
              <TableList club={club} tables={tables.filter(isOwn)} />
            </Section>
          )}
          {club.isOrganiser && count === 1 && (
            <Section title={t('invite.title')}>
              <ClubInvitation club={club} />
              <a href={clubPath(club.code, 'members')}>{t('add.title')}</a>
            </Section>
          )}
          <Announcement club={club} />
          <TournamentsSection club={club} />
          {club.isOrganiser && <StartSection club={club} />}
          {!(tables.length > 0 && tables.every(isOwn)) && (
            <Section title={t('tables.title')}>
              <TableList club={club} tables={tables.filter((table) => !isOwn(table))} />
            </Section>
          )}
        </div>
        <div class="stack">
          <PresentSection club={club} />
          <LadderSection club={club} />
        </div>
        <div class="stack">
          <ResultsSection club={club} />
          <QuitButton club={club} />
        </div>
      </div>
      {dialog === 'invite' && (
        <Dialog title={t('invite.title')} onClose={close}>
          <ClubInvitation club={club} />
        </Dialog>
      )}
      {dialog === 'settings' && club.isOrganiser && <SettingsDialog club={club} onClose={close} />}
    </div>
  );
}
