import type { RoomReason } from './refusals.ts';
import type { Command } from './schemas.ts';
import {
  awaitedSeats,
  botSeatOf,
  fullnessOf,
  holderIdOf,
  isSpare,
  isStoodIn,
  peopleOf,
  reservedFor,
  seatsOf,
  teamOf,
  teamsIn,
} from './seating.ts';
import {
  ABSENCE_MS,
  HOST_ABSENCE_MS,
  isLive,
  type Offer,
  type RoomState,
  type SeatState,
  type Status,
} from './state.ts';

// What someone may do in a room. The server asks this before every command, and the page before it offers a button.

/** The part of a room's state that decides what is allowed. Each viewer sees all that bears on their own commands. */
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
  | 'clocks'
  | 'deadline'
  | 'resigned'
  | 'paused'
  | 'unseen'
  | 'turnedAway'
  | 'club'
  | 'minSeats'
  | 'out'
  | 'eliminated'
>;

type Without<Each, Key extends string> = Each extends unknown ? Omit<Each, Key> : never;

/** A command, less the parts that a game's rules or a limit judge. */
export type Intent = Without<Command, 'action' | 'options' | 'text' | 'level'>;

type Verdict = RoomReason | undefined;

const MOST_BANNED = 100;
/** After this many refusals, a game takes no more latecomers. */
const MOST_TURNED_AWAY = 100;

/** Whether `refusalOf` has nothing against the command. Someone without a token may do nothing. */
export function mayDo(table: Table, player: string | undefined, command: Intent, awayMs = 0): boolean {
  return player !== undefined && refusalOf(table, player, command, awayMs) === undefined;
}

/**
 * Why the room refuses this sender's command, if it does. `awayMs` is the absence that it depends on: the other side's
 * for `claim`, the host's for `start`, and the team-mate's for `cover`. Whether an action is legal is for the game's rules to say.
 */
export function refusalOf(table: Table, by: string, command: Intent, awayMs = 0): Verdict {
  if (table.banned?.includes(by)) return 'banned';
  if (table.status === 'playing' && isOut(table, by) && command.type !== 'chat' && command.type !== 'rename')
    return 'side-out';
  switch (command.type) {
    case 'act':
      return unlessMayAct(table, by, command.seat, command.turn);
    case 'sit':
      return command.switch
        ? unlessMaySwitch(table, by, command.seat)
        : unlessMaySit(table, by, command.seat);
    case 'team':
      return unlessMayJoinTeam(table, by, command.team);
    case 'stand':
      return unlessMayStand(table, by, command.seat) ?? unlessTurn(table, command.turn);
    case 'pass':
      return (
        unlessStatus(table, 'lobby') ??
        unlessAllowed(table.policy.seats === 'open' || table.policy.aborts) ??
        (reservedFor(table.seats, by).length > 0 ? undefined : 'not-your-seat')
      );
    case 'rename':
      // In a club, a seat has the member's name.
      return table.status === 'ended'
        ? 'already-ended'
        : (unlessSeated(table, by) ?? unlessAllowed(!table.club));
    case 'options':
      return unlessMayArrange(table, by);
    case 'bot':
    case 'kick': {
      const seat = seatAt(table, command.seat);
      if (!seat) return 'no-seat';
      const isMeant = command.player === undefined || command.player === holderIdOf(seat);
      return unlessMayArrange(table, by) ?? (isMeant ? undefined : 'seat-changed');
    }
    case 'ban': {
      const isTooMany = new Set([...(table.banned ?? []), command.player]).size > MOST_BANNED;
      return unlessMayArrange(table, by) ?? (command.player === by || isTooMany ? 'cannot-ban' : undefined);
    }
    case 'start':
      return unlessMayStart(table, by, awayMs);
    case 'admit':
      return unlessMayAdmit(table, by, command);
    case 'resign':
      return unlessSeated(table, by) ?? unlessStatus(table, 'playing');
    case 'abort':
      return unlessMayAbort(table, by) ?? unlessTurn(table, command.turn);
    case 'claim':
      return unlessMayClaim(table, by, awayMs);
    case 'cover':
      return unlessMayCover(table, by, command.player ?? by, awayMs);
    case 'offer':
      return unlessOfferAllowed(table, by, command.what) ?? unlessMayOffer(table, by, command.what);
    case 'accept': {
      const isAgreed = command.what === 'rematch' && table.rematch;
      return (
        unlessOfferAllowed(table, by, command.what) ??
        (isAgreed ? undefined : unlessAsked(table, by, command.what)) ??
        unlessTurn(table, command.turn)
      );
    }
    case 'decline':
      if (command.what === 'resignation')
        return unlessVoted(
          table,
          by,
          (id) => id !== by && teamOf(table.seats, id) === teamOf(table.seats, by),
        );
      return unlessOfferAllowed(table, by, command.what) ?? unlessAsked(table, by, command.what);
    case 'withdraw':
      if (command.what === 'resignation') return unlessVoted(table, by, (id) => id === by);
      return (
        unlessSeated(table, by) ??
        (table.offers?.[command.what] === teamOf(table.seats, by) ? undefined : 'no-offer')
      );
    case 'chat':
      return mayWrite(table, teamOf(table.seats, by), command) ? undefined : 'wrong-channel';
  }
}

