import './duel-actions.css';
import { mdiClose, mdiFlagOutline, mdiHandshakeOutline, mdiUndoVariant } from '@mdi/js';
import type { Offer } from '@turnhall/shared/protocol/state';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { t } from '../../words/page-words.ts';
import type { Room } from '../room.ts';

/** What a player of a running duel can do besides move. */
export function DuelActions({ room }: { room: Room }) {
  const [isResigning, setResigning] = useState(false);
  if (!room.may({ type: 'resign' })) return null;
  const canAbort = room.may({ type: 'abort' });
  // An open offer has its own buttons.
  const mayOffer = (what: Offer) => !room.state.offers?.[what] && room.may({ type: 'offer', what });

  function resign() {
    setResigning(false);
    void room.send({ type: 'resign' });
  }

  return (
    <div class="duel-actions">
      <button
        type="button"
        class="button"
        disabled={!mayOffer('takeback')}
        onClick={() => room.send({ type: 'offer', what: 'takeback' })}
      >
        <Icon path={mdiUndoVariant} />
        {t('duel.takeback')}
      </button>
      <button
        type="button"
        class="button"
        disabled={!mayOffer('draw')}
        onClick={() => room.send({ type: 'offer', what: 'draw' })}
      >
        <Icon path={mdiHandshakeOutline} />
        {t('duel.draw')}
      </button>
      <button
        type="button"
        class="button"
        onClick={() => (canAbort ? room.send({ type: 'abort' }) : setResigning(true))}
      >
        <Icon path={canAbort ? mdiClose : mdiFlagOutline} />
        {t(canAbort ? 'duel.abort' : 'duel.resign')}
      </button>
      {isResigning && (
        <Dialog title={t('duel.resign-title')} onClose={() => setResigning(false)}>
          <p>{t('duel.resign-hint')}</p>
          <div class="dialog-actions">
            <button type="button" class="button" onClick={() => setResigning(false)}>
              {t('duel.keep-playing')}
            </button>
            <button type="button" class="button danger" onClick={resign}>
              {t('duel.resign')}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
