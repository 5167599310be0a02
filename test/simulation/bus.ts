import { Listeners } from '@turnhall/shared/client/listeners';

/** One node's end of a bus that drops, delays and doubles notes, in place of Redis. */
export function unreliableBus(world, node) {
  const { clock, chance } = world;
  const others = () => world.running().filter((other) => other.bus !== bus);
  const bus = {
    node,
    hearers: new Map(),
    restorations: new Listeners(),
    traffic: {},
    soundSince: clock.now(),
    foundOtherNodes: world.running().length > 0,
    publish(topic, note) {
      const text = JSON.stringify(note);
      for (const other of others()) {
        const copies = world.befalls('dropped note', 10) ? 0 : world.befalls('doubled', 5) ? 2 : 1;
        for (let copy = 0; copy < copies; copy++) {
          const delay = world.befalls('delayed', 5) ? chance.below(3000) : chance.below(10);
          other.clock.after(delay, () => other.bus.hearers.get(topic)?.(JSON.parse(text), node));
        }
      }
    },
    subscribe: async (topic, hearer) => void bus.hearers.set(topic, hearer),
    unsubscribe: (topic) => bus.hearers.delete(topic),
    isHeard: async (topic) => world.running().some((each) => each.bus.hearers.has(topic)),
    listenersOf: async (topic) => world.running().filter((each) => each.bus.hearers.has(topic)).length,
    isAlive: (name) => world.running().some((each) => each.bus.node === name),
    async beat() {},
  };
  return bus;
}
