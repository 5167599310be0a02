import type { Clock } from '@turnhall/shared/room-client/surroundings';
import type { Socket } from 'socket.io';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Message, Viewer } from '../rooms/viewer.ts';
import { Wire } from './wire.ts';

/** One socket, as the rooms see it. */
export class Link implements Viewer {
  /** The rooms that it has joined. */
  readonly rooms = new Map<string, LiveRoom>();
  /** The round trip of the latest ping. The server measures it, so a client cannot simply claim lag. */
  lagMs = 0;
  /** How many of its requests are being worked on. */
  unanswered = 0;
  readonly #wire: Wire;

  constructor(
    private readonly socket: Socket,
    readonly player: string | undefined,
    clock: Clock,
  ) {
    this.#wire = new Wire(socket);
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
    this.#wire.send(message, this.unanswered > 0);
  }

  leave(code: string): void {
    this.rooms.get(code)?.leave(this);
    this.rooms.delete(code);
  }
}
