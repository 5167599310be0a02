import { peopleOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS } from '@turnhall/shared/protocol/state';
import { t } from '../../words/page-words.ts';
import { OpenOffer } from '../open-offer.tsx';
import type { Room } from '../room.ts';
import { useTimeLeft } from '../time/clock-text.ts';

/** An absence shorter than this is a reload, and not worth a notice. */
const RELOAD_MS = 5000;
/** A first move's deadline is mentioned only once it is this near. */
const FIRST_MOVE_WARNING_MS = 30_000;

const toSeconds = (ms: number) => Math.ceil(ms / 1000);

function FirstMove({ room }: { room: Room }) {
  const { deadline } = room.state;
  const left = useTimeLeft(room, deadline?.kind === 'first-move' ? deadline.at : undefined);
  if (left === undefined || left > FIRST_MOVE_WARNING_MS) return null;
  return <p class="notice">{t('duel.first-move', { seconds: toSeconds(left) })}</p>;
}

function Absence({ room }: { room: Room }) {
  const opponent = peopleOf(room.state.seats).find((player) => player.id !== room.me.id);
  const since = opponent && room.presence?.away[opponent.id];
  const left = useTimeLeft(room, since === undefined ? undefined : since + ABSENCE_MS);
  if (left === undefined || left > ABSENCE_MS - RELOAD_MS) return null;
  return (
    <div class="notice">
      <p>{left > 0 ? t('duel.away', { seconds: toSeconds(left) }) : t('duel.gone')}</p>
      {left === 0 && (
        <button type="button" class="button primary small" onClick={() => room.send({ type: 'claim' })}>
          {t('duel.claim')}
        </button>
      )}
    </div>
  );
}

/** Whatever in a running duel is waiting for an answer or running out. */
export function DuelNotices({ room }: { room: Room }) {
  if (room.state.status !== 'playing') return null;
  return (
    <>
      <OpenOffer room={room} what="draw" />
      <OpenOffer room={room} what="takeback" />
      <FirstMove room={room} />
      {room.may({ type: 'claim' }, ABSENCE_MS) && <Absence room={room} />}
    </>
  );
}
