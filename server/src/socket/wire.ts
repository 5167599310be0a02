import type { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { Message } from '../log/broadcaster.ts';
import { makeAnswer, makeEvent, makeFrame } from './frames.ts';
import { type Outbox, SLICE } from './outbox.ts';

/** The part of ws's class that is used here. */
interface WebSocket extends EventEmitter {
  pause(): void;
  resume(): void;
}

/**
 * Writes broadcasts and answers to one socket, in order. A message becomes a WebSocket frame once, and those same
 * bytes go to every viewer, which spares each of them the trip through socket.io, engine.io and ws.
 */
export class Wire {
  readonly #conn: Socket['conn'];
  /** Neither is there while the client polls. */
  webSocket: WebSocket | undefined;
  stream: Duplex | undefined;
  /** Frames that wait for the outbox, or for whatever is written next. */
  #held: Uint8Array[] = [];
  #heldBytes = 0;
  /** The size of what engine.io has not yet passed on, and a frame must not overtake. */
  #queued = 0;
  #resuming: NodeJS.Timeout | undefined;

  constructor(
    conn: Socket['conn'],
    private readonly outbox: Outbox,
    private readonly mostUnsent: number,
    private readonly onDrop: () => void,
  ) {
    this.#conn = conn;
    this.#findStream();
    conn.on('upgrade', () => this.#findStream());
    conn.on('packetCreate', ({ data }: { data?: unknown }) => {
      this.flush();
      this.dropIfClogged();
      this.#queued += 1 + (typeof data === 'string' ? data.length : 0);
    });
    conn.on('drain', () => {
      this.#queued = 0;
    });
  }

  /** Stops reading for a while, which TCP passes back to the sender. */
  pause(ms: number): void {
    const { webSocket } = this;
    if (!webSocket || this.#resuming) return;
    webSocket.pause();
    // It must run out even if the socket closes, since the goodbye has to be read too.
    this.#resuming = setTimeout(() => {
      this.#resuming = undefined;
      webSocket.resume();
    }, ms);
  }

  /** With `answerFollows`, the message waits a moment, to share one write with that answer. */
  send(message: Message, answerFollows: boolean): void {
    message.text ??= makeEvent(message);
    if (this.dropIfClogged()) return;
    if (!this.#isClear) {
      this.#conn.write(message.text);
      return;
    }
    message.frame ??= makeFrame(message.text);
    message.recipients = (message.recipients ?? 0) + 1;
    this.#hold(message.frame);
    if (message.recipients > SLICE) this.outbox.flushInTurn(this);
    else if (answerFollows) this.outbox.flushSoon(this);
    else this.flush();
  }

  /** With `moreFollow`, it waits a moment, so that a flood's refusals share one write. */
  answer(number: number, answer: object, moreFollow = false): void {
    if (this.dropIfClogged()) return;
    const text = makeAnswer(number, answer);
    if (this.#isClear) this.#hold(makeFrame(text));
    else this.#conn.write(text);
    if (moreFollow) this.outbox.flushSoon(this);
    else this.flush();
  }

  flush(): void {
    const held = this.#held;
    const [first] = held;
    if (!first) return;
    this.#held = [];
    this.#heldBytes = 0;
    if (this.#isClear) this.stream?.write(held.length === 1 ? first : Buffer.concat(held));
  }

  /** At once, with no goodbye that the client could take its time over. */
  hangUp(): void {
    this.stream?.destroy();
    this.#conn.close(true);
  }

  /** Neither library bounds what waits for a reader. One that comes back catches up by joining again. */
  dropIfClogged(): boolean {
    const unsent = this.#queued + this.#heldBytes + (this.stream?.writableLength ?? 0);
    if (unsent <= this.mostUnsent) return false;
    if (this.#conn.readyState !== 'open') return true;
    this.onDrop();
    this.hangUp();
    return true;
  }

  /** Neither library promises these fields; the tests of floods fail if they move. */
  #findStream(): void {
    const { transport } = this.#conn;
    if (transport.name !== 'websocket') return;
    this.webSocket = Reflect.get(transport, 'socket');
    this.stream = Reflect.get(Object(this.webSocket), '_socket');
  }

  get #isClear(): boolean {
    return this.stream?.writable === true && this.#queued === 0 && this.#conn.readyState === 'open';
  }

  #hold(frame: Uint8Array): void {
    this.#held.push(frame);
    this.#heldBytes += frame.length;
  }
}
