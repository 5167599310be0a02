import { isBetweenPeople, senderFor } from '@turnhall/shared/protocol/seating';
import type { RoomSummary, Status } from '@turnhall/shared/protocol/state';
import { type Kysely, sql } from 'kysely';
import type { WriteTogether } from '../commit.ts';
import type { RoomRow, Tables } from '../rows.ts';

export interface PageRequest {
  limit: number;
  /** The `next` of the page before. */
  cursor?: string;
}

export interface RoomPage {
  rooms: RoomSummary[];
  next?: string;
}

const GAMES_COMPARED = 50;

export const CURSOR = /^\d{1,15}\.\w{1,16}$/;

export const cursorAt = (createdAt: number, code: string) => `${createdAt}.${code}`;

function isPast(cursor: string, time: string, code: string) {
  const [at, last] = cursor.split('.');
  return sql<boolean>`(${sql.ref(time)}, ${sql.ref(code)}) < (${Number(at)}, ${last})`;
}

/** A damaged row is left out, rather than spoil the whole list. */
function parseSummary(text: string): RoomSummary | undefined {
  try {
    const summary: RoomSummary = JSON.parse(text);
    return summary.seats && summary.options ? summary : undefined;
  } catch {
    return undefined;
  }
}

function toPage(rows: Pick<RoomRow, 'code' | 'created_at' | 'summary'>[], limit: number): RoomPage {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    rooms: rows.slice(0, limit).flatMap(({ summary }) => parseSummary(summary) ?? []),
    next: last && cursorAt(last.created_at, last.code),
  };
}

/** Lists of rooms. A page is newest first and walks one index, so its cost does not grow with the rooms stored. */
export class RoomTable {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly together: WriteTogether,
  ) {}

  async listed(
    filter: { game?: string; status?: Status; isShared?: true },
    { limit, cursor }: PageRequest,
  ): Promise<RoomPage> {
    // A literal, or the planner cannot tell that the partial indexes apply.
    let query = this.db
      .selectFrom('rooms')
      .select(['code', 'created_at', 'summary'])
      .where('listed', '=', sql.lit(1));
    if (filter.game) query = query.where('game', '=', filter.game);
    if (filter.status) query = query.where('status', '=', filter.status);
    if (filter.isShared)
      query = query.where(sql<boolean>`(select count(*) from members where members.room = rooms.code) > 1`);
    if (cursor) query = query.where(isPast(cursor, 'created_at', 'code'));
    const rows = await query
      .orderBy('created_at', 'desc')
      .orderBy('code', 'desc')
      .limit(limit + 1)
      .execute();
    return toPage(rows, limit);
  }

  /**
   * Running games to watch: first those between people, then those in which a person has done anything since a time,
   * and last the paused ones. Within each, the most commands come first. Bots and timers do not count.
   */
  async liveliest(since: number): Promise<RoomSummary[]> {
    const newest = await this.listed({ status: 'playing' }, { limit: GAMES_COMPARED });
    // Games against bots must not crowd these out.
    const shared = await this.listed({ status: 'playing', isShared: true }, { limit: GAMES_COMPARED });
    const rooms = [...new Map([...newest.rooms, ...shared.rooms].map((each) => [each.room, each])).values()];
    if (rooms.length === 0) return [];
    const counts = await this.db
      .selectFrom('log')
      .select(({ fn }) => ['code', fn.countAll<number>().as('commands')])
      .where(
        'code',
        'in',
        rooms.map(({ room }) => room),
      )
      .where('at', '>', since)
      .where('sender', 'not like', `${senderFor('')}%`)
      .groupBy('code')
      .execute();
    const commands = new Map(counts.map((row) => [row.code, row.commands]));
    const liveliness = ({ room }: RoomSummary) => commands.get(room) ?? 0;
    const rank = ({ paused, seats }: RoomSummary) => (paused ? 2 : isBetweenPeople(seats) ? 0 : 1);
    return rooms
      .filter((room) => isBetweenPeople(room.seats) || (liveliness(room) > 0 && !room.paused))
      .sort((a, b) => rank(a) - rank(b) || liveliness(b) - liveliness(a));
  }

  async documentOf(code: string): Promise<string | undefined> {
    const query = this.db.selectFrom('documents').select('document').where('code', '=', code);
    return (await query.executeTakeFirst())?.document;
  }

  async isMember(room: string, player: string): Promise<boolean> {
    const query = this.db
      .selectFrom('members')
      .select('room')
      .where('room', '=', room)
      .where('player', '=', player);
    return (await query.executeTakeFirst()) !== undefined;
  }

  async ofPlayer(
    player: string,
    ended: boolean,
    { limit, cursor, imported }: PageRequest & { imported?: boolean },
  ): Promise<RoomPage> {
    let query = this.db
      .selectFrom('members')
      .innerJoin('rooms', 'rooms.code', 'members.room')
      .select(['rooms.code', 'rooms.created_at', 'rooms.summary'])
      .where('members.player', '=', player)
      .where('members.ended', '=', sql.lit(ended ? 1 : 0));
    if (imported !== undefined) query = query.where('members.imported', '=', imported ? 1 : 0);
    if (cursor) query = query.where(isPast(cursor, 'members.created_at', 'members.room'));
    const rows = await query
      .orderBy('members.created_at', 'desc')
      .orderBy('members.room', 'desc')
      .limit(limit + 1)
      .execute();
    return toPage(rows, limit);
  }

  /** Some of a player's rooms, the unfinished ones first. */
  someOf(player: string, limit: number) {
    return this.db
      .selectFrom('members')
      .select(['room as code', 'ended', 'imported'])
      .where('player', '=', player)
      .orderBy('ended')
      .limit(limit)
      .execute();
  }

  async dropMember(player: string, codes: string[]): Promise<void> {
    await this.db.deleteFrom('members').where('player', '=', player).where('room', 'in', codes).execute();
  }

  /** Oldest first. */
  untouchedSince(
    { status, played, before }: { status: Status; played: boolean; before: number },
    offset: number,
    limit: number,
  ): Promise<{ code: string; v: number | null }[]> {
    return this.db
      .selectFrom('rooms')
      .leftJoin('snapshots', 'snapshots.code', 'rooms.code')
      .select(['rooms.code', 'v'])
      .where('status', '=', status)
      .where('played', '=', played ? 1 : 0)
      .where('updated_at', '<', before)
      .orderBy('updated_at')
      .limit(limit)
      .offset(offset)
      .execute();
  }

  async remove(codes: string[]): Promise<void> {
    if (codes.length === 0) return;
    await this.together(
      ...(['members', 'attendees', 'chat'] as const).map((table) =>
        this.db.deleteFrom(table).where('room', 'in', codes),
      ),
      ...(['log', 'documents', 'snapshots', 'rooms'] as const).map((table) =>
        this.db.deleteFrom(table).where('code', 'in', codes),
      ),
    );
  }
}
