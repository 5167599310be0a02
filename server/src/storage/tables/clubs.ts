import { type ClubResult, type OwnClub, withVerdict } from '@turnhall/shared/protocol/club';
import type { Kysely } from 'kysely';
import type { WriteTogether } from '../commit.ts';
import type { ClubResultRow, Tables } from '../rows.ts';

export type StoredResult = { v: number; result: ClubResult };

/** What can be asked of clubs without loading them. Its own commits and its tournaments' write all of it. */
export class ClubTable {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly together: WriteTogether,
  ) {}

  #placesOf(player: string) {
    return this.db
      .selectFrom('club_members')
      .innerJoin('clubs', 'clubs.code', 'club_members.club')
      .where('player', '=', player);
  }

  async #parseAll(club: string, rows: Pick<ClubResultRow, 'v' | 'result'>[]): Promise<StoredResult[]> {
    const stored = rows.map(({ v, result }): StoredResult => ({ v, result: JSON.parse(result) }));
    const rooms = stored.flatMap(({ result }) => (result.tournament ? result.room : []));
    if (rooms.length === 0) return stored;
    const query = this.db.selectFrom('club_verdicts').select(['room', 'verdict']).where('club', '=', club);
    const verdicts = await query.where('room', 'in', rooms).execute();
    const byRoom = new Map(verdicts.map(({ room, verdict }) => [room, JSON.parse(verdict)]));
    return stored.map(({ v, result }) => ({ v, result: withVerdict(result, byRoom.get(result.room)) }));
  }

  ofPlayer(player: string): Promise<OwnClub[]> {
    return this.#placesOf(player)
      .select(['club', 'clubs.name', 'member', 'role'])
      .orderBy('clubs.name')
      .execute();
  }

  /** Nothing for someone who is no member. */
  standingOf(club: string, player: string) {
    return this.#placesOf(player)
      .select(['club_members.name', 'role', 'silenced', 'chat'])
      .where('club', '=', club)
      .executeTakeFirst();
  }

  /** Oldest first. */
  async resultsAfter(club: string, v: number, limit: number): Promise<StoredResult[]> {
    const query = this.db.selectFrom('club_results').select(['v', 'result']).where('club', '=', club);
    return this.#parseAll(club, await query.where('v', '>', v).orderBy('v').limit(limit).execute());
  }

  /** Newest first: all of them, or one member's. */
  async resultsBefore(club: string, v: number, limit: number, member?: string): Promise<StoredResult[]> {
    const all = this.db.selectFrom('club_results').select(['v', 'result']).where('club', '=', club);
    const own = this.db
      .selectFrom('club_appearances')
      .select('v')
      .where('club', '=', club)
      .where('member', '=', member ?? '')
      .where('v', '<', v)
      .orderBy('v', 'desc')
      .limit(limit);
    const query = member === undefined ? all.where('v', '<', v) : all.where('v', 'in', own);
    return this.#parseAll(club, await query.orderBy('v', 'desc').limit(limit).execute());
  }

  /** Removes what a club wrote after version `v`, so that a long history can go in parts. */
  async cut(club: string, v: number): Promise<void> {
    const rows = await this.resultsAfter(club, v, Number.MAX_SAFE_INTEGER);
    const appearances = rows.flatMap(({ result }) => Object.values(result.teams).flat());
    await this.together(
      this.db.deleteFrom('log').where('code', '=', club).where('v', '>', v),
      this.db.deleteFrom('club_results').where('club', '=', club).where('v', '>', v),
      this.db
        .deleteFrom('club_appearances')
        .where('club', '=', club)
        .where('member', 'in', ['', ...new Set(appearances.map(({ member }) => member))])
        .where('v', '>', v),
      this.db.deleteFrom('results').where('room', 'in', ['', ...rows.map(({ result }) => result.room)]),
    );
  }

  /** What is left after `cut` has reached version 0. */
  remove(club: string): Promise<void> {
    return this.together(
      this.db.deleteFrom('results').where('arranged_by', '=', club),
      this.db.deleteFrom('club_verdicts').where('club', '=', club),
      this.db.deleteFrom('club_members').where('club', '=', club),
      this.db.deleteFrom('clubs').where('code', '=', club),
      this.db.deleteFrom('snapshots').where('code', '=', club),
    );
  }
}
