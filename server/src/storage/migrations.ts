import { type Kysely, sql } from 'kysely';
import { CliError } from '../system/errors.ts';
import { turnImportsIntoDocuments } from './import-migration.ts';
import type { Tables } from './rows.ts';

export type Dialect = 'sqlite' | 'postgres';

/** Migration n is at index n - 1. A released one is never edited: add the next. */
const MIGRATIONS: ((dialect: Dialect) => (string | ((db: Kysely<Tables>) => Promise<void>))[])[] = [
  (dialect) => {
    const keyed = dialect === 'sqlite' ? 'without rowid' : '';
    return [
      `create table players (
        id text primary key, name text not null, token_hash text not null unique, created_at bigint not null
      )`,
      'create table tokens (hash text primary key, player text not null, expires_at bigint)',
      'create index tokens_player on tokens (player)',
      'create index tokens_expiry on tokens (expires_at) where expires_at is not null',
      `create table rooms (
        code text primary key, game text not null, status text not null, listed integer not null,
        played integer not null,
        created_at bigint not null, updated_at bigint not null, creator text not null, creation_id text,
        due_at bigint, v integer not null, summary text not null, snapshot text not null
      )`,
      'create unique index rooms_creation on rooms (creator, creation_id) where creation_id is not null',
      'create index rooms_due on rooms (due_at) where due_at is not null',
      'create index rooms_age on rooms (status, played, updated_at)',
      'create index rooms_listed on rooms (created_at, code) where listed = 1',
      'create index rooms_listed_game on rooms (game, created_at, code) where listed = 1',
      'create index rooms_listed_status on rooms (status, created_at, code) where listed = 1',
      'create index rooms_listed_both on rooms (game, status, created_at, code) where listed = 1',
      // With a rowid, SQLite puts new rows side by side, and only the small key goes to each room's own page.
      `create table log (
        room text not null, v integer not null, at bigint not null, sender text, command_id text,
        input text not null, events text not null, primary key (room, v)
      )`,
      `create table members (
        room text not null, player text not null, ended integer not null, created_at bigint not null,
        primary key (room, player)
      ) ${keyed}`,
      'create index members_player on members (player, ended, created_at, room)',
      `create table chat (
        room text not null, id text not null, v integer not null, at bigint not null, channel text not null,
        team text not null, sender text not null, name text not null, text text not null,
        primary key (room, id)
      ) ${keyed}`,
      'create index chat_sender on chat (sender)',
      'create table installation (id integer primary key, name text not null)',
      'create table heartbeat (id integer primary key, at bigint not null)',
      'create table outages (from_at bigint primary key, to_at bigint not null)',
    ];
  },
  (dialect) => [
    `create table attendees (room text not null, player text not null, primary key (room, player))
      ${dialect === 'sqlite' ? 'without rowid' : ''}`,
    'create index attendees_player on attendees (player)',
    // Schema 1 kept no list of spectators. Those who wrote in a room were surely there.
    'insert into attendees select distinct room, sender from chat',
    // Schema 1 erased the due time of a room that could not be loaded, so each such room is looked at once.
    "update rooms set due_at = 0 where status = 'playing' and due_at is null",
  ],
  // What every kind of log needs moves out of `rooms`, which keeps only what lists show.
  () => [
    `create table snapshots (
      code text primary key, kind text not null, creator text not null, creation_id text, due_at bigint,
      v integer not null, snapshot text not null
    )`,
    "insert into snapshots select code, 'room', creator, creation_id, due_at, v, snapshot from rooms",
    'create unique index snapshots_creation on snapshots (kind, creator, creation_id) where creation_id is not null',
    'create index snapshots_due on snapshots (kind, due_at) where due_at is not null',
    'drop index rooms_creation',
    'drop index rooms_due',
    ...['snapshot', 'v', 'due_at', 'creation_id', 'creator'].map(
      (name) => `alter table rooms drop column ${name}`,
    ),
    'alter table log rename column room to code',
    `create table jobs (
      id text primary key, kind text not null, code text not null, payload text not null,
      due_at bigint not null, attempts integer not null
    )`,
    'create index jobs_due on jobs (due_at)',
    'create table results (room text primary key, arranged_by text not null, ended_at bigint not null, result text not null)',
    'create index results_arranger on results (arranged_by, ended_at)',
  ],
  // Every token gets a row and a device. SQLite cannot drop a unique column, so both tables are made anew.
  () => [
    `create table new_players (
      id text primary key, name text not null, created_at bigint not null,
      key_hash text, transfer_hash text, transfer_expires_at bigint
    )`,
    `insert into new_players select id, name, created_at, null,
      (select hash from tokens where player = players.id and expires_at is not null order by expires_at desc limit 1),
      (select max(expires_at) from tokens where player = players.id) from players`,
    `create table new_tokens (
      hash text primary key, player text not null, device text not null, cookie_hash text,
      browser text, platform text, last_seen_at bigint not null
    )`,
    `insert into new_tokens (hash, player, device, last_seen_at)
      select token_hash, id, substr(token_hash, 1, 12), created_at from players
      union all select hash, player, substr(hash, 1, 12), created_at
      from tokens join players on players.id = tokens.player where expires_at is null`,
    ...['players', 'tokens'].flatMap((name) => [
      `drop table ${name}`,
      `alter table new_${name} rename to ${name}`,
    ]),
    'create unique index players_key on players (key_hash) where key_hash is not null',
    'create unique index players_transfer on players (transfer_hash) where transfer_hash is not null',
    'create index tokens_player on tokens (player)',
    'create index tokens_cookie on tokens (cookie_hash)',
    `create table subscriptions (
      endpoint text primary key, player text not null, device text not null, p256dh text not null,
      auth text not null, language text not null, contact text not null, saved_at bigint not null
    )`,
    'create index subscriptions_player on subscriptions (player)',
    'create table server_keys (name text primary key, value text not null)',
  ],
  () => [
    'create table clubs (code text primary key, name text not null, chat integer not null)',
    `create table club_members (
      club text not null, member text not null, player text, name text not null, role text not null,
      silenced integer not null, primary key (club, member)
    )`,
    'create index club_members_player on club_members (player, club) where player is not null',
    'create table club_results (club text not null, v integer not null, result text not null, primary key (club, v))',
    `create table club_appearances (
      club text not null, member text not null, v integer not null, primary key (club, member, v)
    )`,
  ],
  () => [
    'create table club_verdicts (club text not null, room text not null, verdict text not null, primary key (club, room))',
  ],
  () => [
    'create table documents (code text primary key, document text not null)',
    'alter table members add column imported integer not null default 0',
    turnImportsIntoDocuments,
    'create index members_kind on members (player, imported, created_at, room) where ended = 1',
  ],
];

const SCHEMA_VERSION = MIGRATIONS.length;

export function refuseNewerSchema(version: number): void {
  if (version <= SCHEMA_VERSION) return;
  throw new CliError(
    `The database has schema ${version} but this Turnhall knows only up to ${SCHEMA_VERSION}, so it was left untouched; upgrade Turnhall.`,
  );
}

export function migrate(db: Kysely<Tables>, dialect: Dialect): Promise<void> {
  return db.transaction().execute(async (change) => {
    // Nodes that start together take turns; the later ones find nothing left to do.
    if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(hashtext('turnhall'))`.execute(change);
    await sql`create table if not exists schema_version (version integer not null)`.execute(change);
    const version = (await change.selectFrom('schema_version').selectAll().executeTakeFirst())?.version ?? 0;
    refuseNewerSchema(version);
    if (version === SCHEMA_VERSION) return;
    for (const statement of MIGRATIONS.slice(version).flatMap((migration) => migration(dialect))) {
      await (typeof statement === 'string' ? sql.raw(statement).execute(change) : statement(change));
    }
    await change.deleteFrom('schema_version').execute();
    await change.insertInto('schema_version').values({ version: SCHEMA_VERSION }).execute();
  });
}
