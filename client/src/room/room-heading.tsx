import './room-heading.css';
import { mdiAccountPlusOutline, mdiEyeOutline } from '@mdi/js';
import { useState } from 'preact/hooks';
import { Dialog } from '../design/dialog.tsx';
import { Icon } from '../design/icon.tsx';
import { t } from '../words/page-words.ts';
import { Invitation } from './invitation/invitation.tsx';
import type { Room } from './room.ts';
import { SaveButton } from './saving/save-button.tsx';

/** What is being played, how many are watching, and a way to bring more. */
export function RoomHeading({ room }: { room: Room }) {
  const [isInviting, setInviting] = useState(false);
  return (
    <div class="room-heading panel">
      <div>
        <h1>{room.game.title()}</h1>
        <p class="hint">{room.game.describe(room.state.options)}</p>
        <p class="hint row">
          <Icon path={mdiEyeOutline} />
          {t('room.spectators', { count: room.presence?.spectators ?? 0 })}
        </p>
      </div>
      <div class="room-heading-actions">
        <button type="button" class="button small" onClick={() => setInviting(true)}>
          <Icon path={mdiAccountPlusOutline} />
          {t('room.invite')}
        </button>
        {room.state.status === 'playing' && <SaveButton room={room} />}
      </div>
      {isInviting && (
        <Dialog title={t('invite.title')} onClose={() => setInviting(false)}>
          <Invitation code={room.code} />
        </Dialog>
      )}
    </div>
  );
}
