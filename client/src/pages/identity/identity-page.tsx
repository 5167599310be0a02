import './identity-page.css';
import type { Session } from '../../session/session.ts';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { t as page, wordsOf } from '../../words/page-words.ts';
import { Arrival } from './arrival.tsx';
import { carriedCode } from './carried-code.ts';
import { DeletePanel } from './delete-panel.tsx';
import { TransferPanel } from './transfer-panel.tsx';

const t = wordsOf('identity');

/** Both ends of a link that carries a player to another device, and the way to delete one. */
export function IdentityPage({ session }: { session: Session }) {
  const code = carriedCode.value;
  if (code !== undefined) return <Arrival key={code} code={code} session={session} />;
  return (
    <NarrowPage title={t('title')} aside={<a href="/">{page('lost.home')}</a>}>
      <TransferPanel key={session.token} session={session} />
      <DeletePanel session={session} />
    </NarrowPage>
  );
}
