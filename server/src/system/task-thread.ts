import { Piscina } from 'piscina';

/** The thread for files keeps each upload between its batches, so it must outlast any pause in an import. */
const IDLE_MS = 120_000;

/** Piscina would `require` the script, and Node aborts the whole process if the thread is ended in the middle of that. */
export const THREAD_FLAGS = ['--no-experimental-require-module'];

/** One thread for work that would hold up live games. `Tasks` are exports of its script. It starts when needed. */
export class TaskThread<Tasks extends Record<keyof Tasks, (input: never) => unknown>> {
  readonly #thread: Piscina;

  constructor(
    private readonly filename: string,
    onError: (error: unknown) => void,
    workerData?: unknown,
  ) {
    this.#thread = new Piscina({
      execArgv: THREAD_FLAGS,
      workerData,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      // Long tasks give way to others now and then, and none is left in a queue if the thread dies.
      concurrentTasksPerWorker: Number.POSITIVE_INFINITY,
      atomics: 'disabled',
    }).on('error', onError);
  }

  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    transferList: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return this.#thread.run(input, { filename: this.filename, name, transferList });
  }

  close(): Promise<void> {
    return this.#thread.destroy();
  }
}
