import { isRoomEvent } from '@turnhall/shared/protocol/room-words';
import type { Room } from '../room.ts';
import type { Witness } from './fairness-memory.ts';

/** The id that this player is owed in the key to the draws. A latecomer, who sat after it was made, has none. */
export function ownIdOf({ state, events, me, mySeats }: Room, witness: Witness): string | undefined {
  const takenLate = events
    .filter(isRoomEvent)
    .flatMap((event) => (event.type === 'take-over' ? event.seat : []));
  if (mySeats.every((seat) => takenLate.includes(seat))) return undefined;
  const ids = witness.sittings.filter(({ player }) => player === me.id).map(({ id }) => id);
  // Of several whose answers were lost, any may have been the last to be accepted.
  return ids.find((id) => state.fairness?.ids?.includes(id)) ?? ids.at(-1);
}
