import type { Message } from '../rooms/viewer.ts';

// The few packets of socket.io's protocol (version 5) that every move takes, in the default namespace.

const EVENT_PACKET = '2';
const ACK_PACKET = '3';
/** An event that wants an answer: the answer's number stands between the packet's type and its JSON. */
const REQUEST_START = /^2\d{1,15}\[/;
/** engine.io's packet type for a message. */
const MESSAGE_PACKET = '4';
/** The first byte of a WebSocket frame that is a whole text message (RFC 6455, section 5.2). */
const TEXT_FRAME = 0x81;

export interface RequestPacket {
  number: number;
  name: unknown;
  payload: unknown;
}

/** Nothing for any other packet, a malformed one included. */
export function parseRequest(packet: unknown): RequestPacket | undefined {
  if (typeof packet !== 'string' || !REQUEST_START.test(packet)) return undefined;
  const start = packet.indexOf('[');
  try {
    const parts: unknown[] = JSON.parse(packet.slice(start));
    return { number: Number(packet.slice(1, start)), name: parts[0], payload: parts[1] };
  } catch {
    return undefined;
  }
}

export function makeEvent({ name, payload }: Message): string {
  return `${EVENT_PACKET}["${name}",${JSON.stringify(payload)}]`;
}

export function makeAnswer(number: number, answer: object): string {
  return `${ACK_PACKET}${number}[${JSON.stringify(answer)}]`;
}

/** A packet as it goes over a WebSocket. */
export function makeFrame(packet: string): Buffer {
  const text = MESSAGE_PACKET + packet;
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  // A text of one byte a character is ASCII, which is quicker to copy.
  frame.write(text, start, length === text.length ? 'latin1' : 'utf8');
  return frame;
}
