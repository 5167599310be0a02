import { isRoomEvent } from '@turnhall/shared/protocol/state';
import { recall, remember } from '../../browser/storage.ts';
import type { Room } from '../room.ts';

const ROOMS_KEPT = 50;
const IDS_KEPT = 12;

/** What this browser saw of a room's chance before the start, to hold the server to later. */
export interface Witness {
  room: string;
  /** As it was first seen. */
  commitment: string;
  /** Whether the game had already begun then. */
  isLate?: boolean;
  /** For each player here, the id of their latest accepted sitting, and of any that is still unanswered. */
  sittings: { player: string; id: string }[];
}

function hasTexts<Key extends string>(value: unknown, ...keys: Key[]): value is Record<Key, string> {
  return keys.every((key) => value instanceof Object && typeof Reflect.get(value, key) === 'string');
}

function isWitness(value: unknown): value is Witness {
  return (
    hasTexts(value, 'room', 'commitment') &&
    'sittings' in value &&
    Array.isArray(value.sittings) &&
    value.sittings.every((sitting) => hasTexts(sitting, 'player', 'id'))
  );
}

function recallAll(): Witness[] {
  try {
    const stored: unknown = JSON.parse(recall('fairness') ?? '[]');
    return Array.isArray(stored) ? stored.filter(isWitness) : [];
  } catch {
    return [];
  }
}

function keep(witness: Witness): void {
  const others = recallAll().filter(({ room }) => room !== witness.room);
  remember('fairness', JSON.stringify([...others, witness].slice(-ROOMS_KEPT)));
}

export function recallWitness(room: string): Witness | undefined {
  return recallAll().find((witness) => witness.room === room);
}

export function noteCommitment(room: string, commitment: string, isLate: boolean): void {
  if (!recallWitness(room)) keep({ room, commitment, isLate, sittings: [] });
}

/**
 * Notes a `sit` or `team` before it is sent, since a reload may lose the answer. Call the result with
 * whether it was accepted. A room without chance is not noted.
 */
export function noteSitting(room: string, player: string, id: string): (isAccepted: boolean) => void {
  function revise(change: (sittings: Witness['sittings']) => Witness['sittings']) {
    const witness = recallWitness(room);
    if (witness) keep({ ...witness, sittings: change(witness.sittings).slice(-IDS_KEPT) });
  }
  revise((sittings) => [...sittings, { player, id }]);
  return (isAccepted) =>
    revise((sittings) => {
      const place = sittings.findIndex((sitting) => sitting.id === id);
      return sittings.filter((sitting, index) =>
        isAccepted ? sitting.player !== player || index >= place : index !== place,
      );
    });
}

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
