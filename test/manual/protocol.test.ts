import { HTTP_STATUS } from '@turnhall/server/http/failures';
import { BOT_LEVELS } from '@turnhall/shared/contract/game';
import { ERROR_CODES } from '@turnhall/shared/protocol/errors';
import {
  clubCommandSchema,
  commandSchema,
  requestSchemas,
  tournamentCommandSchema,
} from '@turnhall/shared/protocol/schemas';
import { CHANNELS, OFFERS, STATUSES } from '@turnhall/shared/protocol/state';
import { Router } from 'express';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { membersOf, stringsOf } from '../support/compiler.ts';
import { sectionOf, tableUnder } from '../support/manual.ts';
import { openStage } from '../support/stage.ts';
import { openProtocolTypes, parseShape, shapeOfSchema } from './shapes.ts';

// Each test compares two whole tables, so it fails on what the manual lacks and on what it makes up.

/** What the server serves for the page alone, and programs cannot rely on. */
const PAGE_ROUTES = [
  '/index.html',
  '/',
  '/watch',
  '/history',
  '/import',
  '/analysis',
  '/carry',
  '/recover',
  '/new-club',
  '/new-tournament',
  '/c/:club/members',
  '/c/:club/members/:member',
  '/games/:game/:file',
  '/{*anything}',
];

const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
const shapeIn = (text) => parseShape(codeIn(text).find((code) => code.startsWith('{')));
const listIn = (text) => parseShape(`{${codeIn(text)}}`);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** A table by each name in its first column, with what `read` makes of the row's other cells. */
function documented(heading, read, index = 0, page = 'protocol') {
  const entries = tableUnder(page, heading, index).flatMap(([names, ...cells]) =>
    codeIn(names.split(' with ')[0]).map((name) => [name, read(...cells)]),
  );
  expect(new Set(entries.map(([name]) => name)).size, 'a name has two rows').toBe(entries.length);
  return Object.fromEntries(entries);
}

