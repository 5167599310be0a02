import { mdiClose, mdiDoorClosed, mdiFlagOutline } from '@mdi/js';
import { ConfirmedButton } from '../ui/confirmation.tsx';
import { Icon } from '../ui/icon.tsx';
import { partText } from '../words/page-words.ts';
import type { Room } from './room.ts';

interface GiveUpButtonProps {
  room: Room;
  abort: string;
  /** How this kind of game words a resignation. */
  resign: { action: string; title: string; hint: string };
  cancel: string;
}

/** Calls a game off while that is allowed, and resigns it afterwards. A question that is open for the one closes at the change. */
export function GiveUpButton({ room, abort, resign, cancel }: GiveUpButtonProps) {
  const type = room.may({ type: 'abort' }) ? 'abort' : 'resign';
  const words =
    type === 'abort'
      ? { action: abort, title: partText('abort.title'), hint: partText('abort.hint') }
      : resign;
  return (
    <ConfirmedButton
      class="button"
      {...words}
      cancel={cancel}
      disabled={type === 'resign' && room.may({ type: 'withdraw', what: 'resignation' })}
      onConfirm={() => room.send({ type })}
    >
      <Icon path={type === 'abort' ? mdiClose : mdiFlagOutline} />
      {words.action}
    </ConfirmedButton>
  );
}

export function CloseLobbyButton({ room }: { room: Room }) {
  if (!room.may({ type: 'abort' })) return null;
  return (
    <ConfirmedButton
      class="button small quiet"
      title={partText('close.title')}
      hint={partText('close.hint')}
      action={partText('close.confirm')}
      onConfirm={() => room.send({ type: 'abort', turn: room.state.turn })}
    >
      <Icon path={mdiDoorClosed} />
      {partText('close.do')}
    </ConfirmedButton>
  );
}
