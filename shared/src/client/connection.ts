import { type Answer, type ApiError, type Failure, fail } from '../protocol/errors.ts';
import type { Answers, Broadcasts } from '../protocol/messages.ts';
import type { Request, RequestName } from '../protocol/schemas.ts';
import { Listeners } from './listeners.ts';
import { ServerTime } from './server-time.ts';
import type { Clock, Socket, Surroundings } from './surroundings.ts';

const RESEND_MS = 2000;
const UNAVAILABLE_PAUSE_MS = 500;
/** Silence for this long, with a request waiting, means a dead link that the socket has not noticed. */
const DEAD_LINK_MS = 8000;
/** More than socket.io puts around a request: the packet's type and number. */
const ENVELOPE_BYTES = 16;
/** The `unavailable` answers that would be the same next time. */
const FINAL_REASONS = ['room-stopped', 'server-fault'];

function isWorthResending({ code, reason = '' }: ApiError): boolean {
  return code === 'unavailable' && !FINAL_REASONS.includes(reason);
}

/** A server cannot answer a message above the size that its handshake names: it closes the socket instead. */
function refuseUnreadable(socket: Socket, name: string, payload: object): Failure | undefined {
  // engine.io keeps the size in this field, and offers no other way to read it later.
  const mostBytes: unknown = Reflect.get(socket.io?.engine ?? {}, '_maxPayload');
  if (typeof mostBytes !== 'number') return undefined;
  // One escape, or one plain character, for each byte of UTF-8.
  const bytes = encodeURI(JSON.stringify([name, payload])).replace(/%../g, '%').length;
  if (bytes + ENVELOPE_BYTES <= mostBytes) return undefined;
  return fail('too-large', `The request was not sent: this server reads at most ${mostBytes / 1024} kB.`);
}

/** `refused`: the server does not know the token, and trying again will not help. */
export type LinkStatus = 'connecting' | 'online' | 'offline' | 'refused' | 'closed';

interface Waiting {
  send(): void;
  abandon(): void;
}

/** One socket's requests, each sent again until it is answered. Any number of rooms share it. */
export class Connection {
  readonly clock: Clock;
  readonly time: ServerTime;
  readonly makeId: () => string;
  readonly statusChanges = new Listeners<LinkStatus>();
  status: LinkStatus;
  /** Why the server last turned the socket away, until it gets in. */
  obstacle: ApiError | undefined;
  readonly #socket: Socket;
  readonly #waiting = new Set<Waiting>();
  readonly #broadcasts: { [Name in keyof Broadcasts]: Listeners<Broadcasts[Name]> } = {
    'room:update': new Listeners(),
    'room:chat': new Listeners(),
    'room:chat-removed': new Listeners(),
    'room:presence': new Listeners(),
    'club:update': new Listeners(),
    'club:presence': new Listeners(),
    'tournament:update': new Listeners(),
    'hall:changed': new Listeners(),
    'inbox:changed': new Listeners(),
    'player:changed': new Listeners(),
  };
  #heardAt: number;
  #cancelRedial = () => {};

  constructor({ socket, clock, makeId }: Surroundings) {
    this.#socket = socket;
    this.clock = clock;
    this.makeId = makeId;
    this.time = new ServerTime(clock);
    this.#heardAt = clock.now();
    this.status = socket.connected ? 'online' : 'connecting';
    socket.on('connect', () => this.#connected());
    socket.on('disconnect', () => this.#lost());
    socket.on('connect_error', (error: { data?: ApiError }) => {
      this.obstacle = error.data;
      if (error.data?.code === 'unauthorized') this.#finish('refused');
      else this.#lost();
    });
    for (const [name, listeners] of Object.entries(this.#broadcasts)) {
      socket.on(name, (payload) => {
        this.#heardAt = clock.now();
        listeners.tell(payload);
      });
    }
  }

  on<Name extends keyof Broadcasts>(name: Name, listener: (payload: Broadcasts[Name]) => void): () => void {
    return this.#broadcasts[name].add(listener);
  }

  /** Settles with the server's answer, however many attempts that takes. It never rejects. */
  request<Name extends RequestName>(name: Name, payload: Request<Name>): Promise<Answer<Answers[Name]>> {
    return new Promise((resolve) => {
      const askedAt = this.clock.now();
      let cancelResend = () => {};
      const resendAfter = (ms: number) => {
        cancelResend();
        cancelResend = this.clock.after(ms, waiting.send);
      };
      const settle = (answer: Answer<Answers[Name]>) => {
        cancelResend();
        this.#waiting.delete(waiting);
        resolve(answer);
      };
      const waiting: Waiting = {
        abandon: () =>
          settle(
            this.status === 'refused'
              ? fail('unauthorized', 'This token belongs to no player.', 'bad-token')
              : fail('unavailable', 'The connection is closed.'),
          ),
        send: () => {
          // socket.io would buffer it, and flush every stale copy on reconnecting.
          if (!this.#socket.connected) return;
          const refusal = refuseUnreadable(this.#socket, name, payload);
          if (refusal) return settle(refusal);
          const sentAt = this.clock.now();
          if (sentAt - Math.max(askedAt, this.#heardAt) >= DEAD_LINK_MS) return this.#redial();
          resendAfter(RESEND_MS);
          this.#socket.emit(name, payload, (answer: Answer<Answers[Name]>) => {
            this.#heardAt = this.clock.now();
            if (!this.#waiting.has(waiting)) return;
            if ('now' in answer) this.time.sample(sentAt, answer.now);
            if (!answer.ok && isWorthResending(answer.error)) resendAfter(UNAVAILABLE_PAUSE_MS);
            else settle(answer);
          });
        },
      };
      if (this.#isOver()) return waiting.abandon();
      this.#waiting.add(waiting);
      waiting.send();
    });
  }

  /** Makes a room, and only one however often the request has to be sent. */
  create(request: Request<'room:create'>): Promise<Answer<Answers['room:create']>> {
    return this.request('room:create', { id: this.makeId(), ...request });
  }

  close(): void {
    this.#finish('closed');
    this.#socket.disconnect();
  }

  #isOver(): boolean {
    return this.status === 'closed' || this.status === 'refused';
  }

  #connected(): void {
    this.#heardAt = this.clock.now();
    this.obstacle = undefined;
    const unanswered = [...this.#waiting];
    this.#setStatus('online');
    for (const waiting of unanswered) waiting.send();
  }

  #lost(): void {
    if (this.#isOver()) return;
    this.#setStatus('offline');
    this.#cancelRedial();
    // socket.io gives up for good when the server drops or turns away a socket on purpose.
    this.#cancelRedial = this.clock.after(this.obstacle?.retryAfterMs ?? RESEND_MS / 2, () => {
      if (!this.#socket.active) this.#socket.connect();
    });
  }

  #redial(): void {
    this.#socket.disconnect();
    this.#socket.connect();
  }

  #finish(status: 'refused' | 'closed'): void {
    this.#cancelRedial();
    this.#setStatus(status);
    for (const waiting of [...this.#waiting]) waiting.abandon();
  }

  #setStatus(status: LinkStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.statusChanges.tell(status);
  }
}