/** Express forgets where a router is mounted, so this listens while a real server is put together. */
async function servedRoutes() {
  const [use, route] = ['use', 'route'].map((method) => vi.spyOn(Router.prototype, method));
  onTestFinished(() => void vi.restoreAllMocks());
  await openStage();
  function prefixOf(router) {
    const mounting = use.mock.calls.findIndex((args) => args.includes(router));
    if (mounting < 0) return '';
    const [path] = use.mock.calls[mounting];
    return prefixOf(use.mock.contexts[mounting]) + (typeof path === 'string' && path !== '/' ? path : '');
  }
  return route.mock.results.flatMap(({ value: { path, methods } }, index) =>
    [path]
      .flat()
      .map((own) => (prefixOf(route.mock.contexts[index]) + own).replace(/(?<=.)\/$/, ''))
      .filter((whole) => !PAGE_ROUTES.includes(whole))
      .flatMap((whole) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${whole}`)),
  );
}

const documentedRoutes = () => Object.entries(documented('HTTP', (token) => token === 'yes'));

test('the routes are those that the server has', async () => {
  const routes = documentedRoutes().map(([route]) => route);
  expect(routes.sort()).toEqual((await servedRoutes()).sort());
});

test('a route needs a token if the manual says so, and only then', async () => {
  const { url } = await openStage();
  for (const [route, needsToken] of documentedRoutes()) {
    const [method, path] = route.split(' ');
    const response = await fetch(url + path, { method, headers: { connection: 'close' } });
    const { error } = response.status === 401 ? await response.json() : {};
    expect(error?.reason === 'no-token', route).toBe(needsToken);
  }
});

test('a listed room and a failure have the fields of their types', () => {
  const { named, shapeOf } = openProtocolTypes();
  const after = (words) => shapeIn(sectionOf('protocol', 'HTTP').split(words)[1]);
  expect(after('each room is')).toEqual(shapeOf(named('state', 'RoomSummary')));
  expect(after('A failure is')).toEqual({ error: shapeOf(named('errors', 'ApiError')) });
});

test('the requests and their payloads are those of the schemas', () => {
  expect(documented('Sockets', shapeIn)).toEqual(mapValues(requestSchemas, shapeOfSchema));
});

test.each([
  ['Answers', () => documented('Sockets', (_, answer) => shapeIn(answer))],
  ['Broadcasts', () => documented('Sockets', shapeIn, 1)],
])('the %s have the fields of their types', (name, read) => {
  const { named, fieldsOf, shapeOf } = openProtocolTypes();
  const said = read();
  expect(said).toEqual(mapValues(fieldsOf(named('messages', name)), (type, key) => shapeOf(type, said[key])));
});

test('the commands and their fields are those of the schema', () => {
  const commands = commandSchema.options.map((schema) => [
    schema.shape.type.value,
    shapeOfSchema(schema.omit({ type: true })),
  ]);
  expect(documented('Commands', listIn)).toEqual(Object.fromEntries(commands));
});

function commandsOf(schema) {
  return Object.fromEntries(
    schema.options.map(({ shape: { type, ...fields } }) => [type.value, shapeOfSchema(z.object(fields))]),
  );
}

test('a club’s commands and state are those of its schema and its type', () => {
  const { named, shapeOf } = openProtocolTypes();
  expect(documented('Commands', listIn, 0, 'clubs')).toEqual(commandsOf(clubCommandSchema));
  const said = documented('State', (holds) => (holds.includes('`{') ? shapeIn(holds) : true), 0, 'clubs');
  expect(said).toEqual(shapeOf(named('club', 'ClubState'), said));
});

test('and so are a tournament’s, whose state has its settings too', () => {
  const { named, shapeOf } = openProtocolTypes();
  expect(documented('Commands', listIn, 0, 'tournaments')).toEqual(commandsOf(tournamentCommandSchema));
  const namesUnder = (heading) => Object.keys(documented(heading, () => true, 0, 'tournaments'));
  const plain = (names) => names.map((name) => name.replace('?', '')).sort();
  const fields = Object.keys(shapeOf(named('tournament', 'TournamentState')));
  expect(plain([...namesUnder('Settings'), ...namesUnder('State')])).toEqual(plain(fields));
});

test('the state has the fields of its type, and so has each part that is spelled out', () => {
  const { named, shapeOf } = openProtocolTypes();
  const said = documented('State', (holds) => (holds.includes('`{') ? shapeIn(holds) : true));
  // `offers` is a record in the manual, and has one optional field for each offer in the type.
  expect(said['offers?']).toEqual({ '[]': true });
  said['offers?'] = parseShape(`{${OFFERS.map((offer) => `${offer}?`)}}`);
  expect(said).toEqual(shapeOf(named('state', 'RoomState'), said));
});

test('the room’s events and their fields are those of their type', () => {
  const { named, fieldsOf, shapeOf } = openProtocolTypes();
  const events = membersOf(named('state', 'RoomEvent')).flatMap((event) => {
    const { type: _, ...fields } = shapeOf(event);
    return stringsOf(fieldsOf(event).type).map((type) => [type, fields]);
  });
  expect(documented('Events', listIn)).toEqual(Object.fromEntries(events));
});

test('the error codes have the statuses that the server gives them', () => {
  expect(documented('Errors', Number)).toEqual(
    Object.fromEntries(ERROR_CODES.map((code) => [code, HTTP_STATUS[code]])),
  );
});

test('the levels, offers, channels, statuses and deadlines are all named', () => {
  const { named, fieldsOf } = openProtocolTypes();
  const commands = documented('Commands', (_, who) => codeIn(who));
  const state = documented('State', codeIn);
  expect(commands.bot).toEqual(BOT_LEVELS);
  expect(commands.offer).toEqual(OFFERS);
  expect(Object.keys(documented('Chat', String))).toEqual(CHANNELS);
  expect(state.status).toEqual(STATUSES);
  expect(new Set(state['deadline?'])).toEqual(
    new Set(['{at, kind}', 'at', 'kind', ...stringsOf(fieldsOf(named('state', 'Deadline')).kind)]),
  );
});
