import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { codeOf } from '../../system/errors.ts';

const CONNECT_MS = 3000;
/** A server that is there cancels a slow statement itself, so this much longer without a word means that it is gone. */
const SILENCE_MARGIN_MS = 1000;
const READ_ONLY = '25006';

/** An acknowledged move must be on disk, whatever the database's own default is or becomes. */
const commitToDisk = (isLocal: boolean) =>
  `select set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), ${isLocal})`;

interface Limits {
  connections: number;
  /** 0 for no limit. */
  statementMs: number;
}

interface Host {
  config: pg.ClientConfig;
  /** A pooler, such as PgBouncer, may hand each transaction to another session of the server. */
  isPooler: boolean;
}

/** One URL for each of the hosts that a URL lists, read as libpq reads it. */
function urlsOf(url: string): string[] {
  const [, start = '', hosts = '', end = ''] = /^(\w+:\/\/(?:[^/?]*@)?)([^/?]*)(.*)$/s.exec(url) ?? [];
  // By itself, pg takes these three for verify-full.
  const asLibpq = /[?&]sslmode=(prefer|require|verify-ca)(&|$)/.test(end) ? '&uselibpqcompat=true' : '';
  return hosts.split(',').map((host) => start + host + end + asLibpq);
}

/** Rejects unless the host takes writes. */
async function probe(url: string): Promise<Host> {
  const config = {
    connectionString: url,
    application_name: 'turnhall',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
  };
  const client = new pg.Client({ ...config, query_timeout: CONNECT_MS }).on('error', () => {});
  try {
    await client.connect();
    const { rows } = await client.query<{ pid: number; read_only: string }>(
      "select pg_backend_pid() as pid, current_setting('transaction_read_only') as read_only",
    );
    if (rows[0]?.read_only !== 'off') throw new Error('it is read-only; name the primary');
    // A pooler has no one session to name when it greets a client, so it makes a number up.
    return { config, isPooler: rows[0].pid !== Reflect.get(client, 'processID') };
  } finally {
    void client.end();
  }
}

/** The first in the list that takes writes. All are tried at once, so that dead ones cost one wait between them. */
async function findPrimary(url: string): Promise<Host> {
  let failure: unknown;
  const attempts = urlsOf(url).map((each) =>
    probe(each).catch((error) => {
      failure = error;
    }),
  );
  for (const attempt of attempts) {
    const host = await attempt;
    if (host) return host;
  }
  throw failure;
}

/** The connections to one host. When one goes silent or turns out to be read-only, all are dropped together. */
class HostPool {
  isDropped = false;
  readonly #pool: pg.Pool;
  readonly #open = new Set<pg.Client>();
  #ending: Promise<void> | undefined;

  constructor(
    private readonly host: Host,
    private readonly limits: Limits,
  ) {
    // Every bigint here is a time or a count, which a number holds exactly.
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.#pool = new pg.Pool({
      ...host.config,
      types,
      max: limits.connections,
      pipeline: host.isPooler,
      onConnect: (client) => client instanceof pg.Client && this.#setUp(client),
    });
    // A connection that breaks fails its query, or is dropped if idle; unheard, it would end the process.
    this.#pool.on('error', () => {});
  }

  async connect(): Promise<pg.PoolClient> {
    try {
      return await this.#pool.connect();
    } catch (error) {
      // With connections open, the host is only busy.
      if (![...this.#open].some(({ connection }) => connection.stream.writable)) this.#drop();
      throw error;
    }
  }

  query(client: pg.PoolClient, statement: pg.QueryConfig): Promise<pg.QueryResult> {
    return this.#watch(this.host.isPooler ? this.#queryPooler(client, statement) : client.query(statement));
  }

  end(): Promise<void> {
    this.#ending ??= this.#pool.end();
    return this.#ending;
  }

  async #setUp(client: pg.Client): Promise<void> {
    this.#open.add(client);
    client.on('error', () => {}).on('end', () => this.#open.delete(client));
    if (!this.host.isPooler) await this.#watch(client.query(this.#settings(false)));
  }

  #settings(isLocal: boolean): string {
    return `${commitToDisk(isLocal)}, set_config('statement_timeout', '${this.limits.statementMs}', ${isLocal})`;
  }

  /**
   * No setting or prepared statement outlasts a transaction here, so a statement gets a transaction of its own, with
   * the settings. Its three parts leave in one write: that is one round trip, and a frozen node cannot leave it open.
   */
  async #queryPooler(client: pg.PoolClient, { text, values }: pg.QueryConfig): Promise<pg.QueryResult> {
    if (client.getTransactionStatus() !== 'I') return client.query({ text, values });
    const begin = `begin; ${this.#settings(true)}`;
    if (text === 'begin') return client.query(begin);
    const { stream } = client.connection;
    stream.cork();
    const parts = [client.query(begin), client.query({ text, values }), client.query('commit')] as const;
    stream.uncork();
    // The connection is not free for the next statement until the commit is answered, even after a failure.
    await Promise.allSettled(parts);
    return (await Promise.all(parts))[1];
  }

  async #watch<Result>(answer: Promise<Result>): Promise<Result> {
    const { statementMs } = this.limits;
    let isAnswered = false;
    // If this process was frozen, the answer may be here already, and it is read before an immediate runs.
    const giveUp = () => setImmediate(() => isAnswered || this.#drop());
    const timer = statementMs > 0 ? setTimeout(giveUp, statementMs + SILENCE_MARGIN_MS) : undefined;
    try {
      return await answer;
    } catch (error) {
      if (codeOf(error) === READ_ONLY) this.#drop();
      throw error;
    } finally {
      isAnswered = true;
      clearTimeout(timer);
    }
  }

  #drop(): void {
    this.isDropped = true;
    for (const client of this.#open) client.connection.stream.destroy();
    void this.end();
  }
}

/** Connections to whichever host of a URL takes writes. After a failure it looks for that host afresh. */
export class PrimaryPool implements PostgresPool {
  roundTrips = 0;
  #current: HostPool | undefined;
  #finding: Promise<HostPool> | undefined;
  #isEnded = false;

  constructor(
    private readonly url: string,
    private readonly limits: Limits,
  ) {}

  /** For Kysely. */
  async connect(): Promise<PostgresPoolClient> {
    const { pool, client } = await this.#acquire();
    const query = (text: string, values: unknown[]) => pool.query(client, { text, values });
    // The type has a second form, for cursors, which Kysely uses only when it is given a cursor class.
    return { query: query as unknown as PostgresPoolClient['query'], release: client.release };
  }

  /** A statement with a name is prepared once on each connection. */
  async query<Row extends pg.QueryResultRow>(statement: pg.QueryConfig): Promise<pg.QueryResult<Row>> {
    const { pool, client } = await this.#acquire();
    try {
      return await pool.query(client, statement);
    } finally {
      client.release();
    }
  }

  async end(): Promise<void> {
    this.#isEnded = true;
    await this.#finding?.catch(() => {});
    await this.#current?.end();
  }

  async #acquire(): Promise<{ pool: HostPool; client: pg.PoolClient }> {
    if (this.#isEnded) throw new Error('The database is closed.');
    const pool = this.#current?.isDropped === false ? this.#current : await this.#find();
    this.roundTrips += 1;
    return { pool, client: await pool.connect() };
  }

  #find(): Promise<HostPool> {
    this.#finding ??= findPrimary(this.url)
      .then((host) => {
        this.#current = new HostPool(host, this.limits);
        return this.#current;
      })
      .finally(() => {
        this.#finding = undefined;
      });
    return this.#finding;
  }
}
