import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import type { CheckedRequest, RequestName } from '@turnhall/shared/protocol/schemas';
import type { LiveClub } from '../clubs/live-club.ts';
import type { Limiter } from '../limits/limiter.ts';
import type { PlayerSocket } from '../players/player-sockets.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { LiveTournament } from '../tournaments/live-tournament.ts';

/** Whoever sends requests: a socket, as far as answering them goes. */
export interface Caller extends PlayerSocket {
  readonly address: string;
  /** Who an untrusted proxy says that it is. */
  readonly claimed?: string;
  readonly lagMs: number;
  readonly connected: boolean;
  /** What it has joined, by code. */
  readonly rooms: Map<string, LiveRoom>;
  readonly clubs: Map<string, LiveClub>;
  readonly tournaments: Map<string, LiveTournament>;
}

export type Answering<Body> = Answer<Body> | Promise<Answer<Body>>;

export type Handlers = {
  [Name in RequestName]: (caller: Caller, request: CheckedRequest<Name>) => Answering<Answers[Name]>;
};

export type Joinable = LiveRoom | LiveClub | LiveTournament;

function unlessMayJoin(
  limiter: Limiter,
  { rooms, clubs, tournaments, address }: Caller,
): Failure | undefined {
  return (
    limiter.unlessBelow('maxSocketRooms', rooms.size + clubs.size + tournaments.size) ??
    limiter.unlessBelow('maxAddressJoins', limiter.joinsOf(address)) ??
    limiter.tick('rateAddressWrites', address)
  );
}

export function leave(limiter: Limiter, caller: Caller, joined: Map<string, Joinable>, code: string): void {
  joined.get(code)?.leave(caller);
  if (joined.delete(code)) limiter.countJoin(caller.address, -1);
}

/** Runs `admit` within the limits on joins, and notes what was joined in `joined`. */
export async function join<Live extends Joinable, Body extends object>(
  limiter: Limiter,
  caller: Caller,
  joined: Map<string, Live>,
  code: string,
  live: Live,
  admit: () => Promise<Body | Failure>,
): Promise<Body | Failure> {
  const isNew = !joined.has(code);
  const refusal = isNew ? unlessMayJoin(limiter, caller) : undefined;
  if (refusal) return refusal;
  const note = () => {
    if (!joined.has(code)) limiter.countJoin(caller.address, 1);
    joined.set(code, live);
  };
  // First too, so that joins that are still under way count.
  note();
  const answer = await admit();
  note();
  // The socket may have closed while the join waited its turn.
  if (!caller.connected || (isNew && isFailure(answer) && !live.hasViewer(caller)))
    leave(limiter, caller, joined, code);
  return answer;
}

/** Other people's viewers are not the sender's doing, so only as many copies count as it has sockets. */
export function unlessMayCopy(
  limiter: Limiter,
  { address }: Caller,
  live: Joinable,
  kb: number,
): Failure | undefined {
  const copies = Math.min(live.viewerCount, limiter.socketsOf(address));
  return limiter.tick('rateAddressCopies', address, copies * Math.ceil(kb));
}
