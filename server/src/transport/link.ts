import type { Clock } from '@turnhall/shared/room-client/surroundings';
import type { Socket } from 'socket.io';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Message, Viewer } from '../rooms/viewer.ts';

/** socket.io's packet type for an event, which in the default namespace is all that precedes the JSON. */
const EVENT_PACKET = '2';

/** One socket, as the rooms see it. */
export class Link implements Viewer {
  /** The rooms that it has joined. */
  readonly rooms = new Map<string, LiveRoom>();
  /** The round trip of the latest ping. The server measures it, so a client cannot simply claim lag. */
  lagMs = 0;

  constructor(
    private readonly socket: Socket,
    readonly player: string | undefined,
    clock: Clock,
  ) {
    let pingedAt: number | undefined;
    socket.conn.on('packetCreate', ({ type }: { type: string }) => {
      if (type === 'ping') pingedAt = clock.now();
    });
    socket.conn.on('heartbeat', () => {
      if (pingedAt !== undefined) this.lagMs = Math.max(0, clock.now() - pingedAt);
      pingedAt = undefined;
    });
  }

  get connected(): boolean {
    return this.socket.connected;
  }

  send(message: Message): void {
    message.encoded ??= EVENT_PACKET + JSON.stringify([message.name, message.payload]);
    this.socket.conn.write(message.encoded);
  }

  leave(code: string): void {
    this.rooms.get(code)?.leave(this);
    this.rooms.delete(code);
  }
}
