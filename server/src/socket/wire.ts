import type { Clock } from '@turnhall/shared/client/surroundings';
import type { Socket } from 'socket.io';
import type { Message } from '../log/broadcaster.ts';
import { type Outbox, SLICE } from './outbox.ts';
import { makeAnswer, makeEvent, makeFrame } from './packets.ts';
import type { Channel } from './websockets.ts';

/**
 * Writes broadcasts and answers to one socket, in order. A message becomes a WebSocket frame once, and those same
 * bytes go to every viewer's stream: through ws's own `send`, a move to a crowd costs a third more. Without
 * compression ws writes each of its frames whole and at once, so these cannot fall inside one.
 */
export class Wire {
  readonly #conn: Socket['conn'];
  /** Not there while the client polls. */
  channel: Channel | undefined;
  /** Frames that wait for the outbox, or for whatever is written next. */
  #held: Uint8Array[] = [];
  #heldBytes = 0;
  /** The size of what engine.io has not yet passed on, and a frame must not overtake. */
  #queued = 0;
  #isPaused = false;

  constructor(
    conn: Socket['conn'],
    private readonly clock: Clock,
    private readonly outbox: Outbox,
    private readonly mostUnsent: number,
    private readonly onDrop: () => void,
  ) {
    this.#conn = conn;
    conn.on('packetCreate', ({ data }: { data?: unknown }) => {
      this.flush();
      this.dropIfNotReading();
      this.#queued += 1 + (typeof data === 'string' ? data.length : 0);
    });
    conn.on('drain', () => {
      this.#queued = 0;
    });
  }

  /** Stops reading for a while, which TCP passes back to the sender. */
  pause(ms: number): void {
    const webSocket = this.channel?.webSocket;
    if (!webSocket || this.#isPaused) return;
    const resume = () => {
      cancel();
      this.#conn.off('close', resume);
      this.#isPaused = false;
      webSocket.resume();
    };
    const cancel = this.clock.after(ms, resume);
    // The goodbye has to be read too.
    this.#conn.once('close', resume);
    this.#isPaused = true;
    webSocket.pause();
  }

  /** With `answerFollows`, the message waits a moment, to share one write with that answer. */
  send(message: Message, answerFollows: boolean): void {
    message.text ??= makeEvent(message);
    if (this.dropIfNotReading()) return;
    if (!this.#isClear) {
      this.#conn.send(message.text);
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
    if (this.dropIfNotReading()) return;
    const text = makeAnswer(number, answer);
    if (this.#isClear) this.#hold(makeFrame(text));
    else this.#conn.send(text);
    if (moreFollow) this.outbox.flushSoon(this);
    else this.flush();
  }

  flush(): void {
    const held = this.#held;
    const [first] = held;
    if (!first) return;
    this.#held = [];
    this.#heldBytes = 0;
    if (this.#isClear) this.channel?.stream.write(held.length === 1 ? first : Buffer.concat(held));
  }

  /** At once, with no goodbye that the client could take its time over. */
  hangUp(): void {
    this.channel?.webSocket.terminate();
    this.#conn.close(true);
  }

  /** Neither library bounds what waits for a reader. One that comes back catches up by joining again. */
  dropIfNotReading(): boolean {
    const unsent = this.#queued + this.#heldBytes + (this.channel?.stream.writableLength ?? 0);
    if (unsent <= this.mostUnsent) return false;
    if (this.#conn.readyState !== 'open') return true;
    this.onDrop();
    this.hangUp();
    return true;
  }

  get #isClear(): boolean {
    return this.channel?.stream.writable === true && this.#queued === 0 && this.#conn.readyState === 'open';
  }

  #hold(frame: Uint8Array): void {
    this.#held.push(frame);
    this.#heldBytes += frame.length;
  }
}
