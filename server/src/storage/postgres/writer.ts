import { codeOf } from '../../system/errors.ts';
import type { BatchWriter, Commit, CommitResult } from '../commit.ts';
import type { PrimaryPool } from './pool.ts';

// Each write is a single statement, so no transaction is ever left open by a node that dies or freezes.
// Keys are taken in order, so that two nodes' batches cannot wait for each other.

const UNIQUE_VIOLATION = '23505';

const INSERT_ENTRIES =
  'insert into log select * from json_populate_recordset(null::log, $1) order by room, v';

/** Appends, each with what goes with it only if it won its version. A change without an entry must not be stale. */
const writeChanges = (onConflict: string) => `
  with won as (${INSERT_ENTRIES} ${onConflict} returning room),
  created as (insert into rooms select * from json_populate_recordset(null::rooms, $2) returning code),
  changed as (
    update rooms set
      status = coalesce(change.status, rooms.status), listed = coalesce(change.listed, rooms.listed),
      played = coalesce(change.played, rooms.played), updated_at = coalesce(change.updated_at, rooms.updated_at),
      v = coalesce(change.v, rooms.v), summary = coalesce(change.summary, rooms.summary),
      snapshot = coalesce(change.snapshot, rooms.snapshot),
      due_at = case when change.sets_due then change.due_at else rooms.due_at end
    from json_to_recordset($3) as change(
      code text, status text, listed int, played int, updated_at bigint, v int, summary text, snapshot text,
      sets_due bool, due_at bigint, appends bool, as_of_v int, as_of_at bigint
    )
    where rooms.code = change.code and case
      when change.appends then change.code in (select room from won)
      when change.sets_due then rooms.due_at <= change.as_of_at
        and not exists (select from log where room = change.code and v > change.as_of_v)
      else rooms.v < change.v end
    returning rooms.code, change.snapshot is not null as saved
  ),
  saved as (select code from changed where saved union all select code from created),
  staying as (select * from json_populate_recordset(null::members, $4) where room in (select code from saved)),
  gone as (
    delete from members using saved
    where members.room = saved.code and (room, player) not in (select room, player from staying)
  ),
  kept as (insert into members select * from staying on conflict (room, player) do update set ended = excluded.ended)
  select room from won`;

const STATEMENTS = {
  /** All that ordinary moves need. */
  append: `${INSERT_ENTRIES} on conflict do nothing returning room`,
  change: writeChanges('on conflict do nothing'),
  /** A new room is all or nothing, so any conflict fails the statement. */
  create: writeChanges(''),
};

function changeOf({ entries, saved, due }: Commit): object[] {
  if (!saved && !due) return [];
  const asOf = { as_of_v: due?.asOf?.v, as_of_at: due?.asOf?.at };
  return [{ ...saved?.room, ...due, ...asOf, sets_due: due !== undefined, appends: entries.length > 0 }];
}

export function postgresWriter(pool: PrimaryPool): BatchWriter {
  async function run(commits: Commit[], creates: boolean): Promise<CommitResult[]> {
    const entries = commits.flatMap((commit) => commit.entries);
    const changes = commits.flatMap(changeOf);
    const name = creates ? 'create' : changes.length > 0 ? 'change' : 'append';
    const rooms = commits.flatMap(({ created }) => created?.room ?? []);
    const members = commits.flatMap(({ created, saved }) => [
      ...(created?.members ?? []),
      ...(saved?.members ?? []),
    ]);
    const values = (name === 'append' ? [entries] : [entries, rooms, changes, members]).map((rows) =>
      JSON.stringify(rows),
    );
    try {
      const { rows } = await pool.query<{ room: string }>({ name, text: STATEMENTS[name], values });
      const won = new Set(rows.map(({ room }) => room));
      return commits.map(({ entries: [entry] }) => (!entry || won.has(entry.room) ? 'stored' : 'conflict'));
    } catch (error) {
      if (codeOf(error) !== UNIQUE_VIOLATION) throw error;
      if (commits.length === 1) return ['conflict'];
      // One commit's conflict must not fail the others.
      return (await Promise.all(commits.map((commit) => run([commit], creates)))).flat();
    }
  }

  return async (commits) => {
    const groups = [commits.filter(({ created }) => !created), commits.filter(({ created }) => created)];
    const [appended, created] = await Promise.all(
      groups.map((group, index) => (group.length > 0 ? run(group, index === 1) : [])),
    );
    return commits.map((commit) => (commit.created ? created : appended)?.shift() ?? 'conflict');
  };
}
