import { Piscina, queueOptionsSymbol, type TaskQueue } from 'piscina';
import { THREAD_FLAGS } from '../system/task-thread.ts';
import type { Question, Thought } from './thought.ts';

interface Urgency {
  /** A person plays in this game, and may be waiting. */
  isForPerson: boolean;
  /** A question that waited its turn may have been overtaken by the game. */
  isWanted(): boolean;
}

type Task = Parameters<TaskQueue['push']>[0];

/** Only a thread reads it, and gets no question if it is no longer wanted. */
class Job {
  readonly #urgency: Urgency;

  constructor(
    public question: Question | undefined,
    urgency: Urgency,
  ) {
    this.#urgency = urgency;
  }

  get [queueOptionsSymbol](): Job {
    return this;
  }

  get isForPerson(): boolean {
    return this.#urgency.isForPerson;
  }

  dropUnlessWanted(): void {
    if (!this.#urgency.isWanted()) this.question = undefined;
  }
}

function jobOf(task: Task | undefined): Job | undefined {
  const job = task?.[queueOptionsSymbol];
  return job instanceof Job ? job : undefined;
}

/** People's games go before games that only bots play. */
class PeopleFirst implements TaskQueue {
  readonly #forPeople: Task[] = [];
  readonly #forBots: Task[] = [];

  get size(): number {
    return this.#forPeople.length + this.#forBots.length;
  }

  push(task: Task): void {
    this.#lineOf(task).push(task);
  }

  /** Piscina puts back a task for which it found no free thread. */
  unshift(task: Task): void {
    this.#lineOf(task).unshift(task);
  }

  shift(): Task | null {
    const task = this.#forPeople.shift() ?? this.#forBots.shift();
    jobOf(task)?.dropUnlessWanted();
    return task ?? null;
  }

  remove(task: Task): void {
    const line = this.#lineOf(task);
    if (line.includes(task)) line.splice(line.indexOf(task), 1);
  }

  #lineOf(task: Task): Task[] {
    return jobOf(task)?.isForPerson ? this.#forPeople : this.#forBots;
  }
}

/** The threads that bots think in. They start when needed, and one that dies is replaced. */
export class BotPool {
  #threads: Piscina<Job, Thought | undefined> | undefined;

  constructor(
    private readonly filename: string,
    private readonly size: number,
    private readonly onError: (error: unknown) => void,
    /** The outside games' scripts. */
    private readonly scripts: string[] = [],
  ) {}

  get waiting(): number {
    return this.#threads?.queueSize ?? 0;
  }

  /** Settles with nothing if the question is no longer wanted by the time that a thread is free. */
  async ask(question: Question, urgency: Urgency): Promise<Thought | undefined> {
    const job = new Job(question, urgency);
    job.dropUnlessWanted();
    this.#threads ??= this.#start();
    try {
      // Named here, a script that cannot load fails this job. Named for the pool, it would leave the job waiting.
      return await this.#threads.run(job, { filename: this.filename });
    } catch (error) {
      // Closing the pool fails the questions of rooms that have been unloaded.
      if (urgency.isWanted()) throw error;
      return undefined;
    }
  }

  async close(): Promise<void> {
    await this.#threads?.destroy();
  }

  #start(): Piscina<Job, Thought | undefined> {
    return new Piscina({
      execArgv: THREAD_FLAGS,
      workerData: this.scripts,
      // Piscina replaces a dead thread only up to this number, and without one the queue would stand still.
      minThreads: 1,
      maxThreads: this.size,
      idleTimeout: Number.POSITIVE_INFINITY,
      taskQueue: new PeopleFirst(),
      stricterFIFO: true,
    }).on('error', this.onError);
  }
}
