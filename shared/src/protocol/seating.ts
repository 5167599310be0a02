import type { Player, Seats } from './state.ts';

export function seatsOf(seats: Seats, player: string | undefined): string[] {
  return player === undefined ? [] : Object.keys(seats).filter((seat) => seats[seat]?.player?.id === player);
}

export function teamOf(seats: Seats, player: string | undefined): string | undefined {
  if (player === undefined) return undefined;
  for (const id in seats) {
    if (seats[id]?.player?.id === player) return seats[id].team;
  }
  return undefined;
}

/** The seated people, of one team or of all, each once and in the order of their first seats. */
export function peopleOf(seats: Seats, team?: string): Player[] {
  const people = new Map<string, Player>();
  for (const seat of Object.values(seats)) {
    if (seat.player && (team === undefined || seat.team === team)) people.set(seat.player.id, seat.player);
  }
  return [...people.values()];
}

/**
 * The seats as they will be at the start: each empty one goes to whoever in its team holds the fewest.
 * The lobby calls this too, to show beforehand who will get what.
 */
export function dealSeats(seats: Seats): Seats {
  const dealt = { ...seats };
  for (const [id, seat] of Object.entries(seats)) {
    if (seat.player || seat.bot) continue;
    const held = (player: Player) => seatsOf(dealt, player.id).length;
    const [player] = peopleOf(seats, seat.team).sort((a, b) => held(a) - held(b));
    if (player) dealt[id] = { team: seat.team, player };
  }
  return dealt;
}
