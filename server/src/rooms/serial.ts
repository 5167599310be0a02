/** Runs tasks one at a time, in the order in which they came. */
export class Serial {
  #unfinished = 0;
  #last: Promise<unknown> = Promise.resolve();
  readonly #finished = () => {
    this.#unfinished -= 1;
  };

  get idle(): boolean {
    return this.#unfinished === 0;
  }

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#unfinished++ === 0 ? task() : this.#last.then(task);
    this.#last = result.then(this.#finished, this.#finished);
    return result;
  }
}
