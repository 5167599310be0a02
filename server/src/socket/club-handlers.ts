import { type ClubState, placeOf } from '@turnhall/shared/protocol/club';
import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import type { CheckedRequest, RequestName } from '@turnhall/shared/protocol/schemas';
import type { LiveClub } from '../clubs/live-club.ts';
import type { Limiter } from '../limits/limiter.ts';
import { findClubRateLimited, findTournamentRateLimited } from '../requests/find-by-code.ts';
import type { Services } from '../requests/services.ts';
import type { LiveTournament } from '../tournaments/live-tournament.ts';
import { checkPlan } from '../tournaments/tournament-registry.ts';
import { type Caller, type Handlers, type Joinable, join, leave, unlessMayCopy } from './caller.ts';

// The requests of clubs and of their tournaments, which are watched and commanded alike.

/** Sending this many members, tables or games costs about as much as a version of a room does. */
const PARTS_A_VERSION = 2;

type Task<Live, Body> = (live: Live) => Promise<Body | Failure>;

/** `find` is limited for a caller that has not joined, since it may be guessing. */
function accessTo<Live extends Joinable>(
  limiter: Limiter,
  joinedBy: (caller: Caller) => Map<string, Live>,
  registry: { use<Body>(code: string, task: (live: Live) => Promise<Body>): Promise<Body | Failure> },
  find: <Body extends object>(
    caller: Caller,
    code: string,
    task: Task<Live, Body>,
  ) => Promise<Body | Failure>,
) {
  async function use<Body extends object>(
    caller: Caller,
    code: string,
    task: Task<Live, Body>,
  ): Promise<Answer<Body>> {
    const body = await (joinedBy(caller).has(code) ? registry.use(code, task) : find(caller, code, task));
    return isFailure(body) ? body : { ok: true, ...body };
  }

  return {
    use,
    join<Body extends object>(
      caller: Caller,
      code: string,
      partsOf: (live: Live) => object[],
      admit: Task<Live, Body>,
    ) {
      return use<Body>(caller, code, async (live) => {
        const count = partsOf(live).reduce((sum, part) => sum + Object.keys(part).length, 0);
        return (
          limiter.historyOf(caller.address)(count / PARTS_A_VERSION) ??
          join(limiter, caller, joinedBy(caller), code, live, () => admit(live))
        );
      });
    },
    async leave(caller: Caller, code: string): Promise<{ ok: true }> {
      // It waits its turn, or it could overtake the join that it undoes. What has been deleted is left too.
      await (joinedBy(caller).get(code)?.joinsDone(caller) ??
        use(caller, code, (live) => live.joinsDone(caller).then(Object)));
      leave(limiter, caller, joinedBy(caller), code);
      return { ok: true };
    },
  };
}

export function clubHandlers(
  services: Services,
): Pick<Handlers, RequestName & `${'club' | 'tournament'}:${string}`> {
  const { clubs, tournaments, limiter, context } = services;
  const toClub = accessTo<LiveClub>(
    limiter,
    (caller) => caller.clubs,
    clubs,
    (...given) => findClubRateLimited(services, ...given),
  );
  const toTournament = accessTo<LiveTournament>(
    limiter,
    (caller) => caller.tournaments,
    tournaments,
    (...given) => findTournamentRateLimited(services, ...given),
  );

  function unlessMaySend({ address }: Caller, player: string): Failure | undefined {
    return limiter.tick('ratePlayerCommands', player) ?? limiter.tick('rateAddressWrites', address);
  }

  /** What is stored of a command is bounded as chat is, which is the only other text that a socket can write. */
  function unlessMayStore(caller: Caller, live: Joinable, command: object): Failure | undefined {
    const kb = JSON.stringify(command).length / 1024;
    return unlessMayCopy(limiter, caller, live, kb) ?? limiter.tick('rateAddressChatKb', caller.address, kb);
  }

  /** A member's every change goes to the whole club, so it is paced as opening a room is. An organiser's is not. */
  async function spend(
    { address }: Caller,
    player: string,
    club: ClubState,
    rooms: number,
  ): Promise<Failure | undefined> {
    const isOrganiser = club.members[placeOf(club, player) ?? '']?.role === 'organiser';
    return (
      (isOrganiser ? undefined : await limiter.spend('ratePlayerRooms', player)) ??
      (rooms > 0 ? limiter.spend('rateAddressRooms', address, rooms) : undefined)
    );
  }

  async function commandClub(
    caller: Caller,
    player: string,
    club: LiveClub,
    request: CheckedRequest<'club:command'>,
  ) {
    const { id, command } = request;
    const charge = async (rooms: number) =>
      (command.type === 'enter' ? await clubs.unlessMayBelong(player, request.club) : undefined) ??
      spend(caller, player, club.latest, rooms);
    return unlessMayStore(caller, club, command) ?? club.command({ id: player, charge }, id, command);
  }

  return {
    'club:create': ({ player, address }, request) =>
      player === undefined
        ? refuse('no-token')
        : clubs.open(player, request, () => limiter.spend('rateAddressClubs', address)),
    'club:join': (caller, { club }) =>
      toClub.join(
        caller,
        club,
        ({ latest }) => [latest.members, latest.tables],
        (live) => live.join(caller),
      ),
    'club:leave': (caller, { club }) => toClub.leave(caller, club),
    'club:version': (caller, { club }) => toClub.use(caller, club, (live) => live.version(caller)),
    'club:command': async (caller, request) => {
      const { player, address } = caller;
      if (player === undefined) return refuse('no-token');
      const hasCard = request.command.type === 'enter' && request.command.card !== undefined;
      // A card is counted before it is tried, or many guesses at once would all get in under the limit.
      const refusal =
        unlessMaySend(caller, player) ??
        (hasCard ? await limiter.spend('rateAddressKeys', address) : undefined);
      if (refusal) return refusal;
      const answer = await toClub.use(caller, request.club, (club) =>
        commandClub(caller, player, club, request),
      );
      if (hasCard && (answer.ok || answer.error.reason !== 'bad-card'))
        await limiter.refund('rateAddressKeys', address, 1);
      return answer;
    },
    'tournament:create': (caller, request) => {
      const { player, address } = caller;
      if (player === undefined) return refuse('no-token');
      const plan = unlessMaySend(caller, player) ?? checkPlan(context.games, request);
      if (isFailure(plan)) return plan;
      const sender = { id: player, charge: () => limiter.spend('rateAddressClubs', address) };
      const id = request.id ?? context.entropy.playerId();
      return toClub.use(caller, request.club, (club) => club.makeTournament(sender, id, plan));
    },
    'tournament:join': (caller, { tournament }) =>
      toTournament.join(
        caller,
        tournament,
        ({ latest }) => [latest.entrants, latest.games],
        (live) => live.join(caller),
      ),
    'tournament:leave': (caller, { tournament }) => toTournament.leave(caller, tournament),
    'tournament:version': (caller, { tournament }) =>
      toTournament.use(caller, tournament, (live) => live.version(caller)),
    'tournament:command': (caller, { tournament, id, command }) => {
      const { player } = caller;
      if (player === undefined) return refuse('no-token');
      const sender = {
        id: player,
        charge: (club: ClubState, rooms: number) => spend(caller, player, club, rooms),
      };
      return (
        unlessMaySend(caller, player) ??
        toTournament.use(
          caller,
          tournament,
          async (live) =>
            unlessMayStore(caller, live, command) ?? tournaments.command(live.latest, sender, id, command),
        )
      );
    },
  };
}
