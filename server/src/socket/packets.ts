import type { Message } from '../log/broadcaster.ts';

// The few packets of socket.io's protocol (version 5) that every move takes, in the default namespace.

const EVENT_PACKET = '2';
const ACK_PACKET = '3';
const CONNECT_ERROR_PACKET = '4';
/**
 * An event, plain or with binary attachments to follow. If it wants an answer, the answer's number stands between
 * the packet's type and its JSON.
 */
const EVENT_START = /^(?:2|5\d{1,2}-)(?:\/,)?(\d{1,15})?\[/;
/** engine.io's packet type for a message. */
const MESSAGE_PACKET = '4';
/** The first byte of a WebSocket frame that is a whole text message (RFC 6455, section 5.2). */
const TEXT_FRAME = 0x81;

/** What can be told of an event without parsing it. */
export interface EventStart {
  number: number | undefined;
  isBinary: boolean;
  isCommand: boolean;
  jsonAt: number;
}

/** Nothing for any other packet. */
export function parseEventStart(packet: string): EventStart | undefined {
  const match = EVENT_START.exec(packet);
  if (!match) return undefined;
  const jsonAt = match[0].length - 1;
  return {
    number: match[1] === undefined ? undefined : Number(match[1]),
    isBinary: packet[0] !== EVENT_PACKET,
    isCommand: packet.startsWith('["room:command"', jsonAt),
    jsonAt,
  };
}

/** The event's name and its arguments, or nothing if it is malformed. */
export function parseEvent(packet: string, { jsonAt }: EventStart): unknown[] | undefined {
  try {
    return JSON.parse(packet.slice(jsonAt));
  } catch {
    return undefined;
  }
}

/** What a packet that is no event is, if it is anything that a client may send. */
export function classifyPacket(
  packet: string,
): 'connect' | 'other-namespace' | 'disconnect' | 'ack' | undefined {
  if (packet[0] === '0') return /^0\/[^,]/.test(packet) ? 'other-namespace' : 'connect';
  if (packet === '1' || packet === '1/,') return 'disconnect';
  return packet[0] === ACK_PACKET ? 'ack' : undefined;
}

export function makeEvent({ name, payload }: Message): string {
  return `${EVENT_PACKET}["${name}",${JSON.stringify(payload)}]`;
}

export function makeAnswer(number: number, answer: object): string {
  return `${ACK_PACKET}${number}[${JSON.stringify(answer)}]`;
}

/** What socket.io itself would answer to a CONNECT for a namespace that it lacks. */
export function makeNamespaceRefusal(connect: string): string {
  const [namespace] = connect.slice(1).split(',', 1);
  return `${CONNECT_ERROR_PACKET}${namespace},{"message":"Invalid namespace"}`;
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
