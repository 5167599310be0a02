import { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { Message } from '../rooms/viewer.ts';
import { makeAnswer, makeEvent, makeFrame } from './frames.ts';
import { type Outbox, SLICE } from './outbox.ts';

/** The TCP stream under a WebSocket. Neither library promises it, so without it the usual way is taken. */
function streamOf({ transport }: Socket['conn']): Duplex | undefined {
  const stream: unknown = Reflect.get(Object(Reflect.get(transport, 'socket')), '_socket');
  return transport.name === 'websocket' && stream instanceof Duplex ? stream : undefined;
}

/**
 * Writes broadcasts and answers to one socket, in order. A message becomes a WebSocket frame once, and those same
 * bytes go to every viewer, which spares each of them the trip through socket.io, engine.io and ws.
 */
export class Wire {
  readonly #conn: Socket['conn'];
  #stream: Duplex | undefined;
  /** Frames that wait for the outbox, or for whatever is written next. */
  #held: Uint8Array | undefined;
  /** The size of what engine.io has not yet passed on, and a frame must not overtake. */
  #queued = 0;
  #resuming: NodeJS.Timeout | undefined;

  constructor(
    { conn }: Socket,
    private readonly outbox: Outbox,
    private readonly mostUnsent: number,
    private readonly onDrop: () => void,
  ) {
    this.#conn = conn;
    this.#stream = streamOf(conn);
    conn.on('upgrade', () => {
      this.#stream = streamOf(conn);
    });
    conn.on('packetCreate', ({ data }: { data?: unknown }) => {
      this.flush();
      this.#dropIfClogged();
      this.#queued += 1 + (typeof data === 'string' ? data.length : 0);
    });
    conn.on('drain', () => {
      this.#queued = 0;
    });
  }

  /** Stops reading for a while, which TCP passes back to the sender. */
  pause(ms: number): void {
    const stream = this.#stream;
    if (!stream || this.#resuming) return;
    stream.pause();
    // It must run out even if the socket closes, since the goodbye has to be read too.
    this.#resuming = setTimeout(() => {
      this.#resuming = undefined;
      stream.resume();
    }, ms);
  }

  /** With `answerFollows`, the message waits a moment, to share one write with that answer. */
  send(message: Message, answerFollows: boolean): void {
    message.text ??= makeEvent(message);
    if (this.#dropIfClogged()) return;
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

  answer(number: number, answer: object): void {
    if (this.#dropIfClogged()) return;
    const text = makeAnswer(number, answer);
    if (this.#isClear) this.#hold(makeFrame(text));
    else this.#conn.write(text);
    this.flush();
  }

  flush(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held && this.#isClear) this.#stream?.write(held);
  }

  get #isClear(): boolean {
    return this.#stream?.writable === true && this.#queued === 0 && this.#conn.readyState === 'open';
  }

  #hold(frame: Uint8Array): void {
    this.#held = this.#held ? Buffer.concat([this.#held, frame]) : frame;
  }

  /** Neither library bounds what waits for a reader. One that comes back catches up by joining again. */
  #dropIfClogged(): boolean {
    const unsent = this.#queued + (this.#held?.length ?? 0) + (this.#stream?.writableLength ?? 0);
    if (unsent <= this.mostUnsent) return false;
    if (this.#conn.readyState !== 'open') return true;
    this.onDrop();
    this.#stream?.destroy();
    this.#conn.close(true);
    return true;
  }
}
