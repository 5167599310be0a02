/** About half a millisecond's worth of writes. */
export const SLICE = 16;

interface Holder {
  flush(): void;
}

/** Gets the frames that sockets hold on their way. A socket may flush sooner by itself. */
export class Outbox {
  #prompt: Holder[] = [];
  readonly #patient = new Set<Holder>();

  /** Once the work in hand is done, which may add an answer to the same write. */
  flushSoon(holder: Holder): void {
    if (this.#prompt.push(holder) === 1) process.nextTick(this.#flushPrompt);
  }

  /** A slice at a time, with other rooms' turns between, so that a crowd delays nobody else. */
  flushInTurn(holder: Holder): void {
    if (this.#patient.size === 0) setImmediate(this.#flushSlice);
    this.#patient.add(holder);
  }

  readonly #flushPrompt = () => {
    const holders = this.#prompt;
    this.#prompt = [];
    for (const holder of holders) holder.flush();
  };

  readonly #flushSlice = () => {
    let flushed = 0;
    for (const holder of this.#patient) {
      this.#patient.delete(holder);
      holder.flush();
      if (++flushed === SLICE) break;
    }
    if (this.#patient.size > 0) setImmediate(this.#flushSlice);
  };
}
