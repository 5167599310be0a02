import '../../room/invitation/invitation.css';
import { mdiCellphoneLink } from '@mdi/js';
import { useEffect, useState } from 'preact/hooks';
import { useInvitationLink } from '../../room/invitation/invitation-link.ts';
import { QrCode } from '../../room/invitation/qr-code.tsx';
import { showRefusal } from '../../room/room.ts';
import { api } from '../../session/api.ts';
import type { Session } from '../../session/session.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { announce } from '../../ui/notices/announcements.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import { CARRY_PATH } from './carried-code.ts';

const t = wordsOf('identity');

/** As long as the server honours a code. It is counted here, since this device's clock may be wrong. */
const LIFE_MS = 5 * 60_000;

export function TransferPanel({ session }: { session: Session }) {
  const [code, setCode] = useState<string>();
  const { url, reach } = useInvitationLink(CARRY_PATH);
  // After the `#`, which a browser sends to no server and so to no log.
  const link = code && `${url}#${code}`;
  useEffect(() => {
    if (code === undefined) return;
    return session.connection.clock.after(LIFE_MS, () => {
      setCode(undefined);
      toast(t('carry.expired'));
    });
  }, [code]);

  async function make() {
    const answer = await api.offerTransfer(session.token);
    if (!answer.ok) return showRefusal(roomWords.error(answer.error));
    setCode(answer.code);
    announce(t('carry.warning'));
  }

  return (
    <section class="identity-panel panel stack">
      <h2>{t('carry.title')}</h2>
      <p>{t('carry.hint', { name: session.player.name })}</p>
      <button type="button" class={link ? 'button' : 'button primary'} onClick={make}>
        <Icon path={mdiCellphoneLink} />
        {t(link ? 'carry.again' : 'carry.make')}
      </button>
      {link && (
        <div key={link} class="invitation">
          <CopyField
            label={t('carry.link')}
            text={link}
            copied={page('invite.copied')}
            hint={reach && page(`invite.${reach}`)}
          />
          <div class="invitation-ticket">
            <QrCode text={link} label={t('carry.qr')} />
            <p>{t('carry.warning')}</p>
          </div>
        </div>
      )}
    </section>
  );
}
