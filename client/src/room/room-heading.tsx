import './room-heading.css';
import { mdiAccountPlusOutline, mdiEyeOutline, mdiShareVariantOutline } from '@mdi/js';
import { useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { t } from '../words/page-words.ts';
import { NotifyButton } from './alerts/notify-button.tsx';
import { OrganiserButton } from './club/club-parts.tsx';
import { LastGameButton, WayBack } from './club/way-back.tsx';
import { GuideButton } from './guide/guide-button.tsx';
import { ImportedTags } from './imported-tags.tsx';
import { Invitation } from './invitation/invitation.tsx';
import type { Room } from './room.ts';
import { SaveButton } from './saving/save-button.tsx';

/** What is being played, how many are watching, and a way to bring more. */
export function RoomHeading({ room }: { room: Room }) {
  const [isInviting, setInviting] = useState(false);
  const { imported, options, status } = room.state;
  return (
    <div class="room-heading panel">
      <div>
        <h1>{room.game.title()}</h1>
        <p class="hint">{imported ? t('room.imported') : room.game.describe(options)}</p>
        {!imported && !room.replay && (
          <p class="hint row">
            <Icon path={mdiEyeOutline} />
            {t('room.spectators', { count: room.presence?.spectators ?? 0 })}
          </p>
        )}
      </div>
      <div class="room-heading-actions">
        {status === 'playing' && <WayBack to={room.state} />}
        <LastGameButton room={room} />
        <OrganiserButton room={room} />
        <GuideButton room={room} />
        <button type="button" class="button small" onClick={() => setInviting(true)}>
          <Icon path={imported ? mdiShareVariantOutline : mdiAccountPlusOutline} />
          {t(imported ? 'room.share' : 'room.invite')}
        </button>
        <SaveButton room={room} isGone={status !== 'playing'} />
        {status === 'playing' && room.myTeam && <NotifyButton />}
      </div>
      {imported && <ImportedTags tags={imported} />}
      {isInviting && (
        <Dialog title={t(imported ? 'room.share' : 'invite.title')} onClose={() => setInviting(false)}>
          <Invitation room={room} />
        </Dialog>
      )}
    </div>
  );
}
