import { USUAL_BOT } from '@turnhall/shared/contract/game';
import { formerHolderIn } from '@turnhall/shared/protocol/seating';
import { isRoomEvent, type SeatState, type Seats, type Versioned } from '@turnhall/shared/protocol/state';

/** The seats after version `v`, as far as the final ones and the whole game's events tell. */
export function seatsAt(final: Seats, events: readonly Versioned[], v: number): Seats {
  const happenings = events.filter(isRoomEvent);

  function seatAt(id: string, seat: SeatState): SeatState {
    const { team } = seat;
    const next = happenings.find(
      (event) => event.v > v && (event.type === 'take-over' || event.type === 'give-up') && event.seat === id,
    );
    const given = next?.type === 'give-up' ? { team, player: next.player } : seat;
    const held = next?.type === 'take-over' ? formerHolderIn(next, team) : given;
    const { player } = held;
    if (!player) return held;
    const absences = happenings.filter(
      (event) =>
        event.v <= v &&
        (event.type === 'stand-in' || event.type === 'return') &&
        event.player.id === player.id,
    );
    return absences.at(-1)?.type === 'stand-in' ? { team, player, bot: USUAL_BOT } : { team, player };
  }

  return Object.fromEntries(Object.entries(final).map(([id, seat]) => [id, seatAt(id, seat)]));
}
