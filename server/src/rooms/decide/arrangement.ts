import { type Game, isDraw, type Outcome } from '@turnhall/shared/contract/game';
import { botSeatOf, seatsOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { Policy, Reservation } from '@turnhall/shared/protocol/state';
import { replay } from './decide.ts';
import type { Change, GameResult, PlayerInput } from './input.ts';
import { reserve } from './lobby.ts';
import { changeSeats, defaultPolicy, type Opening, openRoom, type Room } from './room.ts';

// Games that the server arranges, and what it learns from their endings.

/** Long enough to read the last game's result and follow, and short enough for the host to wait out. */
const REMATCH_SEAT_MS = 60_000;

export interface Arrangement
  extends Pick<
    Room,
    'options' | 'listed' | 'quick' | 'banned' | 'arrangedBy' | 'club' | 'tournament' | 'challenger'
  > {
  /** Without one, nobody has a host's rights. */
  host?: string;
  /** What differs from the game's usual policy. */
  policy?: Partial<Policy>;
  /** By seat. One person's seats must all be of one team. */
  reserved?: Record<string, Reservation>;
  /** The time by which those people must sit. */
  sitBy?: number;
  /** The level for each seat that a bot plays. */
  bots?: Record<string, string>;
  /** Commands that seat people at once, for those who have just shown that they are there. */
  sittings?: PlayerInput[];
}

function policyFor(game: Game, wanted: Partial<Policy> | undefined, host: string): Policy {
  const policy = { ...defaultPolicy(game), ...wanted };
  if (!host) policy.host = 'none';
  // With no host nobody could start it, and a host must not start without a fixed seat's person.
  if (!host || policy.seats === 'fixed') policy.start = 'when-seated';
  return policy;
}

/** The room that an arrangement opens, and the versions that its sittings have made. */
export function openArranged(
  game: Game,
  { host = '', reserved = {}, bots = {}, sitBy, sittings = [], policy, ...rest }: Arrangement,
  fresh: Pick<Opening, 'code' | 'seed' | 'at'>,
): { room: Room; versions: [PlayerInput, Change][] } {
  const empty: Room = {
    ...openRoom(game, { ...fresh, options: rest.options, listed: rest.listed, host }),
    ...rest,
    policy: policyFor(game, policy, host),
  };
  const withBots = changeSeats(empty, Object.keys(bots), ({ team }, id) => ({ team, bot: bots[id] }));
  let room = reserve(withBots, reserved, sitBy ?? fresh.at);
  if (room.policy.seats === 'fixed' && game.minSeats !== undefined) {
    const expected = Object.entries(room.seats).filter(([, seat]) => seat.reserved ?? seat.bot);
    room = { ...room, seats: Object.fromEntries(expected) };
  }
  const versions = sittings.map((input): [PlayerInput, Change] => {
    const change = replay(game, room, input);
    room = change.room;
    return [input, change];
  });
  return { room, versions };
}

/** The seats that a person took by their own command. Those that the start dealt them stay free in a rematch. */
function isChosen({ seats, dealt }: Room, id: string, player: string): boolean {
  const held = seatsOf(seats, player);
  const chosen = held.filter((seat) => dealt?.[seat] !== player);
  return chosen.length > 0 ? chosen.includes(id) : id === held[0];
}

/**
 * An `agreed` rematch swaps the sides and seats both people, whose offer and acceptance show that they are there.
 * An `open` one is a lobby that keeps each person's seats for a while, so that its seed is committed to before anyone sits.
 */
export function arrangeRematch(ended: Room, cause: PlayerInput): Arrangement {
  const isAgreed = ended.policy.rematch === 'agreed';
  const ids = Object.keys(ended.seats);
  const formerIds = isAgreed ? ids.toReversed() : ids;
  const reserved: Record<string, Reservation> = {};
  const bots: Record<string, string> = {};
  for (const [index, id] of ids.entries()) {
    const former = formerIds[index] ?? id;
    const { player, bot, reserved: earlier } = ended.seats[former] ?? {};
    if (player && isChosen(ended, former, player.id)) reserved[id] = { ...earlier, ...player };
    else if (!player && bot) bots[id] = bot;
  }
  const sitting = ([seat, { id, name }]: [string, Reservation]): PlayerInput => ({
    at: cause.at,
    by: id,
    id: `rematch:${cause.id}`,
    command: { type: 'sit', seat },
    facts: { name, absent: cause.facts?.absent },
  });
  const { options, listed, banned, policy, code } = ended;
  return {
    options,
    listed,
    banned,
    policy,
    arrangedBy: { kind: 'room', code },
    // A bot that accepts a rematch does not become its host.
    host: policy.host === 'none' || botSeatOf(cause.by) !== undefined ? ended.host : cause.by,
    reserved,
    sitBy: cause.at + REMATCH_SEAT_MS,
    bots,
    sittings: isAgreed ? Object.entries(reserved).map(sitting) : [],
  };
}

export function resultOf(room: Room, outcome: Outcome): GameResult {
  const seats = Object.entries(room.seats).map(([id, { team, player, reserved, bot }]) => [
    id,
    {
      team,
      player: (player ?? reserved)?.id,
      member: reserved?.member,
      name: reserved?.name,
      bot: player ? undefined : bot,
    },
  ]);
  const played = room.play !== undefined;
  const isDecided = outcome.reason !== 'forfeit' && (outcome.winner !== undefined || isDraw(outcome));
  const hasBot = [...Object.values(room.seats), ...(room.former ?? [])].some(({ bot }) => bot);
  // Nobody's rating falls by a game that they never saw.
  const wasMissed = room.unseen?.some((id) => teamOf(room.seats, id) !== outcome.winner);
  return {
    room: room.code,
    game: room.game,
    outcome,
    played,
    rated: room.policy.rated && played && isDecided && !hasBot && !room.botMoved && !wasMissed,
    seats: Object.fromEntries(seats),
  };
}
