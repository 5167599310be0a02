import type { Clock } from '@turnhall/shared/client/surroundings';
import type { Logger } from 'pino';
import type { JobRow } from '../storage/rows.ts';
import type { Store } from '../storage/store.ts';
import { ignoreStorageFault } from '../system/errors.ts';

/** The node that wrote a job runs it at once. Any node takes it over if it is still there after this long. */
const TAKE_OVER_MS = 2000;
const LONGEST_PAUSE_MS = 3_600_000;
const SWEPT_AT_ONCE = 200;

/**
 * Carries out one kind of job. It may be called again, and on two nodes at once, so it must write its effect in a
 * commit whose `finishedJob` is the job's id. Only one such commit can succeed.
 */
export type JobHandler = (job: JobRow) => Promise<unknown>;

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
  readonly #handlers = new Map<string, JobHandler>();
  readonly #running = new Map<string, Promise<void>>();
  #isStopped = false;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  handle(kind: string, handler: JobHandler): void {
    this.#handlers.set(kind, handler);
  }

  /** Starts stored jobs, apart from those that this node is running already. It never rejects. */
  async run(jobs: readonly JobRow[]): Promise<void> {
    const fresh = this.#isStopped ? [] : jobs.filter(({ id }) => !this.#running.has(id));
    for (const job of fresh)
      this.#running.set(
        job.id,
        this.#attempt(job).finally(() => this.#running.delete(job.id)),
      );
    await Promise.all(fresh.map(({ id }) => this.#running.get(id)));
  }

  /** Runs the jobs that a crash or a failure has left behind. */
  async sweep(): Promise<void> {
    await this.run(await this.store.jobs.due(this.clock.now(), SWEPT_AT_ONCE));
  }

  /** Settles when the running jobs have ended. Later ones stay stored, for the next start or another node. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#running.values());
  }

  async #attempt(job: JobRow): Promise<void> {
    try {
      const handler = this.#handlers.get(job.kind);
      if (!handler) throw new Error(`This server has no handler for jobs of the kind ${job.kind}.`);
      await handler(job);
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
