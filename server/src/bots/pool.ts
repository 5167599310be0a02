import { Worker } from 'node:worker_threads';
import type { Question, Thought } from './thought.ts';

/** Far beyond any budget, even on a machine that is overloaded: only a bot that hangs gets here. */
const PATIENCE_MS = 60_000;

interface Job {
  question: Question;
  /** A question that waited its turn may have been overtaken by the game. */
  isWanted(): boolean;
  resolve(thought: Thought | undefined): void;
  reject(error: unknown): void;
}

/** A bounded pool of threads for bots to think in. They start when needed, and one that dies is replaced. */
export class BotPool {
  readonly #queue: Job[] = [];
  readonly #idle: Worker[] = [];
  readonly #busy = new Map<Worker, { job: Job; timer: NodeJS.Timeout }>();
  #closed = false;

  constructor(
    private readonly script: string,
    private readonly size: number,
  ) {}

  get waiting(): number {
    return this.#queue.length;
  }

  /** Settles with nothing if the question is no longer wanted by the time that a worker is free. */
  ask(question: Question, isWanted = () => true): Promise<Thought | undefined> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ question, isWanted, resolve, reject });
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#dispatch();
    const busy = [...this.#busy.keys()];
    for (const worker of busy) this.#release(worker)?.resolve(undefined);
    await Promise.all([...busy, ...this.#idle.splice(0)].map((worker) => worker.terminate()));
  }

  #dispatch(): void {
    while (this.#closed || this.#busy.size < this.size) {
      const job = this.#queue.shift();
      if (!job) return;
      if (this.#closed || !job.isWanted()) {
        job.resolve(undefined);
        continue;
      }
      const worker = this.#idle.pop() ?? this.#hire();
      this.#busy.set(worker, { job, timer: setTimeout(() => void worker.terminate(), PATIENCE_MS) });
      worker.postMessage(job.question);
    }
  }

  #release(worker: Worker): Job | undefined {
    const work = this.#busy.get(worker);
    clearTimeout(work?.timer);
    this.#busy.delete(worker);
    return work?.job;
  }

  #hire(): Worker {
    const worker = new Worker(this.script, { execArgv: [] });
    const bury = (cause: unknown) => {
      if (this.#idle.includes(worker)) this.#idle.splice(this.#idle.indexOf(worker), 1);
      this.#release(worker)?.reject(cause);
      this.#dispatch();
    };
    worker.on('message', (thought: Thought) => {
      this.#release(worker)?.resolve(thought);
      this.#idle.push(worker);
      this.#dispatch();
    });
    worker.on('error', bury);
    worker.on('exit', (code) => bury(new Error(`A bot's worker ended with code ${code}.`)));
    return worker;
  }
}
