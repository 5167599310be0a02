import { signal } from '@preact/signals';

/** How an event is staged, in milliseconds. */
export interface Staging {
  /** Until the next event begins. */
  beat: number;
  /** Until it leaves the scene. */
  lasts: number;
}

export interface Cue<Event> {
  id: number;
  event: Event;
}

/** Bounds the scene when actions come faster than anyone could follow. */
const MOST_PLAYING = 16;

/** Plays one action's events one after another. The next action hurries what is left, so it never lags. */
export class CueQueue<Event> {
  readonly playing = signal<readonly Cue<Event>[]>([]);
  readonly waiting = signal<readonly Event[]>([]);
  readonly #stage: (event: Event) => Staging;
  readonly #sound: (event: Event) => void;
  #lastId = 0;
  #nextBeat: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: (event: Event) => Staging, sound: (event: Event) => void) {
    this.#stage = stage;
    this.#sound = sound;
  }

  add(events: readonly Event[]): void {
    if (events.length === 0) return;
    this.stop();
    for (const event of this.waiting.peek()) this.#show(event);
    this.waiting.value = events;
    this.#advance();
  }

  stop(): void {
    clearTimeout(this.#nextBeat);
  }

  #advance(): void {
    const [event, ...rest] = this.waiting.peek();
    if (event === undefined) return;
    this.waiting.value = rest;
    this.#show(event);
    this.#sound(event);
    const { beat } = this.#stage(event);
    if (beat === 0) this.#advance();
    else this.#nextBeat = setTimeout(() => this.#advance(), beat);
  }

  #show(event: Event): void {
    const { lasts } = this.#stage(event);
    if (lasts === 0) return;
    const cue = { id: ++this.#lastId, event };
    this.playing.value = [...this.playing.peek(), cue].slice(-MOST_PLAYING);
    setTimeout(() => {
      this.playing.value = this.playing.peek().filter((other) => other !== cue);
    }, lasts);
  }
}
