import { Piscina } from 'piscina';
import type { FileTasks } from './file-tasks.ts';

/** The thread keeps each upload between its batches, so it must outlast any pause in an import. */
const IDLE_MS = 120_000;

type Input<Name extends keyof FileTasks> = Parameters<FileTasks[Name]>[0];
type Output<Name extends keyof FileTasks> = Awaited<ReturnType<FileTasks[Name]>>;

/** One thread that reads and writes users' files, so that no file can hold up live games. It starts when needed. */
export class FilePool {
  readonly #thread: Piscina;

  constructor(
    private readonly filename: string,
    onError: (error: unknown) => void,
  ) {
    this.#thread = new Piscina({
      execArgv: [],
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      // Long tasks give way to others now and then, and none is left in a queue if the thread dies.
      concurrentTasksPerWorker: Number.POSITIVE_INFINITY,
      atomics: 'disabled',
    }).on('error', onError);
  }

  run<Name extends keyof FileTasks>(
    name: Name,
    input: Input<Name>,
    transferList: ArrayBuffer[] = [],
  ): Promise<Output<Name>> {
    return this.#thread.run(input, { filename: this.filename, name, transferList });
  }

  close(): Promise<void> {
    return this.#thread.destroy();
  }
}
