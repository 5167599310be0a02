import './duel-actions.css';
import { mdiHandshakeOutline, mdiUndoVariant } from '@mdi/js';
import type { Offer } from '@turnhall/shared/protocol/state';
import { Icon } from '../../ui/icon.tsx';
import { partText } from '../../words/page-words.ts';
import { GiveUpButton } from '../give-up-button.tsx';
import type { Room } from '../room.ts';

/** What a player of a running duel can do besides move. */
export function DuelActions({ room }: { room: Room }) {
  if (!room.may({ type: 'resign' })) return null;
  // An open offer has its own buttons.
  const mayOffer = (what: Offer) => !room.state.offers?.[what] && room.may({ type: 'offer', what });

  return (
    <div class="duel-actions">
      <button
        type="button"
        class="button"
        disabled={!mayOffer('takeback')}
        onClick={() => room.send({ type: 'offer', what: 'takeback' })}
      >
        <Icon path={mdiUndoVariant} />
        {partText('duel.takeback')}
      </button>
      <button
        type="button"
        class="button"
        disabled={!mayOffer('draw')}
        onClick={() => room.send({ type: 'offer', what: 'draw' })}
      >
        <Icon path={mdiHandshakeOutline} />
        {partText('duel.draw')}
      </button>
      <GiveUpButton
        room={room}
        abort={partText('duel.abort')}
        resign={{
          action: partText('duel.resign'),
          title: partText('duel.resign-title'),
          hint: partText('duel.resign-hint'),
        }}
        cancel={partText('duel.keep-playing')}
      />
    </div>
  );
}
