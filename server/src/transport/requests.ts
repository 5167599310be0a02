import { type Answer, fail, isFailure, refuse } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import {
  type CheckedRequest,
  explain,
  type RequestName,
  requestSchemas,
} from '@turnhall/shared/protocol/schemas';
import type { ZodType } from 'zod';
import type { Hall } from '../rooms/hall.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Viewer } from '../rooms/viewer.ts';
import type { Link } from './link.ts';
import { screen } from './screen.ts';

type Handlers = {
  [Name in RequestName]: (link: Link, request: CheckedRequest<Name>) => Promise<Answer<Answers[Name]>>;
};

const schemas: { [Name in RequestName]: ZodType<CheckedRequest<Name>> } = requestSchemas;

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

/** Returns the function that checks and answers any request of a socket. */
export function requestAnswerer(hall: Hall, hallWatchers: Set<Viewer>) {
  async function read<Body extends object>(code: string, task: (room: LiveRoom) => Promise<Body>) {
    const body = await hall.use(code, task);
    return isFailure(body) ? body : { ok: true as const, ...body };
  }

  const handlers: Handlers = {
    'room:create': async (link, request) =>
      link.player === undefined ? refuse('no-token') : hall.create(link.player, request),
    'room:join': (link, { room: code, since }) =>
      read(code, async (room) => {
        const joined = await room.join(link, since);
        link.rooms.set(code, room);
        // The socket may have closed while the join waited its turn.
        if (!link.connected) link.leave(code);
        return joined;
      }),
    'room:events': (link, { room: code, since }) => read(code, (room) => room.events(link.player, since)),
    // It waits its turn in the room, or it could overtake the join that it undoes.
    'room:leave': (link, { room: code }) =>
      read(code, async (room) => {
        await room.version();
        link.leave(code);
        return {};
      }),
    'room:command': ({ player, lagMs }, { room: code, id, command }) =>
      player === undefined
        ? Promise.resolve(refuse('no-token'))
        : hall.use(code, (room) => room.command({ id: player, lagMs }, id, command)),
    'room:legal': (link, { room: code }) => read(code, (room) => room.legal(link.player)),
    'room:version': (_, { room: code }) => read(code, (room) => room.version()),
    'hall:watch': async (link, { on }) => {
      if (on && link.connected) hallWatchers.add(link);
      else hallWatchers.delete(link);
      return { ok: true };
    },
  };

  function handle<Name extends RequestName>(link: Link, name: Name, payload: unknown) {
    const checked = schemas[name].safeParse(payload);
    return checked.success ? handlers[name](link, checked.data) : explain(checked.error);
  }

  return (link: Link, name: unknown, payload: unknown): Answer<object> | Promise<Answer<object>> => {
    if (!isRequestName(name)) return fail('bad-request', 'There is no request of that name.');
    return screen(payload) ?? handle(link, name, payload);
  };
}
