import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { pick } from '@turnhall/shared/chance/chance';
import { accepted } from '../support/visitor.ts';

// What store-release.ts and stored.test.ts must do alike. Each release has a folder in `stored`:
//
//   sqlite/                  its data folder, as `kill -9` left it
//   postgres.sql             a dump of its tables, taken after `kill -9` of its node
//   sqlite-seen.json,
//   postgres-seen.json       its players, their requests with the answers, and what every viewer was last given
//
// Every file is compressed with Brotli, and never changes.

export const STORED = fileURLToPath(new URL('stored', import.meta.url));

export function writeStored(path, bytes) {
  const file = join(STORED, `${path}.br`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } }));
}

export const readStored = (path) => brotliDecompressSync(readFileSync(join(STORED, `${path}.br`)));

export const listStored = (folder) =>
  readdirSync(join(STORED, folder)).map((name) => name.replace(/\.br$/, ''));

export async function fetchAs(identity, url, { body, method = body ? 'POST' : 'GET' } = {}) {
  const headers = identity ? { authorization: `Bearer ${identity.token}` } : {};
  const response = await fetch(url, { method, headers, body });
  if (!response.ok) throw new Error(`${url} answers ${response.status}: ${await response.text()}`);
  // Not `text()`, which drops a byte order mark.
  const text = Buffer.from(await response.arrayBuffer()).toString();
  return response.headers.get('content-type')?.startsWith('application/json') ? JSON.parse(text) : text;
}

/** The public lists of rooms, and each token's player and their own lists. */
export async function readLists(url, identities) {
  const lists = {};
  for (const path of ['rooms?limit=100', 'rooms?game=heroes&status=playing', 'lively'])
    lists[path] = await fetchAs(undefined, `${url}/api/${path}`);
  for (const [name, identity] of Object.entries(identities)) {
    for (const path of ['me', 'me/rooms?limit=100', 'me/rooms?limit=100&status=ended'])
      lists[`${name}: ${path}`] = await fetchAs(identity, `${url}/api/players/${path}`);
  }
  return lists;
}

/** All that a viewer is given on joining. */
export async function readView(visitor, room) {
  const joined = accepted(await visitor.join(room));
  const { v, state, chat } = joined;
  const events = [...joined.events];
  for (let page = joined; page.more; events.push(...page.events))
    page = accepted(await visitor.ask('room:events', { room, since: events.at(-1).v }));
  return { v, state, events, chat };
}

export async function readExports(url, room, game) {
  const files = {};
  for (const format of ['json', 'txt&lang=en', 'txt&lang=ko', ...(game === 'chess' ? ['pgn'] : [])])
    files[format] = await fetchAs(undefined, `${url}/api/rooms/${room}/export?format=${format}`);
  return files;
}

/**
 * Has `people` take up to `turns` legal actions at random, and returns the state once no bot is left to act.
 * `waitForBot(v)` settles when the room has moved on from that version.
 */
export async function playAtRandom(room, people, { turns, chance, waitForBot }) {
  const [reader] = people;
  for (let left = turns; ; ) {
    await reader.state(room);
    const { v, state } = reader.rooms[room];
    if (state.toAct.some((seat) => state.seats[seat].bot)) {
      await waitForBot(v);
    } else if (state.status === 'playing' && left-- > 0) {
      const [seat] = state.toAct;
      const player = people.find(({ id }) => id === state.seats[seat].player.id);
      const { turn, actions } = accepted(await player.ask('room:legal', { room }));
      await player.must(room, { type: 'act', seat, turn, action: pick(chance, actions[seat]) });
    } else {
      return state;
    }
  }
}
