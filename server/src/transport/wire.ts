import { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { Message } from '../rooms/viewer.ts';

/** socket.io's packet type for an event, which in the default namespace is all that precedes the JSON. */
const EVENT_PACKET = '2';
/** engine.io's packet type for a message. */
const MESSAGE_PACKET = '4';
/** The first byte of a WebSocket frame that is a whole text message (RFC 6455, section 5.2). */
const TEXT_FRAME = 0x81;

function makeFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}

/** The TCP stream under a WebSocket. Neither library promises it, so without it the usual way is taken. */
function streamOf({ transport }: Socket['conn']): Duplex | undefined {
  const stream: unknown = Reflect.get(Object(Reflect.get(transport, 'socket')), '_socket');
  return transport.name === 'websocket' && stream instanceof Duplex ? stream : undefined;
}

/**
 * Writes broadcasts to one socket. A message becomes a WebSocket frame once, and those same bytes go to
 * every viewer, which spares each of them the trip through socket.io, engine.io and ws.
 */
export class Wire {
  readonly #conn: Socket['conn'];
  #stream: Duplex | undefined;
  /** The size of what engine.io has not yet passed on, and a frame must not overtake. */
  #queued = 0;
  #resuming: NodeJS.Timeout | undefined;

  constructor(
    { conn }: Socket,
    private readonly mostUnsent: number,
    private readonly onDrop: () => void,
  ) {
    this.#conn = conn;
    this.#stream = streamOf(conn);
    conn.on('upgrade', () => {
      this.#stream = streamOf(conn);
    });
    conn.on('packetCreate', ({ data }: { data?: unknown }) => {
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

  /** Neither library bounds what waits for a reader. One that comes back catches up by joining again. */
  #dropIfClogged(): boolean {
    if (this.#queued + (this.#stream?.writableLength ?? 0) <= this.mostUnsent) return false;
    if (this.#conn.readyState !== 'open') return true;
    this.onDrop();
    this.#stream?.destroy();
    this.#conn.close(true);
    return true;
  }

  /** With `answerFollows`, the message waits for the rest of this tick, to share one write with that answer. */
  send(message: Message, answerFollows: boolean): void {
    message.text ??= EVENT_PACKET + JSON.stringify([message.name, message.payload]);
    if (this.#dropIfClogged()) return;
    const stream = this.#stream;
    if (!stream?.writable || this.#queued > 0 || this.#conn.readyState !== 'open') {
      this.#conn.write(message.text);
      return;
    }
    if (answerFollows) {
      stream.cork();
      process.nextTick(uncork, stream);
    }
    message.frame ??= makeFrame(MESSAGE_PACKET + message.text);
    stream.write(message.frame);
  }
}

function uncork(stream: Duplex): void {
  stream.uncork();
}
