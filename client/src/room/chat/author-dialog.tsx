import { mdiAccountCancelOutline, mdiMessageOffOutline } from '@mdi/js';
import type { Player } from '@turnhall/shared/protocol/state';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { partText } from '../../words/page-words.ts';
import { BanDialog, canBan } from '../ban/ban-button.tsx';
import { SilenceButton } from '../club/club-parts.tsx';
import type { Room } from '../room.ts';
import { setMuted } from './muted-players.ts';

/** What can be done about the writer of a line. */
export function AuthorDialog({ room, author, onClose }: { room: Room; author: Player; onClose(): void }) {
  const [isBanning, setBanning] = useState(false);

  function mute() {
    onClose();
    setMuted(author, true);
    toast(partText('mute.done', { name: author.name }));
  }

  if (isBanning) return <BanDialog room={room} player={author} onClose={onClose} />;
  return (
    <Dialog title={author.name} onClose={onClose}>
      <p>{partText('mute.hint')}</p>
      <button type="button" class="button primary" onClick={mute}>
        <Icon path={mdiMessageOffOutline} />
        {partText('mute.do')}
      </button>
      <SilenceButton room={room} author={author} onDone={onClose} />
      {canBan(room, author) && (
        <button type="button" class="button" onClick={() => setBanning(true)}>
          <Icon path={mdiAccountCancelOutline} />
          {partText('ban.do-of', { name: author.name })}
        </button>
      )}
    </Dialog>
  );
}
