import './fairness-warning.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { t } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { noteCommitment, recallWitness } from './fairness-memory.ts';

function doubtOf({ code, state: { fairness }, me, myTeam }: Room) {
  const witness = recallWitness(code);
  if (!witness) return undefined;
  if (witness.commitment !== fairness?.commitment) return 'commitment';
  const mine = witness.sittings.filter(({ player }) => player === me.id);
  if (!myTeam || mine.length === 0) return undefined;
  return mine.some(({ id }) => fairness.ids?.includes(id)) ? undefined : 'id';
}

/** Notes a room's commitment, and from the start on says so if the server has not kept to it. */
export function FairnessWarning({ room }: { room: Room }) {
  const { fairness, view } = room.state;
  const hasStarted = view !== undefined;
  useLayoutEffect(() => {
    if (fairness) noteCommitment(room.code, fairness.commitment);
  }, [room.code, fairness?.commitment]);
  const doubt = useMemo(() => (hasStarted ? doubtOf(room) : undefined), [hasStarted, fairness]);
  if (!doubt) return null;
  return (
    <div class="fairness-warning notice" role="alert">
      <p>
        <strong>{t('fairness.warning')}</strong> {t(`fairness.${doubt}`)}
      </p>
    </div>
  );
}
