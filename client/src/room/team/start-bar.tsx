import { mdiSwordCross } from '@mdi/js';
import { awaitedSeats, fullnessOf, peopleOf, teamsIn } from '@turnhall/shared/protocol/seating';
import { HOST_ABSENCE_MS } from '@turnhall/shared/protocol/state';
import { useId } from 'preact/hooks';
import { Icon } from '../../ui/icon.tsx';
import { useArming } from '../../ui/presses.ts';
import { wordsOf } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { toSeconds, useAbsence, useTimeLeft } from '../time/clock-text.ts';

const t = wordsOf('team');

function botsNote({ state: { seats, minSeats }, words }: Room): string | undefined {
  if (minSeats !== undefined) return undefined;
  const [empty, another] = teamsIn(seats).filter((team) => peopleOf(seats, team).length === 0);
  if (empty === undefined) return undefined;
  if (another === undefined) return t('start.empty', { team: words.team(empty) });
  return t(teamsIn(seats).length > 2 ? 'start.empties' : 'start.nobody');
}

function readiness({ state, me }: Room): string {
  const { seats, host, minSeats } = state;
  if (minSeats !== undefined && fullnessOf(state) === 0) return t('start.too-few', { least: minSeats });
  if (host === me.id) return t('start.ready');
  const name = peopleOf(seats).find(({ id }) => id === host)?.name;
  return name === undefined ? t('start.waiting-unseated') : t('start.waiting', { name });
}

/** What the start is waiting for, and the host's button. */
export function StartBar({ room }: { room: Room }) {
  const statusId = useId();
  const away = peopleOf(room.state.seats).filter(({ id }) => room.presence?.away[id] !== undefined);
  const { seats, deadline, host } = room.state;
  const kept = [...new Set(awaitedSeats(seats).map(({ reserved }) => reserved?.name))];
  const keptMs = useTimeLeft(room, deadline?.at);
  const hostAway = room.presence?.hostAway;
  const isHostAway = useAbsence(room, hostAway) !== undefined;
  const isHostGone = useTimeLeft(room, hostAway && hostAway + HOST_ABSENCE_MS) === 0;
  const mayStart = room.may({ type: 'start' }, isHostGone ? HOST_ABSENCE_MS : 0);
  // A start must be meant for the line-up that it starts.
  const arming = useArming(JSON.stringify(seats));
  return (
    <div class="start-bar" data-arming={arming}>
      <p id={statusId} role="status">
        {kept.length === 0 &&
          `${botsNote(room) ?? ''} ${isHostAway ? t('start.host-away') : readiness(room)}`}{' '}
        {away.length > 0 && t('start.away', { names: away.map(({ name }) => name).join(', ') })}
      </p>
      {keptMs !== undefined && kept.length > 0 && (
        <p>{t('start.kept', { names: kept.join(', '), seconds: toSeconds(keptMs) })}</p>
      )}
      {(mayStart || host === room.me.id) && (
        <button
          type="button"
          class="button gold"
          disabled={!mayStart}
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
