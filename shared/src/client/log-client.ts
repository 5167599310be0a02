import type { Answer, ApiError } from '../protocol/errors.ts';
import { applyPatch, type Patch } from '../protocol/merge-patch.ts';
import type { EventPage } from '../protocol/messages.ts';
import type { Versioned } from '../protocol/state.ts';
import type { Connection } from './connection.ts';
import { Listeners } from './listeners.ts';

/** How long a log may be silent before its version is asked for, in case the last update was lost. */
export const HEARTBEAT_MS = 3000;
/** A rate limit that ends within this time is waited out without showing in `error`. */
const SHORT_WAIT_MS = 5000;

/** Everything known of a log. Each change makes a new one that shares its unchanged parts. */
export interface LogSnapshot<State, Command> {
  /** -1 until the first join is answered. */
  v: number;
  state?: State;
  /** Every event up to `v` that this viewer was shown. */
  events: readonly Versioned[];
  /** The commands that are sent and do not yet show in `state`. */
  pending: readonly { id: string; command: Command }[];
  /** Why it cannot be joined. If it has `retryAfterMs`, the client tries again by itself. */
  error?: ApiError;
}

interface LogUpdate {
  v: number;
  patch: Patch;
  events: Versioned[];
  reread?: true;
}

/** The protocol's requests for one log, each of which the connection sends until it is answered. */
export interface LogRequests<State, Command, Receipt = { v: number }> {
  onUpdate(listener: (update: LogUpdate) => void): () => void;
  join(since: number): Promise<Answer<EventPage & { v: number; state: State; reread?: true }>>;
  events(since: number): Promise<Answer<EventPage>>;
  command(id: string, command: Command): Promise<Answer<Receipt>>;
  version(): Promise<Answer<{ v: number }>>;
  leave(): unknown;
}

/**
 * Keeps one versioned log's state equal to the server's, through lost messages and lost links. `Extra` is what a kind
 * of log adds to the snapshot.
 */
export class LogClient<
  State extends object,
  Command,
  Extra extends object,
  Receipt extends { v: number } = { v: number },
