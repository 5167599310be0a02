import { EventEmitter } from 'node:events';
import { pick } from '@turnhall/shared/chance/chance';

/** A socket as the room client wants it, on a network that drops, delays, reorders and doubles messages. */
export function unreliableSocket(world, player, overhear) {
  const { clock, chance } = world;
  const events = new EventEmitter();
  /** The connection that is open, if one is. */
  let line;

  function carry(over, payload, deliver) {
    const text = JSON.stringify(payload);
    const copies = world.befalls('dropped', 5) ? 0 : world.befalls('doubled', 5) ? 2 : 1;
    for (let copy = 0; copy < copies; copy++) {
      const delay = world.befalls('delayed', 5) ? chance.below(5000) : 1 + chance.below(30);
      clock.after(delay, () => line === over && deliver(JSON.parse(text)));
    }
  }

  function open() {
    if (line || !socket.active) return;
    if (world.running().length === 0) return clock.after(500, open);
    const server = pick(chance, world.running());
    const caller = {
      player,
      address: 'simulated',
      lagMs: 30,
      rooms: new Map(),
      clubs: new Map(),
      tournaments: new Map(),
      get connected() {
        return line?.caller === caller;
      },
      send({ name, payload }) {
        overhear(payload);
        if (caller.connected) carry(line, payload, (copy) => events.emit(name, copy));
      },
    };
    line = { server, caller };
    server.hangUps.add(cut);
    events.emit('connect');
  }

  function cut() {
    if (!line) return;
    const { server, caller } = line;
    line = undefined;
    server.hangUps.delete(cut);
    // The server may take its time to notice.
    server.clock.after(chance.below(3000), () => server.hangUp(caller));
    events.emit('disconnect');
    clock.after(chance.below(1000), open);
  }

  const socket = {
    active: true,
    get connected() {
      return line !== undefined;
    },
    cut,
    on: (name, listener) => events.on(name, listener),
    connect() {
      socket.active = true;
      clock.after(10, open);
    },
    disconnect() {
      socket.active = false;
      cut();
    },
    emit(name, payload, acknowledge) {
      const over = line;
      carry(over, payload, async (copy) => {
        const answer = await over.server.answer(over.caller, name, copy);
        overhear(answer);
        carry(over, answer, acknowledge);
      });
    },
  };
  socket.connect();
  return socket;
}
