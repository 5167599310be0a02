import { mdiSwordCross } from '@mdi/js';
import { peopleOf, teamsIn } from '@turnhall/shared/protocol/seating';
import { useId } from 'preact/hooks';
import { Icon } from '../../ui/icon.tsx';
import { wordsOf } from '../../words/page-words.ts';
import type { Room } from '../room.ts';

const t = wordsOf('team');

function botsNote({ state: { seats }, words }: Room): string | undefined {
  const [empty, another] = teamsIn(seats).filter((team) => peopleOf(seats, team).length === 0);
  if (empty === undefined) return undefined;
  return another === undefined ? t('start.empty', { team: words.team(empty) }) : t('start.nobody');
}

function readiness({ state: { seats, host }, me }: Room): string {
  if (host === me.id) return t('start.ready');
  const name = peopleOf(seats).find(({ id }) => id === host)?.name;
  return name === undefined ? t('start.waiting-unseated') : t('start.waiting', { name });
}

/** What the start is waiting for, and the host's button. */
export function StartBar({ room }: { room: Room }) {
  const statusId = useId();
  const away = peopleOf(room.state.seats).filter(({ id }) => room.presence?.away[id] !== undefined);
  return (
    <div class="start-bar">
      <p id={statusId} role="status">
        {botsNote(room)} {readiness(room)}{' '}
        {away.length > 0 && t('start.away', { names: away.map(({ name }) => name).join(', ') })}
      </p>
      {room.may({ type: 'start' }) && (
        <button
          type="button"
          class="button gold"
          aria-describedby={statusId}
          onClick={() => room.send({ type: 'start' })}
        >
          <Icon path={mdiSwordCross} />
          {t('start')}
        </button>
      )}
    </div>
  );
}
