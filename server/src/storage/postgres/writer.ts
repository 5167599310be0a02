import { type Kysely, sql } from 'kysely';
import { codeOf } from '../../system/errors.ts';
import {
  type BatchWriter,
  type Commit,
  type CommitResult,
  INDEX_TABLES,
  orReplace,
  PATCHED_TABLES,
  type WriteTogether,
} from '../commit.ts';
import type { Tables } from '../rows.ts';
import type { PrimaryPool } from './pool.ts';

// Each write is a single statement, so no transaction is ever left open by a node that dies or freezes.
// Keys are taken in order, so that two nodes' batches cannot wait for each other. For the same reason each main query
// reads `won`, which makes the log's keys come before the snapshots'.

const UNIQUE_VIOLATION = '23505';
const DIVISION_BY_ZERO = '22012';

/** The statements' one parameter is a JSON object, with a list of rows under each name. */
const rowsOf = (table: string, name = table) =>
  `json_populate_recordset(null::${table}, $1::json->'${name}')`;

const INSERT_ENTRIES = `insert into log select * from ${rowsOf('log')} order by code, v`;

/** For each log that is `saved`, its new rows in an index table replace its old ones. */
function replaceIndex({ name, code, key, columns, onlyIf }: (typeof INDEX_TABLES)[number]): string {
  return `
  new_${name} as (select * from ${rowsOf(name)} where ${code} in (select code from saved) and ${onlyIf}),
  removed_${name} as (
    delete from ${name} as stored using saved where stored.${code} = saved.code
    and (${key.map((column) => `stored.${column}`)}) not in (select ${key} from new_${name})
  ),
  written_${name} as (
    insert into ${name} select * from new_${name} ${orReplace({ key, columns })}
  )`;
}

/** It reads `won` first, so that of two nodes' changes to one log, the loser has failed before it touches a row. */
const patchTable = (table: (typeof PATCHED_TABLES)[number]) => `
  patched_${table.name} as (
    insert into ${table.name} select * from ${rowsOf(table.name)} where (select count(*) from won) >= 0
    ${orReplace(table)}
  )`;

/** Appends, each with what goes with it only if it won its version. A change without an entry must not be stale. */
const writeChanges = (onConflict: string) => `
  with won as (${INSERT_ENTRIES} ${onConflict} returning code),
  created as (insert into snapshots select * from ${rowsOf('snapshots', 'created')} returning code),
  locked as (
    select code from snapshots
    where code in (select code from json_to_recordset($1::json->'changes') as change(code text))
    order by code for update
  ),
  changed as (
    update snapshots set
      v = coalesce(change.v, snapshots.v), snapshot = coalesce(change.snapshot, snapshots.snapshot),
      due_at = case when change.sets_due then change.due_at else snapshots.due_at end
    from json_to_recordset($1::json->'changes') as change(
      code text, v int, snapshot text, sets_due bool, due_at bigint, appends bool, as_of_v int, as_of_at bigint
    )
    where snapshots.code = change.code and change.code = any(array(select code from locked)) and case
      when change.appends then change.code in (select code from won)
      when change.sets_due then snapshots.due_at <= change.as_of_at
        and not exists (select from log where log.code = change.code and log.v > change.as_of_v)
      else snapshots.v < change.v end
    returning snapshots.code, change.snapshot is not null as saved
  ),
  saved as (select code from changed where saved union all select code from created),
  ${INDEX_TABLES.map(replaceIndex)}`;

const STATEMENTS = {
  /** All that ordinary moves need. */
  append: `insert into log select * from json_populate_recordset(null::log, $1) order by code, v
    on conflict do nothing returning code`,
  change: `${writeChanges('on conflict do nothing')} select code from won`,
  /** Any conflict fails the whole statement. Plain SQL cannot raise an error, so a missing job divides by zero. */
  whole: `${writeChanges('')},
  ${PATCHED_TABLES.map(patchTable)},
  added_results as (insert into results select * from ${rowsOf('results')} order by room),
  added_jobs as (insert into jobs select * from ${rowsOf('jobs')} order by id),
  finished as (
    delete from jobs where id = any(array(
      select id from jobs where id in (select json_array_elements_text($1::json->'finished')) order by id for update
    )) returning id
  )
  select 1 / (count(*) = json_array_length($1::json->'finished'))::int, (select count(*) from won) from finished`,
};

