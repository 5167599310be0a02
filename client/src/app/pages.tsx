import { parseRoomCode } from '@turnhall/shared/protocol/room-code';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { Route, Router, useRoute } from 'preact-iso/router';
import { localPath, ownPath } from '../browser/page-facts.ts';
import { HomePage } from '../pages/home/home-page.tsx';
import { lazyPart } from '../pages/lazy-part.ts';
import { LostPage } from '../room/lost-page.tsx';
import { ANALYSIS_PATH, NEW_CLUB_PATH, NEW_TOURNAMENT_PATH, PLAYER_PATH } from '../room/room-path.ts';
import { type Session, session } from '../session/session.ts';
import { Loading } from '../ui/loading.tsx';
import { withWords } from '../words/language.ts';
import { t } from '../words/page-words.ts';

const loadRoom = () => withWords(import('../pages/room/room-page.tsx'));
const RoomPage = lazyPart(async () => (await loadRoom()).RoomPage);
// An invitation's code comes while the player is being made, and not after.
if (localPath(location.pathname).startsWith('/r/')) loadRoom().catch(() => {});

const HistoryPage = lazyPart(
  async () => (await withWords(import('../pages/history/history-page.tsx'))).HistoryPage,
);
const ImportPage = lazyPart(
  async () => (await withWords(import('../pages/import/import-page.tsx'), 'chess')).ImportPage,
);
const AnalysisPage = lazyPart(
  async () => (await withWords(import('../games/chess/analysis/analysis-page.tsx'), 'chess')).AnalysisPage,
);
const WatchPage = lazyPart(async () => (await withWords(import('../pages/watch/watch-page.tsx'))).WatchPage);
const IdentityPage = lazyPart(
  async () => (await withWords(import('../pages/identity/identity-page.tsx'))).IdentityPage,
);

const loadClubs = () => withWords(import('../pages/club/club-pages.tsx'), 'club');
const ClubPages = lazyPart(async () => (await loadClubs()).ClubPages);
const NewClubPage = lazyPart(async () => (await loadClubs()).NewClubPage);
const TournamentPage = lazyPart(
  async () => (await withWords(import('../pages/tournament/tournament-page.tsx'), 'club')).TournamentPage,
);
const NewTournamentPage = lazyPart(
  async () => (await withWords(import('../pages/tournament/new-tournament.tsx'), 'club')).NewTournamentPage,
);

interface PageProps {
  session: Session;
}

/** Reads the session itself, because the router renders a route's props again only when the address changes. */
function SessionRoute({ component: Page }: { path: string; component: ComponentType<PageProps> }) {
  return session.value ? <Page session={session.value} /> : <Loading />;
}

function OwnHistory({ session }: PageProps) {
  return <HistoryPage key={session.token} session={session} />;
}

/** Takes the code from the path, since a route's `:code` throws on a stray `%`. */
function RoomAtPath({ session }: PageProps) {
  const code = parseRoomCode(localPath(useRoute().path));
  return <RoomPage key={`${code} ${session.player.id}`} code={code} session={session} />;
}

function UnknownPage() {
  return <LostPage title={t('lost.page')} hint={t('lost.page-hint')} />;
}

/** While a page's code loads, the router keeps the page before it on show. */
export function Pages() {
  const [isLoading, setLoading] = useState(false);
  return (
    <>
      <Router onLoadStart={() => setLoading(true)} onLoadEnd={() => setLoading(false)}>
        <SessionRoute path={ownPath('/')} component={HomePage} />
        <SessionRoute path={ownPath('/r/*')} component={RoomAtPath} />
        <SessionRoute path={ownPath('/c/*')} component={ClubPages} />
        <SessionRoute path={NEW_CLUB_PATH} component={NewClubPage} />
        <SessionRoute path={ownPath('/t/*')} component={TournamentPage} />
        <SessionRoute path={NEW_TOURNAMENT_PATH} component={NewTournamentPage} />
        <SessionRoute path={ownPath('/history')} component={OwnHistory} />
        <SessionRoute path={ownPath('/watch')} component={WatchPage} />
        <SessionRoute path={ownPath('/import')} component={ImportPage} />
        <SessionRoute path={ANALYSIS_PATH} component={AnalysisPage} />
        <SessionRoute path={PLAYER_PATH} component={IdentityPage} />
        <Route default component={UnknownPage} />
      </Router>
      {isLoading && <Loading />}
    </>
  );
}
