import type { RoomReason } from './errors.ts';
import type { Command } from './schemas.ts';
import { botSeatOf, peopleOf, seatsOf, teamOf } from './seating.ts';
import {
  ABSENCE_MS,
  type Channel,
  type Offer,
  type RoomState,
  type SeatState,
  type Status,
} from './state.ts';

// What someone may do in a room. The server asks this before every command, and the page before it offers a button.

/** The part of a room's state that decides what is allowed. Every viewer sees all of it. */
export type Table = Pick<
  RoomState,
  | 'policy'
  | 'status'
  | 'host'
  | 'seats'
  | 'turn'
  | 'toAct'
  | 'acted'
  | 'undoable'
  | 'offers'
  | 'declined'
  | 'playedFor'
  | 'requests'
  | 'banned'
  | 'rematch'
>;

type Without<Each, Key extends string> = Each extends unknown ? Omit<Each, Key> : never;

/** A command, less the parts that a game's rules or a limit judge. */
export type Intent = Without<Command, 'action' | 'options' | 'text' | 'level'>;

type Verdict = RoomReason | undefined;

const MOST_BANNED = 100;

/** Whether `refusalOf` has nothing against the command. Someone without a token may do nothing. */
export function mayDo(table: Table, player: string | undefined, command: Intent, awayMs = 0): boolean {
  return player !== undefined && refusalOf(table, player, command, awayMs) === undefined;
}

/**
 * Why the room refuses this sender's command, if it does. `awayMs` is how long the whole other side has been away.
 * Whether an action is legal is for the game's rules to say.
 */
export function refusalOf(table: Table, by: string, command: Intent, awayMs = 0): Verdict {
  if (table.banned?.includes(by)) return 'banned';
  switch (command.type) {
    case 'act':
      return unlessMayAct(table, by, command.seat, command.turn);
    case 'sit':
      return unlessMaySit(table, by, command.seat);
    case 'team':
      return unlessMayJoinTeam(table, by, command.team);
    case 'stand':
      return unlessMayStand(table, by, command.seat);
    case 'rename':
      return table.status === 'ended' ? 'already-ended' : unlessSeated(table, by);
    case 'options':
      return unlessMayArrange(table, by);
    case 'bot':
    case 'kick':
      return seatAt(table, command.seat) ? unlessMayArrange(table, by) : 'no-seat';
    case 'ban': {
      const isTooMany = new Set([...(table.banned ?? []), command.player]).size > MOST_BANNED;
      return unlessMayArrange(table, by) ?? (command.player === by || isTooMany ? 'cannot-ban' : undefined);
    }
    case 'start':
      // A room that starts by itself is in its lobby only while someone is missing.
      return unlessHostInLobby(table, by) ?? (table.policy.start === 'by-host' ? undefined : 'empty-team');
    case 'admit':
      return unlessMayAdmit(table, by, command.seat, command.yes);
    case 'resign':
      return unlessSeated(table, by) ?? unlessStatus(table, 'playing');
    case 'abort':
      return unlessMayAbort(table, by);
    case 'claim':
      return (
        unlessSeated(table, by) ??
        unlessAllowed(table.policy.claims) ??
        unlessStatus(table, 'playing') ??
        (awayMs < ABSENCE_MS ? 'opponent-present' : undefined)
      );
    case 'offer':
      return unlessMayBargain(table, by, command.what) ?? unlessMayOffer(table, by, command.what);
    case 'accept':
    case 'decline': {
      const isAgreed = command.type === 'accept' && command.what === 'rematch' && table.rematch;
      const offeredBy = table.offers?.[command.what];
      const isAsked = offeredBy !== undefined && offeredBy !== offeringTeam(table, by);
      return unlessMayBargain(table, by, command.what) ?? (isAgreed || isAsked ? undefined : 'no-offer');
    }
    case 'chat':
      return mayWrite(table, teamOf(table.seats, by), command.channel) ? undefined : 'wrong-channel';
  }
}

/** The seat that `team` takes for this sender, or during a game asks for. */
export function seatOfTeam(table: Table, by: string, team: string): string | undefined {
  const { seats, policy, requests } = table;
  const ids = Object.keys(seats).filter((id) => seats[id]?.team === team);
  const empty = ids.filter((id) => !seats[id]?.player);
  if (table.status === 'playing' && policy.standIns)
    return empty.find((id) => (requests?.[id]?.player.id ?? by) === by);
  const reserved = ids.find((id) => seats[id]?.reserved?.id === by);
  if (policy.start === 'when-seated') return reserved ?? ids[0];
  const free = empty.filter((id) => !seats[id]?.reserved);
  return reserved ?? free.find((id) => !seats[id]?.bot) ?? free[0];
}

/** The team for which a person or a bot makes and answers offers. */
export function offeringTeam({ seats }: Table, by: string): string | undefined {
  return teamOf(seats, by) ?? seats[botSeatOf(by) ?? '']?.team;
}

/** Enough to undo the team's latest move: the reply too, if it has come. */
export function pliesToUndo({ toAct, seats }: Table, team: string | undefined): number {
  return toAct.some((seat) => seats[seat]?.team === team) ? 2 : 1;
}

export function haveAllTeamsActed({ seats, acted }: Table): boolean {
  for (const id in seats) if (!acted.includes(seats[id]?.team ?? '')) return false;
  return true;
}

/** A seat's name comes from a client, and may be `constructor`. */
function seatAt({ seats }: Table, id: string): SeatState | undefined {
  return Object.hasOwn(seats, id) ? seats[id] : undefined;
}

function unlessStatus({ status }: Table, wanted: Status): Verdict {
  if (status === wanted) return undefined;
  if (wanted === 'ended') return 'not-ended';
  if (status === 'ended') return 'already-ended';
  return wanted === 'lobby' ? 'already-started' : 'not-started';
}

