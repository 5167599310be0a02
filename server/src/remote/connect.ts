import { Connection } from '@turnhall/shared/room-client/connection';
import { SOCKET_OPTIONS } from '@turnhall/shared/room-client/surroundings';
import { switchTransportOnFailure } from '@turnhall/shared/room-client/transports';
import { nanoid } from 'nanoid';
import { io } from 'socket.io-client';
import { systemClock } from '../time/system-clock.ts';

/**
 * Connects to the server that `address` is on, and keeps reconnecting until it is closed. Requests may be made
 * at once. Without a token it can only watch.
 */
export function connect(address: string, token?: string): Connection {
  // socket.io would take the path of an invitation link for a namespace.
  const socket = io(new URL(address).origin, { ...SOCKET_OPTIONS, auth: { token } });
  switchTransportOnFailure(socket, systemClock);
  return new Connection({ socket, clock: systemClock, makeId: nanoid });
}
