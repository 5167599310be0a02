import { mdiAccountCancelOutline } from '@mdi/js';
import type { Player } from '@turnhall/shared/protocol/state';
import { useState } from 'preact/hooks';
import { Confirmation } from '../../ui/confirmation.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { QuietButton } from '../../ui/quiet-button.tsx';
import { partText } from '../../words/page-words.ts';
import type { Room } from '../room.ts';

export function canBan({ state: { banned }, may }: Room, { id }: Player): boolean {
  return may({ type: 'ban', player: id }) && !banned?.includes(id);
}

export function BanDialog({ room, player, onClose }: { room: Room; player: Player; onClose(): void }) {
  const { id, name } = player;

  async function ban() {
    onClose();
    if (await room.send({ type: 'ban', player: id })) toast(partText('ban.done', { name }));
  }

  return (
    <Confirmation
      title={partText('ban.title', { name })}
      action={partText('ban.confirm')}
      onConfirm={ban}
      onClose={onClose}
    >
      <p>{partText('ban.hint')}</p>
    </Confirmation>
  );
}

/** Beside a seat, for the host of a lobby. */
export function BanButton({ room, player, isCompact }: { room: Room; player: Player; isCompact?: boolean }) {
  // Who was meant, since the seat may change hands while the question is open.
  const [target, setTarget] = useState<Player>();
  if (!canBan(room, player)) return null;
  const label = partText('ban.do-of', { name: player.name });
  return (
    <>
      <QuietButton
        icon={mdiAccountCancelOutline}
        text={partText('ban.do')}
        label={label}
        isCompact={isCompact}
        onClick={() => setTarget(player)}
      />
      {target && <BanDialog room={room} player={target} onClose={() => setTarget(undefined)} />}
    </>
  );
}
