import './fairness-warning.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { partText } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import { noteCommitment, ownIdOf, recallWitness } from './fairness-memory.ts';

function doubtOf(room: Room) {
  const { fairness } = room.state;
  const witness = recallWitness(room.code);
  if (!witness) return undefined;
  if (witness.commitment !== fairness?.commitment) return 'commitment';
  const id = ownIdOf(room, witness);
  return id === undefined || fairness.ids?.includes(id) ? undefined : 'id';
}

/** Notes a room's commitment, and from the start on says so if the server has not kept to it. */
export function FairnessWarning({ room }: { room: Room }) {
  const { fairness, view, status } = room.state;
  const hasStarted = view !== undefined;
  useLayoutEffect(() => {
    // One that is first seen beside its seed is evidence of nothing.
    if (fairness && status !== 'ended') noteCommitment(room.code, fairness.commitment, hasStarted);
  }, [room.code, fairness?.commitment]);
  const doubt = useMemo(() => (hasStarted ? doubtOf(room) : undefined), [hasStarted, fairness]);
  if (!doubt) return null;
  return (
    <div class="fairness-warning notice" role="alert">
      <p>
        <strong>{partText('fairness.warning')}</strong> {partText(`fairness.${doubt}`)}
      </p>
    </div>
  );
}