const unlessAllowed = (isAllowed: boolean): Verdict => (isAllowed ? undefined : 'not-in-this-game');

const unlessSeated = ({ seats }: Table, by: string): Verdict =>
  teamOf(seats, by) === undefined ? 'not-seated' : undefined;

const unlessHostInLobby = (table: Table, by: string): Verdict =>
  table.host === by ? unlessStatus(table, 'lobby') : 'not-host';

/** For the host's commands that change who plays, or what. */
const unlessMayArrange = (table: Table, by: string): Verdict =>
  unlessHostInLobby(table, by) ?? unlessAllowed(table.policy.seats === 'open');

function unlessMayAct(table: Table, by: string, id: string, turn: number): Verdict {
  if (table.status !== 'playing') return unlessStatus(table, 'playing');
  const seat = seatAt(table, id);
  if (!seat) return 'no-seat';
  if (seat.player?.id !== by && !(seat.bot && botSeatOf(by) === id)) return 'not-your-seat';
  if (turn !== table.turn) return 'stale-turn';
  return table.toAct.includes(id) ? undefined : 'not-your-turn';
}

function unlessMaySit(table: Table, by: string, id: string): Verdict {
  const seat = seatAt(table, id);
  if (!seat) return 'no-seat';
  if (table.status === 'ended') return 'already-ended';
  if (seat.player && seat.player.id !== by) return 'seat-taken';
  const team = teamOf(table.seats, by);
  if (table.status === 'lobby') {
    if (seat.reserved ? seat.reserved.id !== by : table.policy.seats === 'fixed') return 'seat-reserved';
    return team === undefined || team === seat.team ? undefined : 'other-team';
  }
  if (!table.policy.standIns) return 'already-started';
  if (seat.player) return undefined;
  if ((table.playedFor[by] ?? seat.team) !== seat.team) return 'already-started';
  if (table.policy.seats === 'fixed' && table.playedFor[by] === undefined) return 'seat-reserved';
  const asker = table.requests?.[id]?.player.id ?? by;
  return asker === by || team === seat.team ? undefined : 'seat-asked-for';
}

function unlessMayJoinTeam(table: Table, by: string, team: string): Verdict {
  if (!Object.values(table.seats).some((seat) => seat.team === team)) return 'no-team';
  const seat = seatOfTeam(table, by, team);
  if (seat !== undefined && (table.status === 'playing' || table.policy.start === 'when-seated'))
    return unlessMaySit(table, by, seat);
  if (table.status !== 'lobby') return unlessStatus(table, 'lobby');
  if (teamOf(table.seats, by) === team) return undefined;
  if (seat === undefined) return 'team-full';
  return table.policy.seats === 'fixed' ? unlessMaySit(table, by, seat) : undefined;
}

function unlessMayStand(table: Table, by: string, id: string | undefined): Verdict {
  const leavesToBot = table.status === 'playing' && table.policy.standIns;
  if (!leavesToBot && table.status !== 'lobby') return unlessStatus(table, 'lobby');
  if (id !== undefined && !seatAt(table, id)) return 'no-seat';
  const held = seatsOf(table.seats, by);
  if (held.length === 0) return 'not-seated';
  return id === undefined || held.includes(id) ? undefined : 'not-your-seat';
}

function unlessMayAdmit(table: Table, by: string, id: string, yes: boolean): Verdict {
  if (table.status !== 'playing') return unlessStatus(table, 'playing');
  const seat = seatAt(table, id);
  const request = seat && table.requests?.[id];
  if (!seat || !request) return 'no-request';
  if (!yes && request.player.id === by) return undefined;
  // Someone whom a bot stands in for is back by sending this, and so has a say.
  const people = peopleOf(table.seats, seat.team).map(({ id }) => id);
  return (people.length > 0 ? people : [table.host]).includes(by) ? undefined : 'not-your-say';
}

/** The host may close a lobby, and a player may call a game off until every team has acted. */
function unlessMayAbort(table: Table, by: string): Verdict {
  if (table.status === 'lobby') return unlessHostInLobby(table, by) ?? unlessAllowed(table.policy.aborts);
  return (
    unlessSeated(table, by) ??
    unlessStatus(table, 'playing') ??
    unlessAllowed(table.policy.aborts) ??
    (haveAllTeamsActed(table) ? 'too-late-to-abort' : undefined)
  );
}

/** What an offer and its answers have in common. */
function unlessMayBargain(table: Table, by: string, what: Offer): Verdict {
  const { draws, takebacks, rematch } = table.policy;
  if (offeringTeam(table, by) === undefined) return 'not-seated';
  return (
    unlessAllowed({ draw: draws, takeback: takebacks, rematch: rematch !== 'none' }[what]) ??
    (table.turn === 0 ? 'not-started' : unlessStatus(table, what === 'rematch' ? 'ended' : 'playing'))
  );
}

function unlessMayOffer(table: Table, by: string, what: Offer): Verdict {
  const team = offeringTeam(table, by);
  const offeredBy = table.offers?.[what];
  // Two takeback offers ask for different things, so only the others can answer each other.
  if (offeredBy === team || (offeredBy !== undefined && what !== 'takeback')) return undefined;
  if (table.declined?.includes(`${what}:${team}`)) return 'offered-already';
  return what === 'takeback' && pliesToUndo(table, team) > (table.undoable ?? 0)
    ? 'nothing-to-take-back'
    : undefined;
}

function mayWrite({ status }: Table, team: string | undefined, channel: Channel): boolean {
  switch (channel) {
    case 'all':
      return team !== undefined || status !== 'playing';
    case 'team':
      return team !== undefined;
    case 'spectators':
      return team === undefined;
  }
}
