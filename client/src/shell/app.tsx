import './shell.css';
import { parseRoomCode } from '@turnhall/shared/protocol/room-code';
import { useLayoutEffect } from 'preact/hooks';
import { LocationProvider, useLocation } from 'preact-iso/router';
import { HomePage } from '../home/home-page.tsx';
import { CARRY_PATH } from '../identity/carried-code.ts';
import { Announcements } from '../notices/announcements.tsx';
import { Toasts } from '../notices/toasts.tsx';
import { RoomPage } from '../room/room-page.tsx';
import { session } from '../service/session.ts';
import { wakeSound } from '../sound/synthesiser.ts';
import { language } from '../words/language.ts';
import { t } from '../words/page-words.ts';
import { Header } from './header.tsx';
import { LinkBanner } from './link-banner.tsx';
import { Loading } from './loading.tsx';
import { LostPage } from './lost-page.tsx';
import { onDemand } from './on-demand.tsx';
import { theme } from './theme.ts';

const HistoryPage = onDemand(async () => (await import('../history/history-page.tsx')).HistoryPage);
const ImportPage = onDemand(async () => (await import('../importing/import-page.tsx')).ImportPage);
const WatchPage = onDemand(async () => (await import('../watch/watch-page.tsx')).WatchPage);
const IdentityPage = onDemand(async () => (await import('../identity/identity-page.tsx')).IdentityPage);

function CurrentPage() {
  const { path } = useLocation();
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [path]);
  const current = session.value;
  if (!current) return <Loading />;
  if (path === '/') return <HomePage session={current} />;
  if (path === '/history') return <HistoryPage key={current.token} session={current} />;
  if (path === '/watch') return <WatchPage session={current} />;
  if (path === '/import') return <ImportPage session={current} />;
  if (path === CARRY_PATH) return <IdentityPage session={current} />;
  if (!path.startsWith('/r/')) return <LostPage title={t('lost.page')} hint={t('lost.page-hint')} />;
  const code = parseRoomCode(path);
  return <RoomPage key={`${code} ${current.player.id}`} code={code} session={current} />;
}

export function App() {
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme.value;
    document.documentElement.lang = language();
  }, [theme.value, language()]);
  useLayoutEffect(() => {
    addEventListener('pointerup', wakeSound);
    addEventListener('keydown', wakeSound);
    return () => {
      removeEventListener('pointerup', wakeSound);
      removeEventListener('keydown', wakeSound);
    };
  }, []);
  return (
    <LocationProvider>
      <Header />
      <main>
        <LinkBanner />
        <CurrentPage />
        <Toasts />
        <Announcements />
      </main>
    </LocationProvider>
  );
}
