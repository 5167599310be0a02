import { type Answer, type Failure, fail, isFailure, refuse } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import {
  type CheckedRequest,
  explain,
  type RequestName,
  requestSchemas,
} from '@turnhall/shared/protocol/schemas';
import type { ZodType } from 'zod';
import { unlessShort } from '../limits/refusals.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { Matchmaker } from '../rooms/matchmaker.ts';
import type { Viewer } from '../rooms/viewer.ts';
import { knock } from './doorman.ts';
import type { Parts } from './parts.ts';
import { screen } from './screen.ts';

/** Whoever sends requests: a socket, as far as answering them goes. */
export interface Caller extends Viewer {
  readonly address: string;
  readonly lagMs: number;
  readonly connected: boolean;
  /** The rooms that it has joined. */
  readonly rooms: Map<string, LiveRoom>;
}

type Answering<Body> = Answer<Body> | Promise<Answer<Body>>;
type Handlers = {
  [Name in RequestName]: (caller: Caller, request: CheckedRequest<Name>) => Answering<Answers[Name]>;
};

const schemas: { [Name in RequestName]: ZodType<CheckedRequest<Name>> } = requestSchemas;

export function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

function leave(caller: Caller, code: string): void {
  caller.rooms.get(code)?.leave(caller);
  caller.rooms.delete(code);
}

export function hangUp({ hallWatchers }: Parts, caller: Caller): void {
  hallWatchers.delete(caller);
  for (const code of caller.rooms.keys()) leave(caller, code);
}

/** Returns the function that checks and answers any request. */
export function requestAnswerer(parts: Parts) {
  const { hall, hallWatchers, limiter, settings } = parts;
  const matchmaker = new Matchmaker(parts.context, hall);

  function use<Body extends object>(
    caller: Caller,
    code: string,
    task: (room: LiveRoom) => Promise<Body>,
  ): Promise<Body | Failure> {
    return caller.rooms.has(code) ? hall.use(code, task) : knock(parts, caller, code, task);
  }

  async function read<Body extends object>(
    caller: Caller,
    code: string,
    task: (room: LiveRoom) => Promise<Body | Failure>,
  ) {
    const body = await use(caller, code, task);
    return isFailure(body) ? body : { ok: true as const, ...body };
  }

  async function spendRoom(player: string, address: string): Promise<Failure | undefined> {
    return (await limiter.spend('ratePlayerRooms', player)) ?? limiter.spend('rateAddressRooms', address);
  }

  const handlers: Handlers = {
    'room:create': async ({ player, address }, request) => {
      if (player === undefined) return refuse('no-token');
      return (await spendRoom(player, address)) ?? hall.create(player, request);
    },
    'room:match': ({ player, address }, request) => {
      if (player === undefined) return refuse('no-token');
      return (
        limiter.tick('ratePlayerCommands', player) ??
        matchmaker.match(player, request, () => spendRoom(player, address))
      );
    },
    'room:join': (caller, { room: code, since }) =>
      read(caller, code, async (room) => {
        const refusal = caller.rooms.has(code)
          ? undefined
          : limiter.unlessBelow('maxSocketRooms', caller.rooms.size);
        if (refusal) return refusal;
        // Noted first, so that joins that are still under way count too.
        caller.rooms.set(code, room);
        const joined = await room.join(caller, since);
        caller.rooms.set(code, room);
        // The socket may have closed while the join waited its turn.
        if (!caller.connected) leave(caller, code);
        return joined;
      }),
    'room:events': (caller, { room: code, since }) =>
      read(caller, code, (room) => room.events(caller.player, since)),
    'room:leave': (caller, { room: code }) =>
      read(caller, code, async (room) => {
        // It waits its turn in the room, or it could overtake the join that it undoes.
        await room.joinsDone();
        leave(caller, code);
        return {};
      }),
    'room:command': (caller, { room: code, id, command }) => {
      const { player, lagMs } = caller;
      if (player === undefined) return refuse('no-token');
      const send = () => use(caller, code, (room) => room.command({ id: player, lagMs }, id, command));
      const refusal = limiter.tick('ratePlayerCommands', player);
      if (refusal || command.type !== 'chat') return refusal ?? send();
      return (
        unlessShort('command.text', command.text, settings.maxChatLength) ??
        limiter.spend('ratePlayerChat', player).then((tooMuch) => tooMuch ?? send())
      );
    },
    'room:legal': (caller, { room: code }) => read(caller, code, (room) => room.legal(caller.player)),
    'room:version': (caller, { room: code }) => read(caller, code, (room) => room.version()),
    'hall:watch': (caller, { on }) => {
      if (on && caller.connected) hallWatchers.add(caller);
      else hallWatchers.delete(caller);
      return { ok: true };
    },
  };

  function handle<Name extends RequestName>(caller: Caller, name: Name, payload: unknown) {
    const checked = schemas[name].safeParse(payload);
    return checked.success ? handlers[name](caller, checked.data) : explain(checked.error);
  }

  return (caller: Caller, name: unknown, payload: unknown): Answering<object> => {
    if (!isRequestName(name)) return fail('bad-request', 'There is no request of that name.');
    return screen(payload, settings.maxMessageKb) ?? handle(caller, name, payload);
  };
}
