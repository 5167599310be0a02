import { teamsOf, USUAL_BOT } from '../contract/game.ts';
import type { Player, SeatState, Seats } from './state.ts';

const BOT = 'bot:';

/** A bot sends ordinary commands, as a sender whose id no player can have. */
export const senderFor = (seat: string): string => BOT + seat;

export function botSeatOf(sender: string): string | undefined {
  return sender.startsWith(BOT) ? sender.slice(BOT.length) : undefined;
}

export function teamsIn(seats: Seats): string[] {
  return teamsOf(Object.values(seats));
}

/** The reserved seats that have not been taken yet. */
export function awaitedSeats(seats: Seats): SeatState[] {
  return Object.values(seats).filter(({ reserved, player }) => reserved && !player);
}

export function reservedFor(seats: Seats, player: string | undefined): string[] {
  return player === undefined
    ? []
    : Object.keys(seats).filter((seat) => seats[seat]?.reserved?.id === player);
}

/**
 * Where someone sits in a quick lobby: in their reserved seat, or else in a team that has nobody. The room's code
 * tosses the coin, so that host and guest choose opposite sides even if neither has sat yet.
 */
export function quickSeatFor(
  code: string,
  { seats, host }: { seats: Seats; host: string },
  player: string,
): string | undefined {
  const all = Object.entries(seats);
  const empty = teamsIn(seats).filter(
    (team) => !all.some(([, seat]) => seat.team === team && (seat.player || seat.reserved)),
  );
  const team = empty[(code.charCodeAt(0) + (player === host ? 0 : 1)) % empty.length];
  return reservedFor(seats, player)[0] ?? all.find(([, seat]) => seat.team === team)?.[0];
}

/** The person who has a seat, or for whom it is kept; empty for nobody. */
export function holderIdOf(seat: SeatState | undefined): string {
  return (seat?.player ?? seat?.reserved)?.id ?? '';
}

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

/** The seated person with this id. */
export function personIn(seats: Seats, id: string): Player | undefined {
  return peopleOf(seats).find((each) => each.id === id);
}

/** The person in each seat that the game waits for, unless a bot is playing it. */
export function awaitedPeople({ seats, toAct }: { seats: Seats; toAct: string[] }): Player[] {
  return toAct.flatMap((id) => (seats[id]?.bot ? [] : (seats[id]?.player ?? [])));
}

export function isBetweenPeople(seats: Seats): boolean {
  return teamsIn(seats).every((team) => peopleOf(seats, team).length > 0);
}

/** Whether a bot is playing this person's seats until they come back. */
export function isStoodIn(seats: Seats, player: string): boolean {
  for (const id in seats) {
    if (seats[id]?.bot && seats[id].player?.id === player) return true;
  }
  return false;
}

/** Who had a seat before it was taken over. A stored event may not tell a bot's level. */
export function formerHolderIn({ from, bot }: { from?: Player; bot?: string }, team: string): SeatState {
  return from ? { team, player: from } : { team, bot: bot ?? USUAL_BOT };
}

/** Whether a person has this seat and at least one more, and so could spare it. */
export function isSpare(seats: Seats, id: string): boolean {
  return seatsOf(seats, seats[id]?.player?.id).length > 1;
}

/**
 * Who must agree before the asker gets a seat of a running game: the person who holds it, if any, and for a
 * latecomer also the team's people who are playing, or else the host.
 */
export function decidersOf(
  { seats, host }: { seats: Seats; host: string },
  seat: string,
  asker: string,
): string[] {
  const { team, player } = seats[seat] ?? {};
  const holder = player ? [player.id] : [];
  if (teamOf(seats, asker) === team) return holder;
  const people = peopleOf(seats, team).map(({ id }) => id);
  const present = people.filter((id) => holder.includes(id) || !isStoodIn(seats, id));
  // The host may be an opponent, so has no say over a team whose people are only away.
  return present.length > 0 ? present : people.length > 0 ? people : [host];
}

/**
 * The seats as they will be at the start: each empty one goes to whoever in its team holds the fewest, and
 * in a team with no people, to a bot like its others.
 * The lobby calls this too, to show beforehand who will get what.
 */
export function dealSeats(seats: Seats): Seats {
  const dealt = { ...seats };
  for (const [id, seat] of Object.entries(seats)) {
    if (seat.player || seat.bot) continue;
    const held = (player: Player) => seatsOf(dealt, player.id).length;
    const [player] = peopleOf(seats, seat.team).sort((a, b) => held(a) - held(b));
    const bot = Object.values(seats).find((other) => other.team === seat.team && other.bot)?.bot ?? USUAL_BOT;
    dealt[id] = player ? { team: seat.team, player } : { team: seat.team, bot };
  }
  return dealt;
}

export function filledSeats(seats: Seats): Seats {
  return Object.fromEntries(Object.entries(seats).filter(([, { player, bot }]) => player ?? bot));
}

/** How far a lobby has filled: 1 once every team has someone, or the game has enough, and 2 once every seat has. */
export function fullnessOf({ seats, minSeats }: { seats: Seats; minSeats?: number }): 0 | 1 | 2 {
  const taken = Object.values(filledSeats(seats));
  if (taken.length === Object.keys(seats).length) return 2;
  const teams = minSeats === undefined ? teamsIn(seats).length : Math.min(2, minSeats, teamsIn(seats).length);
  return taken.length >= (minSeats ?? 0) && teamsOf(taken).length >= teams ? 1 : 0;
}

/** Calls a seat by its person's name, or else by its own. A text that is no seat comes back as it is. */
export function namesIn(seats: Seats, seatName: (seat: string) => string): (seat: string) => string {
  return (id) => (Object.hasOwn(seats, id) ? (seats[id]?.player?.name ?? seatName(id)) : id);
}
