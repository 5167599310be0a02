import './invitation.css';
import { mdiCheck, mdiContentCopy } from '@mdi/js';
import { useEffect, useRef, useState } from 'preact/hooks';
import { copyField } from '../../browser/clipboard.ts';
import { Icon } from '../../design/icon.tsx';
import { api, type ServerFacts } from '../../service/api.ts';
import { t } from '../../words/page-words.ts';
import { invitationLink, isLoopback } from './invitation-link.ts';
import { QrCode } from './qr-code.tsx';

export function Invitation({ code }: { code: string }) {
  const [server, setServer] = useState<ServerFacts>();
  const [copying, setCopying] = useState<'copied' | 'copy-by-hand'>();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isLoopback(location.origin)) void api.server().then((answer) => answer.ok && setServer(answer));
  }, []);
  const { url, reach } = invitationLink(code, location.origin, server);
  const note = copying ?? reach;

  async function copy() {
    if (field.current) setCopying((await copyField(field.current)) ? 'copied' : 'copy-by-hand');
  }

  return (
    <div class="invitation">
      <div class="row">
        <input
          ref={field}
          class="field"
          readOnly
          value={url}
          aria-label={t('invite.link')}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button primary" onClick={copy}>
          <Icon path={copying === 'copied' ? mdiCheck : mdiContentCopy} />
          {t('invite.copy')}
        </button>
      </div>
      <p class="hint" role="status">
        {note && t(`invite.${note}`)}
      </p>
      <div class="invitation-ticket">
        <QrCode text={url} label={t('invite.qr')} />
        <p>
          <span class="hint">{t('invite.code')}</span>
          <strong class="room-code">{code}</strong>
        </p>
      </div>
    </div>
  );
}
