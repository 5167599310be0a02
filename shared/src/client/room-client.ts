import type { Action } from '../contract/game.ts';
import type { Answer, ApiError } from '../protocol/errors.ts';
import { applyPatch } from '../protocol/merge-patch.ts';
import type { Answers, ChatLine, Presence, Update } from '../protocol/messages.ts';
import { parseRoomCode } from '../protocol/room-code.ts';
import type { Command, Request } from '../protocol/schemas.ts';
import type { RoomState, Versioned } from '../protocol/state.ts';
import type { Connection } from './connection.ts';
import { Listeners } from './listeners.ts';

/** How long a room may be silent before its version is asked for, in case the last update was lost. */
const HEARTBEAT_MS = 3000;
const CHAT_LINES_KEPT = 300;
/** A rate limit that ends within this time is waited out without showing in `error`. */
const SHORT_WAIT_MS = 5000;

export interface PendingCommand {
  id: string;
  command: Command;
}

/** Everything known of a room. Each change makes a new one that shares its unchanged parts. */
export interface RoomSnapshot {
  /** -1 until the first join is answered. */
  v: number;
  state?: RoomState;
  /** Every event up to `v` that this viewer was shown. */
  events: readonly Versioned[];
  chat: readonly ChatLine[];
  /** Set for someone who came after the game had ended. They get no chat lines, and cannot write any. */
  chatClosed?: true;
  presence?: Presence;
  /** The commands that are sent and do not yet show in `state`. */
  pending: readonly PendingCommand[];
  /** Why the room cannot be joined. If it has `retryAfterMs`, the client tries again by itself. */
  error?: ApiError;
}

/** Keeps one room's state equal to the server's, through lost messages and lost links. */
export class RoomClient {
  readonly code: string;
  readonly changes = new Listeners<RoomSnapshot>();
  /** Events as they happen, for sounds and animations. History and catching up do not pass through here. */
  readonly liveEvents = new Listeners<Versioned[]>();
  snapshot: RoomSnapshot = { v: -1, events: [], chat: [], pending: [] };
  readonly #connection: Connection;
  readonly #stops: (() => void)[];
  readonly #early = new Map<number, Update>();
  #sync: 'idle' | 'running' | 'again' = 'idle';
  #left = false;
  #cancelHeartbeat = () => {};
  #cancelRetry = () => {};

