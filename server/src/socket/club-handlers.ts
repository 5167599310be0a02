import { placeOf } from '@turnhall/shared/protocol/club';
import { type Answer, type Failure, isFailure, refuse } from '@turnhall/shared/protocol/errors';
import type { CheckedRequest, RequestName } from '@turnhall/shared/protocol/schemas';
import type { LiveClub } from '../clubs/live-club.ts';
import { findClubRateLimited } from '../requests/find-by-code.ts';
import type { Services } from '../requests/services.ts';
import { type Caller, type Handlers, join, leave, unlessMayCopy } from './caller.ts';

/** Sending this many members or tables costs about as much as a version of a room does. */
const PARTS_A_VERSION = 2;

export function clubHandlers(services: Services): Pick<Handlers, RequestName & `club:${string}`> {
  const { clubs, limiter } = services;

  async function use<Body extends object>(
    caller: Caller,
    code: string,
    task: (club: LiveClub) => Promise<Body | Failure>,
  ): Promise<Answer<Body>> {
    const body = await (caller.clubs.has(code)
      ? clubs.use(code, task)
      : findClubRateLimited(services, caller, code, task));
    return isFailure(body) ? body : { ok: true, ...body };
  }

  function command(caller: Caller, player: string, club: LiveClub, request: CheckedRequest<'club:command'>) {
    const { address } = caller;
    const { type } = request.command;

    /** A member's every change goes to the whole club, so it is paced as opening a room is. An organiser's is not. */
    async function charge(rooms: number): Promise<Failure | undefined> {
      const { members } = club.latest;
      const isOrganiser = members[placeOf(club.latest, player) ?? '']?.role === 'organiser';
      return (
        (type === 'enter' ? await clubs.unlessMayBelong(player, request.club) : undefined) ??
        (isOrganiser ? undefined : await limiter.spend('ratePlayerRooms', player)) ??
        (rooms > 0 ? limiter.spend('rateAddressRooms', address, rooms) : undefined)
      );
    }

    const kb = JSON.stringify(request.command).length / 1024;
    // What is stored of a command is bounded as chat is, which is the only other text that a socket can write.
    const refusal =
      unlessMayCopy(limiter, caller, club, kb) ?? limiter.tick('rateAddressChatKb', address, kb);
    return refusal
      ? Promise.resolve(refusal)
      : club.command({ id: player, charge }, request.id, request.command);
  }

  return {
    'club:create': ({ player, address }, request) =>
      player === undefined
        ? refuse('no-token')
        : clubs.open(player, request, () => limiter.spend('rateAddressClubs', address)),
    'club:join': (caller, { club: code }) =>
      use(caller, code, async (club) => {
        const parts = Object.keys(club.latest.members).length + Object.keys(club.latest.tables).length;
        return (
          limiter.historyOf(caller.address)(parts / PARTS_A_VERSION) ??
          join(limiter, caller, caller.clubs, code, club, () => club.join(caller))
        );
      }),
    'club:leave': async (caller, { club: code }) => {
      // It waits its turn in the club, or it could overtake the join that it undoes. A deleted club is left too.
      await (caller.clubs.get(code)?.joinsDone(caller) ??
        use(caller, code, (club) => club.joinsDone(caller).then(Object)));
      leave(limiter, caller, caller.clubs, code);
      return { ok: true };
    },
    'club:version': (caller, { club: code }) => use(caller, code, (club) => club.version()),
    'club:command': async (caller, request) => {
      const { player, address } = caller;
      if (player === undefined) return refuse('no-token');
      const hasCard = request.command.type === 'enter' && request.command.card !== undefined;
      const refusal =
        limiter.tick('ratePlayerCommands', player) ??
        limiter.tick('rateAddressWrites', address) ??
        (hasCard ? await limiter.unlessLeft('rateAddressKeys', address) : undefined);
      if (refusal) return refusal;
      const answer = await use(caller, request.club, (club) => command(caller, player, club, request));
      if (!answer.ok && answer.error.reason === 'bad-card') await limiter.spend('rateAddressKeys', address);
      return answer;
    },
  };
}
