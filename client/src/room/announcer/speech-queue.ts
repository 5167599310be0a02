export interface Line {
  text: string;
  /** Worth hearing even late: a knock-out, say, or the result. */
  urgent?: boolean;
}

/** Starts to say a text, and returns the way to cut it short. `onEnd` is not called after that. */
export type Say = (text: string, onEnd: () => void) => () => void;

/** Even urgent lines must not pile up, or the result would come long after the game. */
const MOST_WAITING = 3;

/** Says lines one at a time, and stays with the game however fast that goes. */
export class SpeechQueue {
  readonly #say: Say;
  #waiting: Line[] = [];
  #current: { line: Line; isOvertaken: boolean; cutShort(): void } | undefined;

  constructor(say: Say) {
    this.#say = say;
  }

  /** One action's lines. They make stale whatever is still waiting, unless it is urgent. */
  add(lines: readonly Line[]): void {
    if (lines.length === 0) return;
    this.#waiting = [...this.#waiting.filter(({ urgent }) => urgent), ...lines];
    while (this.#waiting.length > MOST_WAITING) {
      const lastPlain = this.#waiting.findLastIndex(({ urgent }) => !urgent);
      this.#waiting.splice(Math.max(lastPlain, 0), 1);
    }
    const current = this.#current;
    // A plain line may run on through one more action, so that a brisk game is not all half sentences.
    const givesWay = current?.isOvertaken || lines.some(({ urgent }) => urgent);
    if (current && (current.line.urgent || !givesWay)) {
      current.isOvertaken = true;
      return;
    }
    current?.cutShort();
    this.#next();
  }

  hush(): void {
    this.#waiting = [];
    this.#current?.cutShort();
    this.#current = undefined;
  }

  #next(): void {
    const line = this.#waiting.shift();
    this.#current = line && { line, isOvertaken: false, cutShort: this.#say(line.text, () => this.#next()) };
  }
}