/** Whether the commit has parts that cannot be made to depend on winning one version. */
function needsWhole({ created, rows, results, jobs, finishedJob }: Commit): boolean {
  return Boolean(created ?? rows ?? results ?? jobs ?? finishedJob);
}

function changeOf({ entries, saved, due }: Commit): object[] {
  if (!saved && !due) return [];
  const asOf = { as_of_v: due?.asOf?.v, as_of_at: due?.asOf?.at };
  return [{ ...saved?.row, ...due, ...asOf, sets_due: due !== undefined, appends: entries.length > 0 }];
}

function parameterOf(commits: Commit[]): object {
  const indexes = commits.flatMap(({ created = [], saved }) =>
    [...created, saved].map((each) => each?.index),
  );
  return {
    log: commits.flatMap(({ entries }) => entries),
    created: commits.flatMap(({ created }) => created?.map(({ row }) => row) ?? []),
    changes: commits.flatMap(changeOf),
    results: commits.flatMap(({ results }) => results ?? []),
    jobs: commits.flatMap(({ jobs }) => jobs ?? []),
    finished: commits.flatMap(({ finishedJob }) => finishedJob ?? []),
    ...Object.fromEntries(
      INDEX_TABLES.map(({ name }) => [name, indexes.flatMap<object>((index) => index?.[name] ?? [])]),
    ),
    ...Object.fromEntries(
      PATCHED_TABLES.map(({ name }) => [name, commits.flatMap<object>(({ rows }) => rows?.[name] ?? [])]),
    ),
  };
}

export function postgresWriter(pool: PrimaryPool): BatchWriter {
  const run = (name: keyof typeof STATEMENTS, parameter: object) =>
    pool.query<{ code: string }>({ name, text: STATEMENTS[name], values: [JSON.stringify(parameter)] });

  async function writeAppends(commits: Commit[]): Promise<CommitResult[]> {
    if (commits.length === 0) return [];
    const { rows } = await (commits.some(({ saved, due }) => saved || due)
      ? run('change', parameterOf(commits))
      : run(
          'append',
          commits.flatMap(({ entries }) => entries),
        ));
    const won = new Set(rows.map(({ code }) => code));
    return commits.map(({ entries: [entry] }) => (!entry || won.has(entry.code) ? 'stored' : 'conflict'));
  }

  async function writeWhole(commits: Commit[]): Promise<CommitResult[]> {
    try {
      if (commits.length > 0) await run('whole', parameterOf(commits));
      return commits.map(() => 'stored');
    } catch (error) {
      if (codeOf(error) !== UNIQUE_VIOLATION && codeOf(error) !== DIVISION_BY_ZERO) throw error;
      if (commits.length === 1) return ['conflict'];
      // One commit's conflict must not fail the others.
      return (await Promise.all(commits.map((commit) => writeWhole([commit])))).flat();
    }
  }

  return async (commits) => {
    const [appended, whole] = await Promise.all([
      writeAppends(commits.filter((commit) => !needsWhole(commit))),
      writeWhole(commits.filter(needsWhole)),
    ]);
    return commits.map((commit) => (needsWhole(commit) ? whole : appended).shift() ?? 'conflict');
  };
}

export function postgresTogether(db: Kysely<Tables>): WriteTogether {
  return async (...queries) => {
    const parts = queries.map((query, index) => sql`${sql.id(`part${index}`)} as (${query})`);
    await sql`with ${sql.join(parts)} select 1`.execute(db);
  };
}
