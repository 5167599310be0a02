import { mdiClose, mdiFlagOutline } from '@mdi/js';
import { isStoodIn, peopleOf } from '@turnhall/shared/protocol/seating';
import { useState } from 'preact/hooks';
import type { Room } from '../../room/room.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { wordsOf } from '../../words/page-words.ts';

const t = wordsOf('battle');

/** A player's way out of a running battle. A team resigns only when all of its people have. */
export function ResignButton({ room }: { room: Room }) {
  const [isAsking, setAsking] = useState(false);
  const { seats, resigned = [] } = room.state;
  if (!room.may({ type: 'resign' })) return null;
  const team = peopleOf(seats, room.myTeam).filter(({ id }) => id === room.me.id || !isStoodIn(seats, id));
  const names = team.filter(({ id }) => resigned.includes(id)).map(({ name }) => name);
  const isEarly = room.may({ type: 'abort' });

  function resign() {
    setAsking(false);
    void room.send({ type: 'resign' });
  }

  return (
    <>
      {names.length > 0 && <p class="notice">{t('leave.waiting', { names: names.join(', ') })}</p>}
      <button
        type="button"
        class="button"
        disabled={resigned.includes(room.me.id)}
        onClick={() => (isEarly ? room.send({ type: 'abort' }) : setAsking(true))}
      >
        <Icon path={isEarly ? mdiClose : mdiFlagOutline} />
        {t(isEarly ? 'leave.abort' : 'leave.resign')}
      </button>
      {isAsking && (
        <Dialog title={t('leave.title')} onClose={() => setAsking(false)}>
          <p>{t(team.length - names.length > 1 ? 'leave.together' : 'leave.alone')}</p>
          <div class="dialog-actions">
            <button type="button" class="button" onClick={() => setAsking(false)}>
              {t('leave.stay')}
            </button>
            <button type="button" class="button danger" onClick={resign}>
              {t('leave.resign')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
