import { randomUUID } from 'node:crypto';
import { Connection } from '@turnhall/shared/client/connection';
import { RoomClient } from '@turnhall/shared/client/room-client';
import { SOCKET_OPTIONS } from '@turnhall/shared/client/surroundings';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { handClock } from './hand-clock.ts';

/**
 * The real room client on a real socket, with a clock of its own and a network that the test controls:
 * `network.sent`, `network.answered` and `network.received` each get a message's name and a function that
 * delivers it.
 */
export async function unreliableClient(url, identity, room, clock = handClock()) {
  const real = io(url, { ...SOCKET_OPTIONS, auth: { token: identity?.token } });
  const pass = (_name, deliver) => deliver();
  const network = { sent: pass, answered: pass, received: pass };
  const socket = {
    get connected() {
      return real.connected;
    },
    get active() {
      return real.active;
    },
    connect: () => real.connect(),
    disconnect: () => real.disconnect(),
    on: (name, listener) =>
      real.on(name, (payload) =>
        name.includes(':') ? network.received(name, () => listener(payload)) : listener(payload),
      ),
    emit: (name, payload, acknowledge) =>
      network.sent(name, () =>
        real.emit(name, payload, (answer) => network.answered(name, () => acknowledge(answer))),
      ),
  };
  const connection = new Connection({ socket, clock, makeId: randomUUID });
  const client = new RoomClient(connection, room);
  onTestFinished(() => {
    client.leave();
    connection.close();
  });
  await client.until(({ state, error }) => state || error);
  const heal = () => Object.assign(network, { sent: pass, answered: pass, received: pass });
  // The client's timers wait for answers that a test may be holding back.
  const wait = (ms) => clock.advance(ms, { wait: false });
  return { client, connection, network, heal, clock, wait, socket: real };
}
