import { applyPatch } from '@turnhall/shared/protocol/merge-patch';
import { io } from 'socket.io-client';

export async function register(url, name) {
  const response = await fetch(`${url}/api/players`, { method: 'POST', body: JSON.stringify({ name }) });
  return response.json();
}

/** Throws unless the answer is a success, which it returns. */
export function accepted(answer) {
  if (!answer.ok) throw new Error(`Refused: ${JSON.stringify(answer.error)}`);
  return answer;
}

/** A stock socket.io client, as a stranger's program would use it, that remembers all that it was sent. */
export class Visitor {
  /** Every broadcast, as `[name, payload]`. */
  heard = [];
  /** For each joined room, `{v, state, events}` as built from its patches. */
  rooms = {};
  #commands = 0;

  constructor(url, identity, options = {}) {
    this.identity = identity;
    this.id = identity?.player.id;
    this.socket = io(url, {
      auth: identity ? { token: identity.token } : {},
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.idPrefix = options.idPrefix ?? Math.random().toString(36).slice(2);
    this.socket.onAny((name, payload) => this.heard.push([name, payload]));
    this.socket.on('room:update', ({ room, v, patch, events }) => {
      const held = this.rooms[room];
      if (!held || v <= held.v) return;
      if (v !== held.v + 1) throw new Error(`Version ${v} came after ${held.v}.`);
      this.rooms[room] = { v, state: applyPatch(held.state, patch), events: [...held.events, ...events] };
    });
  }

  connected() {
    return new Promise((resolve, reject) => {
      if (this.socket.connected) resolve(this);
      this.socket.once('connect', () => resolve(this)).once('connect_error', reject);
    });
  }

  ask(name, payload) {
    return this.socket.emitWithAck(name, payload);
  }

  /** The room is listed unless `more` says otherwise, so that tests can look for it in the hall. */
  async create(game, options, more) {
    return accepted(await this.ask('room:create', { game, options, listed: true, ...more })).room;
  }

  join(room, since) {
    return new Promise((resolve) => {
      // In the callback, because an update may follow in the same tick.
      this.socket.emit('room:join', { room, since }, (answer) => {
        if (answer.ok) this.rooms[room] = { v: answer.v, state: answer.state, events: answer.events };
        resolve(answer);
      });
    });
  }

  send(room, command, id = `${this.idPrefix}-${++this.#commands}`) {
    return this.ask('room:command', { room, id, command });
  }

  async must(room, command, id) {
    return accepted(await this.send(room, command, id));
  }

  /** The state once everything that the server has sent so far has arrived. */
  async state(room) {
    accepted(await this.ask('room:legal', { room }));
    return this.rooms[room].state;
  }

  async act(room, seat, action, id) {
    return this.send(room, { type: 'act', seat, turn: (await this.state(room)).turn, action }, id);
  }

  all(name) {
    return this.heard.filter(([heard]) => heard === name).map(([, payload]) => payload);
  }

  close() {
    this.socket.close();
  }
}
