import './identity-page.css';
import { ownPath } from '../../browser/page-facts.ts';
import type { Session } from '../../session/session.ts';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, wordsOf } from '../../words/page-words.ts';
import { Arrival } from './arrival.tsx';
import { arriving } from './arriving.ts';
import { DeletePanel } from './delete-panel.tsx';
import { DevicesPanel, OtherPlayersPanel } from './device-panels.tsx';
import { EntryPanel, KeyPanel, TransferPanel } from './link-panels.tsx';

const t = wordsOf('identity');

/** All that keeps, moves or ends a player, or the arrival of one by a link. */
export function IdentityPage({ session }: { session: Session }) {
  const secret = arriving.value;
  if (secret) return <Arrival key={JSON.stringify(secret)} secret={secret} token={session.token} />;
  return (
    <NarrowPage
      key={session.token}
      title={t('title', { name: session.player.name })}
      aside={<a href={ownPath('/')}>{page('lost.home')}</a>}
    >
      <KeyPanel session={session} />
      <TransferPanel session={session} />
      <EntryPanel />
      <DevicesPanel session={session} />
      <OtherPlayersPanel session={session} />
      <DeletePanel session={session} />
    </NarrowPage>
  );
}
