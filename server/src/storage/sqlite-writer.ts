import type { Database } from 'better-sqlite3';
import { codeOf } from '../caught.ts';
import type { Commit, CommitResult } from './commit.ts';

/** The hot path, as prepared statements: one transaction for a whole batch. */
export function sqliteWriter(db: Database): (commits: Commit[]) => CommitResult[] {
  const append = db.prepare('insert into log values (?, ?, ?, ?, ?, ?, ?)');
  const create = db.prepare(`insert into rooms
    (code, game, status, listed, played, created_at, updated_at, creator, creation_id, due_at, v, summary, snapshot) values
    (@code, @game, @status, @listed, @played,
     @created_at, @updated_at, @creator, @creation_id, @due_at, @v, @summary, @snapshot)`);
  const save = db.prepare(`update rooms
    set status = @status, listed = @listed, played = @played,
      updated_at = @updated_at, v = @v, summary = @summary, snapshot = @snapshot
    where code = @code`);
  const setDue = db.prepare('update rooms set due_at = @due_at where code = @code');
  const dropMembers = db.prepare('delete from members where room = ?');
  const addMember = db.prepare('insert into members values (@room, @player, @ended, @created_at)');

  const writeAll = db.transaction((commits: Commit[]) => {
    for (const { entries, created, saved, due } of commits) {
      if (created) {
        create.run(created.room);
        for (const member of created.members) addMember.run(member);
      }
      for (const { room, v, at, sender, command_id, input, events } of entries) {
        append.run(room, v, at, sender, command_id, input, events);
      }
      if (saved) {
        save.run(saved.room);
        dropMembers.run(saved.room.code);
        for (const member of saved.members) addMember.run(member);
      }
      if (due) setDue.run({ code: due.code, due_at: due.due_at });
    }
  });

  return function write(commits): CommitResult[] {
    try {
      writeAll.immediate(commits);
      return commits.map(() => 'stored');
    } catch (error) {
      if (!/^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)$/.test(codeOf(error))) throw error;
      // One commit's conflict must not fail the others.
      return commits.length === 1 ? ['conflict'] : commits.flatMap((commit) => write([commit]));
    }
  };
}
