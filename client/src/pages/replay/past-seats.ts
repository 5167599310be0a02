import { USUAL_BOT } from '@turnhall/shared/contract/game';
import { isRoomEvent } from '@turnhall/shared/protocol/room-words';
import type { SeatState, Seats, Versioned } from '@turnhall/shared/protocol/state';

/** The seats after version `v`, as far as the final ones and the whole game's events tell. */
export function seatsAt(final: Seats, events: readonly Versioned[], v: number): Seats {
  const happenings = events.filter(isRoomEvent);

  function seatAt(id: string, seat: SeatState): SeatState {
    const { team, player } = seat;
    const next = happenings.find(
      (event) => event.v > v && 'seat' in event && event.type !== 'timeout' && event.seat === id,
    );
    // It was a bot's, at a level that no event tells.
    if (next?.type === 'take-over') return { team };
    if (next?.type === 'give-up') return { team, player: next.player };
    if (!player) return seat;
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
