import './shell.css';
import { useLayoutEffect } from 'preact/hooks';
import { LocationProvider } from 'preact-iso/router';
import { session } from '../session/session.ts';
import { Announcements } from '../ui/notices/announcements.tsx';
import { Toasts } from '../ui/notices/toasts.tsx';
import { wakeSound } from '../ui/synthesiser.ts';
import { language } from '../words/language.ts';
import { ConnectionBanner, LostPlayerBanner } from './connection-banner.tsx';
import { Header } from './header.tsx';
import { InboxAlerts } from './inbox-alerts.tsx';
import { Pages } from './pages.tsx';
import { theme } from './theme.ts';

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
        <ConnectionBanner />
        <LostPlayerBanner />
        {session.value && <InboxAlerts session={session.value} />}
        <Pages />
        <Toasts />
        <Announcements />
      </main>
    </LocationProvider>
  );
}
