import type { Commit, CommitResult } from '../commit.ts';
import type { MemberRow } from '../rows.ts';
import { resultCodeOf, type SqliteConnection } from './connection.ts';

const CONSTRAINT_PRIMARY_KEY = 1555;
const CONSTRAINT_UNIQUE = 2067;

const APPEND = 'insert into log values (?, ?, ?, ?, ?, ?, ?)';
const CREATE = `insert into rooms
  (code, game, status, listed, played, created_at, updated_at, creator, creation_id, due_at, v, summary, snapshot) values
  (@code, @game, @status, @listed, @played,
   @created_at, @updated_at, @creator, @creation_id, @due_at, @v, @summary, @snapshot)`;
const SAVE = `update rooms
  set status = ?, listed = ?, played = ?, updated_at = ?, v = ?, summary = ?, snapshot = ? where code = ?`;

/** The hot path, without the query builder: one transaction for a whole batch. */
export function sqliteWriter(db: SqliteConnection): (commits: Commit[]) => CommitResult[] {
  const run = (sql: string, ...parameters: unknown[]) => db.prepare(sql).run(parameters);

  function addMembers(members: MemberRow[]): void {
    for (const member of members)
      run('insert into members values (@room, @player, @ended, @created_at)', member);
  }

  function writeOne({ entries, created, saved, due }: Commit): void {
    if (created) {
      run(CREATE, created.room);
      addMembers(created.members);
    }
    for (const { room, v, at, sender, command_id, input, events } of entries)
      run(APPEND, room, v, at, sender, command_id, input, events);
    if (saved) {
      const { status, listed, played, updated_at, v, summary, snapshot, code } = saved.room;
      run(SAVE, status, listed, played, updated_at, v, summary, snapshot, code);
      run('delete from members where room = ?', code);
      addMembers(saved.members);
    }
    if (due) run('update rooms set due_at = ? where code = ?', due.due_at, due.code);
  }

  return function write(commits): CommitResult[] {
    try {
      db.transaction(() => commits.forEach(writeOne));
      return commits.map(() => 'stored');
    } catch (error) {
      const code = resultCodeOf(error);
      if (code !== CONSTRAINT_PRIMARY_KEY && code !== CONSTRAINT_UNIQUE) throw error;
      // One commit's conflict must not fail the others.
      return commits.length === 1 ? ['conflict'] : commits.flatMap((commit) => write([commit]));
    }
  };
}
