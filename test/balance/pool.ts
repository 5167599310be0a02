import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Child processes that play batches of games, each taking the next batch when it is free. */
export class Pool {
  #workers;
  #idle;
  #waiting = [];

  constructor(size) {
    this.#workers = Array.from({ length: size }, () =>
      fork(new URL('worker.ts', import.meta.url), { execArgv: ['--import', 'tsx'] }).on('exit', (code) => {
        if (code) throw new Error('A worker failed; its error is above.');
      }),
    );
    this.#idle = [...this.#workers];
  }

  async play(match, seeds) {
    const worker = this.#idle.pop() ?? (await new Promise((resolve) => this.#waiting.push(resolve)));
    worker.send({ match, seeds });
    const [results] = await once(worker, 'message');
    const next = this.#waiting.shift();
    if (next) next(worker);
    else this.#idle.push(worker);
    return results;
  }

  close() {
    for (const worker of this.#workers) worker.disconnect();
  }
}