> {
  readonly changes = new Listeners<LogSnapshot<State, Command> & Extra>();
  /** Events as they happen, for sounds and animations. History and catching up do not pass through here. */
  readonly liveEvents = new Listeners<Versioned[]>();
  /** Events that happened while the link was down. The history of a first join does not pass through here. */
  readonly missedEvents = new Listeners<Versioned[]>();
  snapshot: LogSnapshot<State, Command> & Extra;
  /** The functions that stop its listeners, which `leave` calls. */
  protected readonly stops: (() => void)[];
  readonly #requests: LogRequests<State, Command, Receipt>;
  readonly #early = new Map<number, LogUpdate>();
  #sync: 'idle' | 'running' | 'again' = 'idle';
  #left = false;
  /** Set when this viewer may see more of the history than `snapshot` holds. */
  #isHistoryPartial = false;
  #cancelHeartbeat = () => {};
  #cancelRetry = () => {};

  constructor(
    protected readonly connection: Connection,
    requests: LogRequests<State, Command, Receipt>,
    extra: Extra,
  ) {
    this.#requests = requests;
    this.snapshot = { v: -1, events: [], pending: [], ...extra };
    this.stops = [
      requests.onUpdate((update) => this.#receive(update)),
      connection.statusChanges.add(
        (status) => (status === 'online' || status === 'refused') && this.catchUp(),
      ),
    ];
    if (connection.status !== 'connecting' && connection.status !== 'offline') this.catchUp();
  }

  /** Settles once the command is refused, or is on disk and shows in `snapshot`. */
  async send(command: Command, id = this.connection.makeId()): Promise<Answer<Receipt>> {
    this.set({ pending: [...this.snapshot.pending, { id, command }] });
    const answer = await this.#requests.command(id, command);
    if (answer.ok && answer.v > this.snapshot.v) {
      if (this.#sync === 'idle') this.catchUp();
      await this.until(({ v, error }) => v >= answer.v || (error && error.retryAfterMs === undefined));
    }
    this.set({ pending: this.snapshot.pending.filter((pending) => pending.id !== id) });
    return answer;
  }

  /** Settles with the first snapshot, this one included, that passes `test`, or with the last one on leaving. */
  until(
    test: (snapshot: LogSnapshot<State, Command> & Extra) => unknown,
  ): Promise<LogSnapshot<State, Command> & Extra> {
    return new Promise((resolve) => {
      const check = (snapshot: LogSnapshot<State, Command> & Extra) => {
        if (!this.#left && !test(snapshot)) return;
        stop();
        resolve(snapshot);
      };
      const stop = this.changes.add(check);
      check(this.snapshot);
    });
  }

  /** Joins again from the version held. It happens by itself; a page may also call it on waking. */
  catchUp(): void {
    if (this.#sync === 'idle') void this.#joinUntilCurrent();
    else this.#sync = 'again';
  }

  leave(): void {
    if (this.#left) return;
    this.#left = true;
    this.#cancelHeartbeat();
    this.#cancelRetry();
    for (const stop of this.stops) stop();
    this.changes.tell(this.snapshot);
    // A socket that reconnects has joined nothing, and a late copy of this request could undo a later join.
    if (this.connection.status === 'online') this.#requests.leave();
  }

  protected set(change: Partial<LogSnapshot<State, Command>> | Partial<Extra>): void {
    this.snapshot = { ...this.snapshot, ...change };
    this.changes.tell(this.snapshot);
  }

  /** What else a join's answer puts into the snapshot, in the same change as the state. */
  protected extraFrom(_joined: object): Partial<Extra> {
    return {};
  }

  async #joinUntilCurrent(): Promise<void> {
    let wanted = true;
    while (wanted && !this.#left) {
      this.#sync = 'running';
      const error = await this.#join();
      if (error) this.set({ error });
      wanted = !error && (this.#isAskedAgain() || this.#early.size > 0);
    }
    this.#sync = 'idle';
    if (!this.snapshot.error) this.#awaitHeartbeat();
  }

  #isAskedAgain(): boolean {
    return this.#sync === 'again';
  }

  /** Repeats only the request that met a rate limit, so that a long history gets through a page at a time. */
  async #readPatiently<Body>(request: () => Promise<Answer<Body>>): Promise<Answer<Body>> {
    for (;;) {
      const answer = await request();
      if (answer.ok || answer.error.retryAfterMs === undefined || this.#left) return answer;
      const { error } = answer;
      const waitMs = answer.error.retryAfterMs;
      await new Promise<void>((resolve) => {
        this.#cancelRetry = this.connection.clock.after(waitMs, resolve);
        // After the timer is set, since a listener may leave.
        if (waitMs > SHORT_WAIT_MS) this.set({ error });
      });
    }
  }

  async #join(): Promise<ApiError | undefined> {
    const held = this.snapshot.v;
    const since = this.#isHistoryPartial ? 0 : Math.max(0, held);
    // Whatever was heard before asking is in the answer.
    this.#early.clear();
    const joined = await this.#readPatiently(() => this.#requests.join(since));
    if (!joined.ok) return joined.error;
    if (joined.v < held) {
      // The server was restored from a backup, so what is held here never happened.
      this.snapshot = { ...this.snapshot, v: -1, events: [] };
      return this.#join();
    }
    if (joined.reread) {
      this.#isHistoryPartial = true;
      return this.#join();
    }
    let missed = joined.events;
    for (let more = joined.more; more; ) {
      const page = await this.#readPatiently(() => this.#requests.events(missed.at(-1)?.v ?? since));
      if (!page.ok) return page.error;
      missed = missed.concat(page.events);
      more = page.more;
    }
    missed = missed.filter((event) => event.v <= joined.v);
    const events = since === 0 ? missed : [...this.snapshot.events, ...missed];
    this.#isHistoryPartial = false;
    this.set({ ...this.extraFrom(joined), v: joined.v, state: joined.state, events, error: undefined });
    if (held >= 0 && joined.v > held) this.missedEvents.tell(missed.filter((event) => event.v > held));
    this.#applyEarly();
    return undefined;
  }

  #receive(update: LogUpdate): void {
    if (update.v <= this.snapshot.v) return;
    this.#early.set(update.v, update);
    if (this.#sync !== 'idle') return;
    this.#applyEarly();
    if (this.#sync !== 'idle') return;
    if (this.#early.size > 0) this.catchUp();
    else this.#awaitHeartbeat();
  }

  #applyEarly(): void {
    for (const v of this.#early.keys()) if (v <= this.snapshot.v) this.#early.delete(v);
    for (;;) {
      const { v, state, events } = this.snapshot;
      const update = this.#early.get(v + 1);
      if (!update || !state) return;
      this.#early.delete(update.v);
      this.set({
        v: update.v,
        state: applyPatch(state, update.patch),
        events: update.events.length > 0 ? [...events, ...update.events] : events,
      });
      if (update.events.length > 0) this.liveEvents.tell(update.events);
      if (update.reread) {
        this.#isHistoryPartial = true;
        this.catchUp();
        return;
      }
    }
  }

  #awaitHeartbeat(): void {
    this.#cancelHeartbeat();
    if (this.#left) return;
    this.#cancelHeartbeat = this.connection.clock.after(HEARTBEAT_MS, async () => {
      const answer = await this.#requests.version();
      if (this.connection.status === 'closed') return;
      if (answer.ok ? answer.v > this.snapshot.v : answer.error.code !== 'rate-limited') this.catchUp();
      else this.#awaitHeartbeat();
    });
  }
}
