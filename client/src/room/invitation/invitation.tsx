import './invitation.css';
import { formatRoomCode } from '@turnhall/shared/protocol/room-code';
import { CopyField } from '../../ui/copy-field.tsx';
import { language } from '../../words/language.ts';
import { partText, t } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { roomPath } from '../room-path.ts';
import { useInvitationLink } from './invitation-link.ts';
import { QrCode } from './qr-code.tsx';

export function Invitation({ room: { code, state } }: { room: Room }) {
  // A messenger fetches the link's preview without saying which language its reader speaks.
  const { url, reach } = useInvitationLink(
    roomPath(code) + (language() === 'en' ? '' : `?lang=${language()}`),
  );
  return (
    <div class="invitation">
      <CopyField
        label={t('invite.link')}
        text={url}
        copied={t('invite.copied')}
        hint={reach && t(`invite.${reach}`)}
      />
      <div class="invitation-ticket">
        <QrCode text={url} label={t('invite.qr')} />
        <p>
          <span class="hint">{partText('invite.code')}</span>
          <strong class="room-code">{formatRoomCode(code)}</strong>
        </p>
      </div>
      <p class="hint">{partText(state.listed ? 'invite.listed' : 'invite.unlisted')}</p>
    </div>
  );
}
