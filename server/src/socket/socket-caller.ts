import type { Clock } from '@turnhall/shared/client/surroundings';
import type { Socket } from 'socket.io';
import type { LiveClub } from '../clubs/live-club.ts';
import type { Message } from '../log/broadcaster.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { LiveTournament } from '../tournaments/live-tournament.ts';
import type { Caller } from './caller.ts';
import type { Wire } from './wire.ts';

/** One socket, as the rooms see it. */
export class SocketCaller implements Caller {
  readonly rooms = new Map<string, LiveRoom>();
  readonly clubs = new Map<string, LiveClub>();
  readonly tournaments = new Map<string, LiveTournament>();
  readonly player: string | undefined;
  readonly tokenHash: string | undefined;
  readonly address: string;
  readonly claimed: string | undefined;
  /** The round trip of the latest ping. The server measures it, so a client cannot simply claim lag. */
  lagMs = 0;
  /** How many of its requests are being worked on. */
  unanswered = 0;
  isLooking: boolean | undefined;

  constructor(
    private readonly socket: Socket,
    readonly wire: Wire,
    clock: Clock,
  ) {
    this.player = socket.data.player;
    this.tokenHash = socket.data.tokenHash;
    this.address = socket.data.address;
    this.claimed = socket.data.claimed;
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

  hangUp(): void {
    this.socket.conn.close();
  }

  send(message: Message): void {
    this.wire.send(message, this.unanswered > 0);
  }
}