/** Whether this person's side has left a game of more than two. */
export function isOut(table: Pick<Table, 'out' | 'eliminated' | 'seats'>, player: string): boolean {
  return sidesOut(table).includes(teamOf(table.seats, player) ?? '');
}

export function sidesOut({ out = [], eliminated = [] }: Pick<Table, 'out' | 'eliminated'>): string[] {
  return [...new Set([...out, ...eliminated])];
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

/** A side whose people have never come has not played, whatever its bots have done. */
export function haveAllSidesPlayed(table: Table): boolean {
  const { seats, unseen } = table;
  const isUnseen = (team: string) => {
    const people = peopleOf(seats, team);
    return people.length > 0 && people.every(({ id }) => unseen?.includes(id));
  };
  return haveAllTeamsActed(table) && !(unseen && teamsIn(seats).some(isUnseen));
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

/** For a command that may say which turn it was meant for. */
const unlessTurn = ({ turn }: Table, meant = turn): Verdict => (meant === turn ? undefined : 'stale-turn');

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
  if (table.paused !== undefined && seat.player?.id !== by) return 'paused';
  if (turn !== table.turn) return 'stale-turn';
  return table.toAct.includes(id) ? undefined : 'not-your-turn';
}

function unlessMaySit(table: Table, by: string, id: string): Verdict {
  const seat = seatAt(table, id);
  if (!seat) return 'no-seat';
  if (table.status === 'ended') return 'already-ended';
  const mayAsk = table.status === 'playing' && table.policy.standIns && isSpare(table.seats, id);
  if (seat.player && seat.player.id !== by && !mayAsk) return 'seat-taken';
  const team = teamOf(table.seats, by);
  if (table.status === 'lobby') {
    if (table.paused !== undefined && by !== table.host) return 'host-away';
    if (seat.reserved ? seat.reserved.id !== by : table.policy.seats === 'fixed') return 'seat-reserved';
    return team === undefined || team === seat.team ? undefined : 'other-team';
  }
  if (!table.policy.standIns) return 'already-started';
  if (seat.player?.id === by) return undefined;
  if ((table.playedFor[by] ?? seat.team) !== seat.team) return 'played-for-other-team';
  if (table.policy.seats === 'fixed' && table.playedFor[by] === undefined) return 'seat-reserved';
  const { turnedAway = [] } = table;
  const needsConsent = team === undefined || seat.player !== undefined;
  if (needsConsent && (turnedAway.includes(`${by}:${seat.team}`) || turnedAway.length >= MOST_TURNED_AWAY))
    return 'turned-away';
  const asker = table.requests?.[id]?.player.id ?? by;
  return asker === by || !needsConsent ? undefined : 'seat-asked-for';
}

function unlessMaySwitch(table: Table, by: string, id: string): Verdict {
  const refusal = unlessStatus(table, 'lobby') ?? unlessMaySit(table, by, id);
  return refusal === 'other-team' ? undefined : refusal;
}

function unlessMayJoinTeam(table: Table, by: string, team: string): Verdict {
  if (!Object.values(table.seats).some((seat) => seat.team === team)) return 'no-team';
  const seat = seatOfTeam(table, by, team);
  if (seat !== undefined && (table.status === 'playing' || table.policy.start === 'when-seated'))
    return unlessMaySit(table, by, seat);
  if (table.status !== 'lobby') return unlessStatus(table, 'lobby');
  if (teamOf(table.seats, by) === team) return undefined;
  if (seat === undefined) return 'team-full';
  if (table.paused !== undefined && by !== table.host) return 'host-away';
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

function unlessMayAdmit(
  table: Table,
  by: string,
  { seat: id, yes, player }: Extract<Intent, { type: 'admit' }>,
): Verdict {
  if (table.status !== 'playing') return unlessStatus(table, 'playing');
  const seat = seatAt(table, id);
  const request = seat && table.requests?.[id];
  if (!seat || !request || (player ?? request.player.id) !== request.player.id) return 'no-request';
  if (!yes && request.player.id === by) return undefined;
  if (teamOf(table.seats, request.player.id) === seat.team)
    return seat.player?.id === by ? undefined : 'not-your-say';
  // Someone whom a bot stands in for is back by sending this, and so has a say.
  const people = peopleOf(table.seats, seat.team).map(({ id }) => id);
  return (people.length > 0 ? people : [table.host]).includes(by) ? undefined : 'not-your-say';
}

/** A lobby may be closed by its host or by anyone with a fixed seat, and a player may call a game off until every side has played. */
function unlessMayAbort(table: Table, by: string): Verdict {
  if (table.status === 'lobby') {
    const isExpected = table.policy.seats === 'fixed' && reservedFor(table.seats, by).length > 0;
    return (isExpected ? undefined : unlessHostInLobby(table, by)) ?? unlessAllowed(table.policy.aborts);
  }
  return (
    unlessSeated(table, by) ??
    unlessStatus(table, 'playing') ??
    unlessAllowed(table.policy.aborts) ??
    (haveAllSidesPlayed(table) ? 'too-late-to-abort' : undefined)
  );
}

function unlessMayStart(table: Table, by: string, hostAwayMs: number): Verdict {
  const standsInForHost = hostAwayMs >= HOST_ABSENCE_MS && teamOf(table.seats, by) !== undefined;
  return (
    (standsInForHost ? unlessStatus(table, 'lobby') : unlessHostInLobby(table, by)) ??
    // A room that starts by itself is in its lobby only while someone is missing.
    (table.policy.start === 'by-host' ? undefined : 'empty-team') ??
    (awaitedSeats(table.seats).length > 0 ? 'seats-awaited' : undefined) ??
    (table.minSeats !== undefined && fullnessOf(table) === 0 ? 'too-few-seats' : undefined)
  );
}

function unlessMayClaim(table: Table, by: string, awayMs: number): Verdict {
  const refusal =
    unlessSeated(table, by) ?? unlessAllowed(table.policy.claims) ?? unlessStatus(table, 'playing');
  if (refusal) return refusal;
  if (!isLive(table)) return 'no-claim-in-slow-game';
  if (!haveAllSidesPlayed(table)) return 'too-early-to-claim';
  if (awayMs < ABSENCE_MS) return 'opponent-present';
  const team = teamOf(table.seats, by);
  return table.toAct.some((seat) => table.seats[seat]?.team === team) ? 'claim-on-own-turn' : undefined;
}

function unlessMayCover(table: Table, by: string, player: string, awayMs: number): Verdict {
  const { seats, policy } = table;
  const refusal = unlessSeated(table, by) ?? unlessAllowed(policy.standIns) ?? unlessStatus(table, 'playing');
  if (refusal) return refusal;
  if (teamOf(seats, player) !== teamOf(seats, by)) return 'not-a-team-mate';
  if (isStoodIn(seats, player)) return 'covered-already';
  return player === by || awayMs >= ABSENCE_MS ? undefined : 'team-mate-present';
}

function unlessVoted(table: Table, by: string, isVoter: (id: string) => boolean): Verdict {
  return unlessSeated(table, by) ?? (table.resigned?.some(isVoter) ? undefined : 'no-offer');
}

function unlessAsked(table: Table, by: string, what: Offer): Verdict {
  const offeredBy = table.offers?.[what];
  return offeredBy !== undefined && offeredBy !== offeringTeam(table, by) ? undefined : 'no-offer';
}

/** The checks that an offer and its answers have in common. */
function unlessOfferAllowed(table: Table, by: string, what: Offer): Verdict {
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
  if (what === 'draw' && table.acted.length === 0) return 'too-early-to-draw';
  if (table.declined?.includes(`${what}:${team}`)) return 'offered-already';
  return what === 'takeback' && pliesToUndo(table, team) > (table.undoable ?? 0)
    ? 'nothing-to-take-back'
    : undefined;
}

function mayWrite(
  { status }: Table,
  team: string | undefined,
  line: Extract<Intent, { type: 'chat' }>,
): boolean {
  switch (line.channel) {
    case 'all':
      return team !== undefined || status !== 'playing';
    case 'team':
      return team !== undefined && (line.team ?? team) === team;
    case 'spectators':
      return team === undefined;
  }
}
