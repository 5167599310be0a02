import { isDraw } from '../contract/game.ts';
import { placeIn } from '../contract/sides.ts';
import { teamOf } from './seating.ts';
import type { RoomSummary } from './state.ts';

// An ended game as one player's history shows it and finds it.

export interface HistoryFilter {
  game?: string;
  /** What `resultFor` gives, or the id of the team that won. */
  result?: string;
  /** Words that must each be part of someone's name, or of an imported game's event. */
  name?: string;
}

/** The side that they played for, to the end or not. */
export function pastTeamOf({ seats, former }: RoomSummary, player: string): string | undefined {
  return teamOf(seats, player) ?? former?.find((seat) => seat.player?.id === player)?.team;
}

/** `decided` is for a game that they only hosted or imported, and `unseen` for one that they never came to. */
export function resultFor(room: RoomSummary, player: string) {
  const [{ outcome, unseen }, team] = [room, pastTeamOf(room, player)];
  if (outcome?.ranking && team !== undefined && placeIn(outcome, team) > 1) return 'lost';
  if (outcome?.winner === undefined) return outcome && isDraw(outcome) ? 'draw' : 'none';
  if (team === undefined) return 'decided';
  if (unseen?.includes(player)) return 'unseen';
  return outcome.winner === team ? 'won' : 'lost';
}

/** So that `reti` finds Réti. */
const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function fitsFilter(
  room: RoomSummary,
  player: string,
  { game, result, name }: HistoryFilter,
): boolean {
  if (game && room.game !== game) return false;
  if (result && resultFor(room, player) !== result && room.outcome?.winner !== result) return false;
  if (!name) return true;
  const seats = [...Object.values(room.seats), ...(room.former ?? [])];
  const names = fold([room.event, ...seats.map((seat) => seat.player?.name)].join(' '));
  return fold(name)
    .split(/[\s,]+/)
    .every((word) => names.includes(word));
}
