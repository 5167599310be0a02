export const ERROR_CODES = [
  'bad-request',
  'unauthorized',
  'forbidden',
  'not-found',
  'seat-taken',
  'wrong-status',
  'not-your-turn',
  'stale-turn',
  'illegal-action',
  'rate-limited',
  'too-large',
  'unavailable',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface ApiError {
  code: ErrorCode;
  /** English, for programmers. A page words `reason` (or else `code`) in its reader's language. */
  message: string;
  reason?: string;
  retryAfterMs?: number;
  /** The most characters that a text which was too long may have. */
  limit?: number;
}

export interface Failure {
  ok: false;
  error: ApiError;
}

export type Answer<Body> = ({ ok: true } & Body) | Failure;

/** Every refusal that is the room's own and not a game's. These speak to programmers; the catalogues, to players. */
const ROOM_REFUSALS = {
  'no-token': ['unauthorized', 'This needs a player’s token; without one you can only watch.'],
  'bad-token': ['unauthorized', 'This token belongs to no player.'],
  'no-room': ['not-found', 'There is no room with this code.'],
  'no-seat': ['bad-request', 'This game has no such seat.'],
  'no-team': ['bad-request', 'This game has no such team.'],
  'seat-taken': ['seat-taken', 'Someone else has that seat.'],
  'seat-reserved': ['seat-taken', 'That seat is reserved for someone else.'],
  'team-full': ['seat-taken', 'That team has no free seat.'],
  'other-team': ['forbidden', 'All your seats must be of one team; stand up first.'],
  'not-seated': ['forbidden', 'Only a seated player can do that.'],
  'not-your-seat': ['forbidden', 'That seat is not yours.'],
  'not-host': ['forbidden', 'Only the host can do that.'],
  'empty-team': ['wrong-status', 'Each side needs a player or a bot.'],
  'too-few-seats': ['wrong-status', 'Too few seats or sides are filled for this game to start.'],
  'side-out': ['wrong-status', 'Your side is out of this game.'],
  'not-started': ['wrong-status', 'The game has not started.'],
  'already-started': ['wrong-status', 'The game has already started.'],
  'already-ended': ['wrong-status', 'The game has ended.'],
  'not-ended': ['wrong-status', 'The game has not ended.'],
  'not-your-turn': ['not-your-turn', 'It is not that seat’s turn.'],
  'stale-turn': ['stale-turn', 'The game has moved on since that turn.'],
  'not-in-this-game': ['forbidden', 'This room’s policy does not allow that.'],
  'no-offer': ['wrong-status', 'The other side has made no such offer.'],
  'offered-already': [
    'wrong-status',
    'That offer was declined, or withdrawn twice; it can be made again after the next move.',
  ],
  'nothing-to-take-back': ['wrong-status', 'You have no move to take back.'],
  'too-late-to-abort': ['wrong-status', 'Both sides have moved, so the game can no longer be aborted.'],
  'opponent-present': ['forbidden', 'Your opponent has not been away for 60 seconds.'],
  'no-claim-in-slow-game': ['forbidden', 'A game without a clock cannot be claimed.'],
  'too-early-to-claim': ['wrong-status', 'A game cannot be claimed until both sides have moved.'],
  'claim-on-own-turn': ['wrong-status', 'A game can be claimed only on the absent player’s turn.'],
  'too-early-to-draw': ['wrong-status', 'A draw cannot be agreed before the first move.'],
  'not-a-team-mate': ['forbidden', 'You can ask for a stand-in only for yourself or a team-mate.'],
  'team-mate-present': ['forbidden', 'Your team-mate has not been away for 60 seconds.'],
  'covered-already': ['wrong-status', 'A bot is standing in for that player already.'],
  paused: ['wrong-status', 'The game is paused until a player is back.'],
  'host-away': ['wrong-status', 'The player who opened this quick game has left.'],
  'seats-awaited': ['wrong-status', 'A seat is still reserved for someone; wait, or free it.'],
  'seat-changed': ['wrong-status', 'That seat has changed hands meanwhile.'],
  'played-for-other-team': ['wrong-status', 'You have played for another team in this game.'],
  'turned-away': ['forbidden', 'That team has already refused you.'],
  'seat-asked-for': ['seat-taken', 'Someone else has already asked for that seat.'],
  'no-request': ['wrong-status', 'Nobody is asking for that seat.'],
  'not-your-say': ['forbidden', 'That is for the team’s own people to decide.'],
  banned: ['forbidden', 'The host has removed you from this room.'],
  'cannot-ban': ['forbidden', 'The host cannot be removed, nor more than 100 people.'],
  'bad-transfer': ['not-found', 'This transfer link has been used, or has expired.'],
  'bad-key': ['unauthorized', 'This recovery key belongs to no player. A newer one may have ended it.'],
  'no-cookie': ['unauthorized', 'This needs a recovery key, or the cookie of a device that is signed in.'],
  'other-site': ['forbidden', 'Only this server’s own page may use its cookie.'],
  'no-device': ['not-found', 'This player has no such device.'],
  'push-service': [
    'bad-request',
    'endpoint: must be HTTPS, to a browser’s push service or one of PUSH_HOSTS',
  ],
  'player-deleted': ['wrong-status', 'That player has been deleted.'],
  'no-club': ['not-found', 'There is no club with this code.'],
  'no-member': ['not-found', 'This club has no such member.'],
  'no-table': ['not-found', 'That is not an open table of this club.'],
  'not-member': ['forbidden', 'Only a member of the club can do that.'],
  'not-organiser': ['forbidden', 'Only an organiser of the club can do that.'],
  'last-organiser': ['forbidden', 'A club must keep an organiser; make someone else one first.'],
  'club-locked': ['forbidden', 'This club is locked, so entering it needs a card.'],
  'bad-card': ['forbidden', 'This card is not one of this club’s, or a newer one has ended it.'],
  'too-few-free': ['wrong-status', 'Fewer of those members are free than one game needs.'],
  'no-tournament': ['not-found', 'There is no tournament with this code.'],
  'no-such-game': ['not-found', 'That room is not a game of this tournament.'],
  'tournament-started': ['wrong-status', 'The tournament has already started.'],
  'tournament-over': ['wrong-status', 'The tournament has ended, or is waiting only for its last games.'],
  'round-unfinished': [
    'wrong-status',
    'No round is due: one is not over, or the format has no rounds to start.',
  ],
  'draw-made': ['wrong-status', 'The draw has been made, and it has no place for a late entrant.'],
  silenced: ['forbidden', 'An organiser has silenced you in this club.'],
  'chat-off': ['forbidden', 'An organiser has switched chat off in this club.'],
  'room-stopped': [
    'unavailable',
    'This room has stopped, because its rules failed or its stored data is damaged.',
  ],
  'server-fault': ['unavailable', 'A fault in the server stopped this request; its log has the cause.'],
  'chat-closed': [
    'forbidden',
    'The game has ended, and its chat is for those who were in the room during it.',
  ],
  'too-many-versions': [
    'wrong-status',
    'This room has changed too often; it now takes only moves and endings.',
  ],
  'wrong-channel': ['forbidden', 'You cannot write to that channel.'],
} as const satisfies Record<string, readonly [ErrorCode, string]>;

export type RoomReason = keyof typeof ROOM_REFUSALS;

export function fail(code: ErrorCode, message: string, reason?: string): Failure {
  return { ok: false, error: reason === undefined ? { code, message } : { code, message, reason } };
}

export function refuse(reason: RoomReason): Failure {
  const [code, message] = ROOM_REFUSALS[reason];
  return fail(code, message, reason);
}

export function isFailure(result: object): result is Failure {
  return 'error' in result;
}
