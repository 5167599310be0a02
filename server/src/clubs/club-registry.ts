import { CLUB_NAME_LENGTH, placeOf } from '@turnhall/shared/protocol/club';
import type { Answer, Failure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { isRoomCode } from '@turnhall/shared/protocol/room-code';
import type { CheckedRequest } from '@turnhall/shared/protocol/schemas';
import { unlessShort, unlessWithin } from '../limits/refusals.ts';
import { nextSlice, SLICE_ROWS } from '../log/entries.ts';
import { LogRegistry } from '../log/log-registry.ts';
import type { RoomContext } from '../rooms/room-model.ts';
import type { RoomRegistry } from '../rooms/room-registry.ts';
import type { JobRow } from '../storage/rows.ts';
import { LogFault } from '../system/errors.ts';
import { Cards } from './cards.ts';
import {
  type ClubTypes,
  jobPrefixOf,
  makeClubModel,
  REMOVAL_JOB,
  rowsOf,
  type TournamentOpener,
} from './club-model.ts';
import { openClub } from './decide.ts';
import { LiveClub } from './live-club.ts';

const REMOVAL_LEASE_MS = 60_000;

/** All the clubs of a server. */
export class ClubRegistry extends LogRegistry<ClubTypes, LiveClub> {
  constructor(
    protected override readonly context: RoomContext,
    rooms: RoomRegistry,
    openTournament: TournamentOpener,
  ) {
    const cards = new Cards(context);
    super(context, makeClubModel(context, rooms, openTournament), (log) => new LiveClub(context, log, cards));
    context.jobs.handle(REMOVAL_JOB, (job, stopping) => this.#remove(job, stopping), REMOVAL_LEASE_MS);
  }

  /** `mayOpen` is asked only for a club that is new, so a repeated request is never refused. */
  async open(
    founder: string,
    { name, id }: CheckedRequest<'club:create'>,
    mayOpen: () => Promise<Failure | undefined>,
  ): Promise<Answer<{ club: string }>> {
    const { store, entropy, clock } = this.context;
    const creation = { creator: founder, id };
    const earlier = await this.findCreated(creation);
    if (earlier) return { ok: true, club: earlier };
    const player = await store.players.byId(founder);
    if (!player) return refuse('bad-token');
    const refusal =
      unlessShort('name', name, CLUB_NAME_LENGTH) ??
      (await this.unlessMayBelong(founder)) ??
      (await mayOpen());
    if (refusal) return refusal;
    const club = await this.create(creation, () => {
      const state = openClub(entropy.clubCode(), name, player, clock.now());
      return { state, entries: [], rows: rowsOf(undefined, state) };
    });
    return { ok: true, club };
  }

  /** Whether the player may be a member of one more club, or of this one. */
  async unlessMayBelong(player: string, code?: string): Promise<Failure | undefined> {
    const others = (await this.context.store.clubs.ofPlayer(player)).filter(({ club }) => club !== code);
    return unlessWithin(this.context.settings, 'maxPlayerClubs', others.length + 1);
  }

  /** Takes a deleted player off every roster. */
  async forget(player: string): Promise<void> {
    const { store, clock, jobs } = this.context;
    for (const { club } of await store.clubs.ofPlayer(player)) {
      const leaving = this.use(club, async (live) => {
        const isMember = () => placeOf(live.latest, player) !== undefined;
        // Another node may take the version first.
        do
          await live.processor.read(
            () => isMember() && live.processor.applyServerCommand({ type: 'forget', player }, clock.now()),
          );
        while (isMember());
        await jobs.attempted(jobPrefixOf(club, live.v));
      });
      await leaving.catch((error) => (error instanceof LogFault ? undefined : Promise.reject(error)));
    }
  }

  /** What cannot be a code is not worth a query. */
  override use<Result>(code: string, task: (club: LiveClub) => Promise<Result>): Promise<Result | Failure> {
    return isRoomCode(code) ? super.use(code, task) : Promise.resolve(this.model.notFound);
  }

  async #remove({ id, code, payload }: JobRow, stopping: AbortSignal): Promise<void> {
    const { store, jobs } = this.context;
    for (let { v }: { v: number } = JSON.parse(payload); v > 0; v -= SLICE_ROWS) {
      stopping.throwIfAborted();
      await store.clubs.cut(code, v - SLICE_ROWS);
      await nextSlice(this.context);
    }
    await store.clubs.remove(code);
    await jobs.finish(id);
  }
}
