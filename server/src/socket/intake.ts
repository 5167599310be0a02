import type { Duplex } from 'node:stream';
import type { Failure } from '@turnhall/shared/protocol/errors';
import type { Socket } from 'socket.io';
import { Decoder } from 'socket.io-parser';
import { NOT_JSON, requestTooLarge } from '../requests/payload.ts';
import type { Services } from '../requests/services.ts';
import {
  classifyPacket,
  type EventStart,
  makeNamespaceRefusal,
  parseEvent,
  parseEventStart,
} from './packets.ts';
import type { Channel } from './websockets.ts';
import type { Wire } from './wire.ts';

/** Reading this much costs about what a request does, so it counts as one more. */
const BYTES_PER_REQUEST = 4096;
/** Enough for an upgrade's probe, and for the one read of up to 64 kB in which the upgrade ends. */
const SPARE_BYTES = 68 * 1024;

export interface RequestHandler {
  answer(number: number, name: unknown, payload: unknown): void;
  /** For a request that was turned down before it was parsed. */
  refuse(number: number, failure: Failure, isCommand: boolean): void;
}

/** The WebSocket streams that carry an open connection, and what counts their bytes. */
const meters = new WeakMap<Duplex, (bytes: number) => void>();

/**
 * Watches a stream that is about to become a WebSocket. Before a connection uses it, and after that has closed, ws
 * still reads it, and no rate would count what it reads; so it may then send only a little.
 */
export function meterStream(stream: Duplex): void {
  let spare = SPARE_BYTES;
  // Unlike `on`, this does not start the flow before ws listens.
  stream.prependListener('data', ({ length }: Buffer) => {
    const meter = meters.get(stream);
    if (meter) return meter(length);
    spare -= length;
    if (spare < 0) stream.destroy();
  });
}

/** Refusing costs too. An address is refused as often as it may ask, and past that it is hung up on. */
export function isRefusedTooOften({ limiter }: Services, address: string): boolean {
  return limiter.tick('rateAddressRequests', `refused ${address}`) !== undefined;
}

/** All that socket.io gets to parse: the one packet that opens a connection's socket, and that which closes it. */
export class ControlDecoder extends Decoder {
  #hasAskedIn = false;

  override add(packet: unknown): void {
    const kind = typeof packet === 'string' ? classifyPacket(packet) : undefined;
    if (kind === 'disconnect' || (kind === 'connect' && !this.#hasAskedIn)) super.add(packet);
    this.#hasAskedIn ||= kind === 'connect';
  }
}

/**
 * Reads all that one connection sends. Every packet is counted against the rates and measured before anything is
 * parsed. Requests are read here, and never by socket.io.
 */
export class Intake {
  /** Set once the socket has been let in. */
  handler: RequestHandler | undefined;
  #hasAskedIn = false;

  constructor(
    private readonly services: Services,
    private readonly conn: Socket['conn'],
    readonly wire: Wire,
    private readonly address: string,
  ) {
    conn.on('packet', ({ type, data }: { type: string; data?: string | Buffer }) => {
      if (!wire.channel) this.#countBytes(data?.length ?? 0);
      if (type === 'message' && typeof data === 'string') this.#read(data);
      else this.#count();
    });
  }

  /** From here on, the connection is carried by this WebSocket. */
  useChannel(channel: Channel): void {
    const { stream, webSocket } = channel;
    this.wire.channel = channel;
    meters.set(stream, (bytes) => this.#countBytes(bytes));
    this.conn.once('close', () => meters.delete(stream));
    // ws answers these by itself, below engine.io.
    for (const frame of ['ping', 'pong']) {
      webSocket.on(frame, () => {
        this.#count();
        this.wire.dropIfNotReading();
      });
    }
  }

  #read(packet: string): void {
    const event = parseEventStart(packet);
    if (event && this.handler) this.#readEvent(packet, event, this.handler);
    else if (this.#isTooLarge(packet)) this.wire.hangUp();
    else this.#readControl(packet);
  }

  #readControl(packet: string): void {
    const kind = classifyPacket(packet);
    // The first CONNECT was counted with the connection, and a second would be a second socket.
    if (kind === 'connect' && !this.#hasAskedIn) this.#hasAskedIn = true;
    else if (kind === 'ack') this.#count();
    else if (kind === 'other-namespace') {
      if (!this.#count()) this.conn.send(makeNamespaceRefusal(packet));
    } else if (kind !== 'disconnect') this.wire.hangUp();
  }

  #readEvent(packet: string, start: EventStart, handler: RequestHandler): void {
    const { number, isBinary, isCommand } = start;
    const refusal = this.#count() ?? this.#unlessSmall(packet) ?? (isBinary ? NOT_JSON : undefined);
    if (refusal) {
      if (number !== undefined) handler.refuse(number, refusal, isCommand);
      return;
    }
    const parts = parseEvent(packet, start);
    if (!parts) this.wire.hangUp();
    // Without a number, its sender could never learn what became of it, so it is not carried out.
    else if (number !== undefined) handler.answer(number, parts[0], parts[1]);
  }

  #isTooLarge(packet: string): boolean {
    const most = 1024 * this.services.settings.maxMessageKb;
    // A UTF-16 unit takes one to three bytes.
    return packet.length > most || (3 * packet.length > most && Buffer.byteLength(packet) > most);
  }

  #unlessSmall(packet: string): Failure | undefined {
    return this.#isTooLarge(packet) ? requestTooLarge(this.services.settings.maxMessageKb) : undefined;
  }

  #countBytes(bytes: number): void {
    for (let left = bytes; left >= BYTES_PER_REQUEST; left -= BYTES_PER_REQUEST) this.#count();
  }

  #count(): Failure | undefined {
    const { limiter } = this.services;
    const excess =
      limiter.tick('rateSocketRequests', this) ?? limiter.tick('rateAddressRequests', this.address);
    if (!excess) return undefined;
    if (isRefusedTooOften(this.services, this.address)) this.wire.hangUp();
    else this.wire.pause(excess.error.retryAfterMs ?? 0);
    return excess;
  }
}
