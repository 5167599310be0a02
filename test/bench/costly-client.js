// One client, at an address of its own, that does one costly thing to the benchmark's server as fast as the limits let it.
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

const LONGEST_MS = 120_000;
const LONGEST_MOVES = 'Nf3 Nf6 Ng1 Ng8 '.repeat(750);

const [url, kind, address] = process.argv.slice(2);
const headers = { 'x-forwarded-for': address };
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
let accepted = 0;
let ids = 0;

async function call(path, { token, ...init } = {}) {
  const authorization = token && { authorization: `Bearer ${token}` };
  const response = await fetch(url + path, {
    ...init,
    headers: { ...headers, ...authorization, ...init.headers },
  });
  const text = await response.text();
  return response.ok ? { ok: true, text } : JSON.parse(text);
}

async function register() {
  const json = { 'content-type': 'application/json' };
  const { text } = await call('/api/players', { method: 'POST', headers: json, body: '{"name":"Eve"}' });
  return JSON.parse(text).token;
}

const dial = (token) =>
  io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { token },
    extraHeaders: headers,
  });
const command = (socket, room, command) =>
  socket.emitWithAck('room:command', { room, id: `id-${ids++}`, command });
const upload = (token, body) => call('/api/imports', { method: 'POST', token, body });
/** Each is another game, since one that is there already is not stored. */
const longGames = (count) =>
  Array.from({ length: count }, () => `[Event "${ids++}"]\n${LONGEST_MOVES}*\n`).join('');
const longGame = async () => JSON.parse((await upload(await register(), longGames(1))).text).games[0].room;
const players = (count) => times(count, async () => dial(await register()));

/** Each prepares, and gives the requests that are then repeated side by side. */
const KINDS = {
  async commands() {
    const [socket] = await players(1);
    const { room } = await socket.emitWithAck('room:create', { game: 'chess' });
    const sit = () => command(socket, room, { type: 'sit', seat: 'white' });
    return Array(5000).fill(sit);
  },
  async joins() {
    const room = await longGame();
    return (await players(10)).flatMap((socket) =>
      Array(10).fill(() => socket.emitWithAck('room:join', { room })),
    );
  },
  async exports() {
    const room = await longGame();
    return Array(50).fill(() => call(`/api/rooms/${room}/export`));
  },
  uploads: async () => (await times(3, register)).map((token) => () => upload(token, longGames(10))),
  async listings() {
    for (const socket of await players(4))
      await times(25, () => socket.emitWithAck('room:create', { game: 'planets', listed: true }));
    return Array(50).fill(() => call('/api/rooms?limit=100'));
  },
  rooms: async () =>
    (await players(70)).map(
      (socket) => () => socket.emitWithAck('room:create', { game: 'planets', listed: true }),
    ),
  async chat() {
    const writers = await players(50);
    const { room } = await writers[0].emitWithAck('room:create', { game: 'chess' });
    await times(500, () => dial().emitWithAck('room:join', { room }));
    return writers.map(
      (socket) => () => command(socket, room, { type: 'chat', channel: 'all', text: '가'.repeat(500) }),
    );
  },
  connections: async () =>
    Array(100).fill(async () => {
      const socket = dial();
      const answer = await new Promise((resolve) =>
        socket
          .on('connect', () => resolve({ ok: true }))
          .on('connect_error', ({ data }) => resolve({ error: data })),
      );
      socket.close();
      return answer;
    }),
};

async function repeat(request) {
  for (;;) {
    const { ok, error } = await request();
    if (ok) accepted += 1;
    // A client that is hung up on costs less than one that waits.
    else await sleep(error?.retryAfterMs ?? 1000);
  }
}

// A real client has cores of its own.
setPriority(19);
setTimeout(() => process.exit(1), LONGEST_MS);
const requests = await KINDS[kind]();
process.on('message', (message) => (message === 'go' ? requests.forEach(repeat) : process.send(accepted)));
process.send('ready');
