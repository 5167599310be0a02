import type { Offer } from '@turnhall/shared/protocol/state';
import { roomWords, t } from '../words/page-words.ts';
import type { Room } from './room.ts';

/** An offer while it stands: a question for the other side, and news for everyone else. */
export function OpenOffer({ room, what }: { room: Room; what: Offer }) {
  const team = room.state.offers?.[what];
  if (team === undefined) return null;
  const isMine = team === room.myTeam;
  return (
    <div class="notice">
      <p>{isMine ? t(`offer.sent.${what}`) : roomWords.event({ type: 'offer', what, team }, room.words)}</p>
      {room.may({ type: 'accept', what }) && (
        <div class="row">
          <button
            type="button"
            class="button primary small"
            onClick={() => room.send({ type: 'accept', what })}
          >
            {t('offer.accept')}
          </button>
          <button type="button" class="button small" onClick={() => room.send({ type: 'decline', what })}>
            {t('offer.decline')}
          </button>
        </div>
      )}
    </div>
  );
}