  constructor(connection: Connection, code: string) {
    this.#connection = connection;
    this.code = parseRoomCode(code);
    this.#stops = [
      connection.on('room:update', (update) => update.room === this.code && this.#receive(update)),
      connection.on('room:chat', (line) => line.room === this.code && this.#addChat([line])),
      connection.on('room:presence', (presence) => presence.room === this.code && this.#set({ presence })),
      connection.statusChanges.add(
        (status) => (status === 'online' || status === 'refused') && this.catchUp(),
      ),
    ];
    if (connection.status !== 'connecting' && connection.status !== 'offline') this.catchUp();
  }

  /** Settles once the command is refused, or is on disk and shows in `snapshot`. */
  async send(command: Command, id = this.#connection.makeId()): Promise<Answer<{ v: number }>> {
    this.#set({ pending: [...this.snapshot.pending, { id, command }] });
    const answer = await this.#connection.request('room:command', { room: this.code, id, command });
    if (answer.ok && answer.v > this.snapshot.v) {
      if (this.#sync === 'idle') this.catchUp();
      await this.until(({ v, error }) => v >= answer.v || (error && error.retryAfterMs === undefined));
    }
    this.#set({ pending: this.snapshot.pending.filter((pending) => pending.id !== id) });
    return answer;
  }

  /** Acts on the turn that `snapshot` shows. */
  act<Act extends Action>(seat: string, action: Act): Promise<Answer<{ v: number }>> {
    return this.send({ type: 'act', seat, turn: this.snapshot.state?.turn ?? 0, action });
  }

  legal(): Promise<Answer<Answers['room:legal']>> {
    return this.#connection.request('room:legal', { room: this.code });
  }

  /** Settles with the first snapshot, this one included, that passes `test`, or with the last one on leaving. */
  until(test: (snapshot: RoomSnapshot) => unknown): Promise<RoomSnapshot> {
    return new Promise((resolve) => {
      const check = (snapshot: RoomSnapshot) => {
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
    for (const stop of this.#stops) stop();
    this.changes.tell(this.snapshot);
    // A socket that reconnects is in no room, and a late copy of this request could undo a later join.
    if (this.#connection.status === 'online')
      void this.#connection.request('room:leave', { room: this.code });
  }

  async #joinUntilCurrent(): Promise<void> {
    let wanted = true;
    while (wanted && !this.#left) {
      this.#sync = 'running';
      const error = await this.#join();
      if (error) this.#set({ error });
      wanted = !error && (this.#isAskedAgain() || this.#early.size > 0);
    }
    this.#sync = 'idle';
    if (!this.snapshot.error) this.#awaitHeartbeat();
  }

  #isAskedAgain(): boolean {
    return this.#sync === 'again';
  }

  /** Repeats only the request that met a rate limit, so that a long history gets through a page at a time. */
  async #readPatiently<Name extends 'room:join' | 'room:events'>(
    name: Name,
    payload: Request<Name>,
  ): Promise<Answer<Answers[Name]>> {
    for (;;) {
      const answer = await this.#connection.request(name, payload);
      if (answer.ok || answer.error.retryAfterMs === undefined || this.#left) return answer;
      const { error } = answer;
      const waitMs = answer.error.retryAfterMs;
      await new Promise<void>((resolve) => {
        this.#cancelRetry = this.#connection.clock.after(waitMs, resolve);
        // After the timer is set, since a listener may leave the room.
        if (waitMs > SHORT_WAIT_MS) this.#set({ error });
      });
    }
  }

  async #join(): Promise<ApiError | undefined> {
    const room = this.code;
    const since = Math.max(0, this.snapshot.v);
    // Whatever was heard before asking is in the answer.
    this.#early.clear();
    const joined = await this.#readPatiently('room:join', { room, since });
    if (!joined.ok) return joined.error;
    if (joined.v < since) {
      // The server was restored from a backup, so what is held here never happened.
      this.snapshot = { ...this.snapshot, v: -1, events: [] };
      return this.#join();
    }
    let missed = joined.events;
    for (let more = joined.more; more; ) {
      const page = await this.#readPatiently('room:events', { room, since: missed.at(-1)?.v ?? since });
      if (!page.ok) return page.error;
      missed = missed.concat(page.events);
      more = page.more;
    }
    const events = [...this.snapshot.events, ...missed.filter((event) => event.v <= joined.v)];
    this.#set({ v: joined.v, state: joined.state, events, chatClosed: joined.chatClosed, error: undefined });
    this.#addChat(joined.chat);
    this.#applyEarly();
    return undefined;
  }

  #receive(update: Update): void {
    if (update.v <= this.snapshot.v) return;
    this.#early.set(update.v, update);
    if (this.#sync !== 'idle') return;
    this.#applyEarly();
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
      this.#set({
        v: update.v,
        state: applyPatch(state, update.patch),
        events: update.events.length > 0 ? [...events, ...update.events] : events,
      });
      if (update.events.length > 0) this.liveEvents.tell(update.events);
    }
  }

  #addChat(lines: ChatLine[]): void {
    const known = new Set(this.snapshot.chat.map((line) => line.id));
    const fresh = lines.filter((line) => !known.has(line.id));
    if (fresh.length === 0) return;
    this.#set({
      chat: [...this.snapshot.chat, ...fresh].sort((a, b) => a.at - b.at).slice(-CHAT_LINES_KEPT),
    });
  }

  #awaitHeartbeat(): void {
    this.#cancelHeartbeat();
    if (this.#left) return;
    this.#cancelHeartbeat = this.#connection.clock.after(HEARTBEAT_MS, async () => {
      const answer = await this.#connection.request('room:version', { room: this.code });
      if (this.#connection.status === 'closed') return;
      if (answer.ok ? answer.v > this.snapshot.v : answer.error.code !== 'rate-limited') this.catchUp();
      else this.#awaitHeartbeat();
    });
  }

  #set(change: Partial<RoomSnapshot>): void {
    this.snapshot = { ...this.snapshot, ...change };
    this.changes.tell(this.snapshot);
  }
}
