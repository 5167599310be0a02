import type { IncomingMessage } from 'node:http';
import { type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { CODE_LENGTH, isRoomCode } from '@turnhall/shared/protocol/room-code';
import type { LiveClub } from '../clubs/live-club.ts';
import { claimedAddress, clientAddress } from '../limits/client-address.ts';
import type { Limiter } from '../limits/limiter.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Settings } from '../system/settings.ts';
import type { LiveTournament } from '../tournaments/live-tournament.ts';
import type { Services } from './services.ts';

/** All the visitors that an untrusted proxy names may try this many times one visitor's wrong codes. */
const VISITORS_OF_UNTRUSTED_PROXY = 10;
const MISSES: unknown[] = ['no-room', 'no-club', 'no-tournament'];

export interface Visitor {
  address: string;
  /** Who an untrusted proxy says that it is. */
  claimed?: string;
  player?: string;
}

export function visitorOf(request: IncomingMessage, { trustProxy }: Settings): Visitor {
  return { address: clientAddress(request, trustProxy), claimed: claimedAddress(request, trustProxy) };
}

/**
 * Behind a proxy that is not trusted, one visitor's guesses must not lock out the rest, so each has a count. The
 * name may be made up, which buys some more guesses, but only at codes that are far too long for that to matter.
 */
async function unlessMayGuess(limiter: Limiter, { address, claimed }: Visitor, code: string) {
  if (claimed === undefined || code.length < CODE_LENGTH)
    return limiter.unlessLeft('rateAddressMisses', address);
  return (
    (await limiter.unlessLeft('rateAddressMisses', `${address} ${claimed}`)) ??
    limiter.unlessLeft('rateAddressMisses', address, VISITORS_OF_UNTRUSTED_PROXY)
  );
}

/**
 * Looks up a code for someone who has not joined what it names. An address that has tried too many wrong codes is
 * refused right ones too, or it could go on guessing; its players still get into what `isOwn`.
 */
async function findRateLimited<Result extends object>(
  limiter: Limiter,
  visitor: Visitor,
  code: string,
  isOwn: (player: string) => Promise<unknown>,
  find: () => Promise<Result | Failure>,
): Promise<Result | Failure> {
  const { address, claimed, player } = visitor;
  const blocked = await unlessMayGuess(limiter, visitor, code);
  if (blocked && !(player && isRoomCode(code) && (await isOwn(player)))) return blocked;
  const result = await find();
  if (isFailure(result) && MISSES.includes(result.error.reason)) {
    await limiter.spend('rateAddressMisses', address);
    if (claimed !== undefined) await limiter.spend('rateAddressMisses', `${address} ${claimed}`);
  }
  return result;
}

export function findRoomRateLimited<Result extends object>(
  { rooms, limiter, context }: Services,
  visitor: Visitor,
  code: string,
  task: (room: LiveRoom) => Promise<Result>,
): Promise<Result | Failure> {
  const isOwn = (player: string) => context.store.rooms.isMember(code, player);
  return findRateLimited(limiter, visitor, code, isOwn, () => rooms.use(code, task));
}

export function findClubRateLimited<Result extends object>(
  { clubs, limiter, context }: Services,
  visitor: Visitor,
  code: string,
  task: (club: LiveClub) => Promise<Result>,
): Promise<Result | Failure> {
  const isOwn = (player: string) => context.store.clubs.standingOf(code, player);
  return findRateLimited(limiter, visitor, code, isOwn, () => clubs.use(code, task));
}

export function findTournamentRateLimited<Result extends object>(
  { tournaments, limiter, context }: Services,
  visitor: Visitor,
  code: string,
  task: (tournament: LiveTournament) => Promise<Result>,
): Promise<Result | Failure> {
  const isOwn = async (player: string) =>
    context.store.clubs.standingOf((await tournaments.peek(code))?.club ?? '', player);
  return findRateLimited(limiter, visitor, code, isOwn, () => tournaments.use(code, task));
}
