import { setMaxListeners } from 'node:events';
import type { Clock } from '@turnhall/shared/client/surroundings';
import type { Logger } from 'pino';
import type { JobRow } from '../storage/rows.ts';
import type { Store } from '../storage/store.ts';
import { ignoreStorageFault } from '../system/errors.ts';

/** The node that wrote a job runs it at once. Any node takes it over if it is still there after this long. */
const TAKE_OVER_MS = 2000;
const LONGEST_PAUSE_MS = 3_600_000;
const SWEPT_AT_ONCE = 200;
/** How many long jobs of each kind one node runs at a time. The rest wait in the database. */
const LONG_JOBS_AT_ONCE = 50;

/**
 * Carries out one kind of job. It may be called again, and on two nodes at once, so it must write its effect in a
 * commit whose `finishedJob` is the job's id. Only one such commit can succeed. `stopping` is aborted when the
 * server stops.
 */
export type JobHandler = (job: JobRow, stopping: AbortSignal) => Promise<unknown>;

/** A job for a commit. `kind` chooses its handler, and `code` is the log that it concerns. */
export function makeJob(
  id: string,
  { kind, code }: Pick<JobRow, 'kind' | 'code'>,
  payload: object,
  now: number,
): JobRow {
  return { id, kind, code, payload: JSON.stringify(payload), due_at: now + TAKE_OVER_MS, attempts: 0 };
}

/** Runs the work that a commit has left for afterwards, until it has been done. */
export class JobRunner {
  readonly #kinds = new Map<string, { handler: JobHandler; leaseMs?: number; running: number }>();
  readonly #running = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    setMaxListeners(0, this.#stopping.signal);
  }

  /**
   * With `leaseMs`, the kind is long, such as a request to another server: a node claims each job for that time before
   * it begins, so that no other does the same work, and no sweep waits for it.
   */
  handle(kind: string, handler: JobHandler, leaseMs?: number): void {
    this.#kinds.set(kind, { handler, leaseMs, running: 0 });
  }

  /** Starts stored jobs, unless they are for later, or this node is running them already or has no room. It never rejects. */
  async run(jobs: readonly JobRow[]): Promise<void> {
    const soon = this.clock.now() + TAKE_OVER_MS;
    await Promise.all(jobs.map((job) => (job.due_at <= soon ? this.#start(job) : undefined)));
  }

  /** Settles when the attempts that this node is making at jobs whose ids begin so have ended. */
  async attempted(prefix: string): Promise<void> {
    await Promise.all([...this.#running].flatMap(([id, attempt]) => (id.startsWith(prefix) ? attempt : [])));
  }

  /** Deletes a job that has no effect left to write. */
  async finish(id: string): Promise<void> {
    await this.store.commit({ entries: [], finishedJob: id });
  }

  /** Runs the jobs that were put off, or that a crash has left behind. */
  async sweep(): Promise<void> {
    const full = [...this.#kinds.keys()].filter((kind) => this.#isFull(kind));
    const jobs = await this.store.jobs.due(this.clock.now(), SWEPT_AT_ONCE, full);
    const isLong = ({ kind }: JobRow) => this.#kinds.get(kind)?.leaseMs !== undefined;
    void this.run(jobs.filter(isLong));
    await this.run(jobs.filter((job) => !isLong(job)));
  }

  /** Settles when the running jobs have ended. Later ones stay stored, for the next start or another node. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#running.values());
  }

  #isFull(name: string): boolean {
    const kind = this.#kinds.get(name);
    return kind?.leaseMs !== undefined && kind.running >= LONG_JOBS_AT_ONCE;
  }

  #start(job: JobRow): Promise<void> | undefined {
    if (this.#stopping.signal.aborted || this.#running.has(job.id) || this.#isFull(job.kind))
      return undefined;
    const kind = this.#kinds.get(job.kind);
    if (kind) kind.running += 1;
    const attempt = this.#attempt(job).finally(() => {
      this.#running.delete(job.id);
      if (kind) kind.running -= 1;
    });
    this.#running.set(job.id, attempt);
    return attempt;
  }

  async #attempt(job: JobRow): Promise<void> {
    try {
      const { handler, leaseMs } = this.#kinds.get(job.kind) ?? {};
      if (!handler) throw new Error(`This server has no handler for jobs of the kind ${job.kind}.`);
      if (leaseMs === undefined || (await this.store.jobs.claim(job, this.clock.now() + leaseMs)))
        await handler(job, this.#stopping.signal);
    } catch (err) {
      this.logger.warn({ err, job: job.id }, 'A job has to wait');
      // The pause doubles, so that jobs which keep failing cannot crowd out the others.
      const pauseMs = Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** job.attempts);
      await this.store.jobs
        .postpone(job.id, { due_at: this.clock.now() + pauseMs, attempts: job.attempts + 1 })
        .catch(ignoreStorageFault);
    }
  }
}
