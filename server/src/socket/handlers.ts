import { type Answer, type Failure, fail, isFailure, refuse } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import {
  type CheckedRequest,
  explain,
  type RequestName,
  requestSchemas,
} from '@turnhall/shared/protocol/schemas';
import type { ZodType } from 'zod';
import { FairQueue, FULL_TURN } from '../limits/fair-queue.ts';
import type { Limiter } from '../limits/limiter.ts';
import { overLimit, unlessShort } from '../limits/refusals.ts';
import { leaveToNextCheck } from '../log/live-log.ts';
import type { PlayerSocket } from '../players/player-sockets.ts';
import { findRoomRateLimited } from '../requests/find-room.ts';
import { checkPayload } from '../requests/payload.ts';
import type { Services } from '../requests/services.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { QuickPlay } from '../rooms/quick-play.ts';

/** Whoever sends requests: a socket, as far as answering them goes. */
export interface Caller extends PlayerSocket {
  readonly address: string;
  /** Who an untrusted proxy says that it is. */
  readonly claimed?: string;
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

/** How much of an address's turn a request may take. Those that are not named weigh 1. */
const WEIGHTS: Partial<Record<RequestName, number>> = {
  'room:create': FULL_TURN,
  'room:match': FULL_TURN,
  'room:join': FULL_TURN / 2,
  'room:events': FULL_TURN / 2,
};
/** What a chat line takes on disk besides its text. */
const CHAT_ROW_BYTES = 200;

/** The payload is not checked yet. A chat line is measured, written by itself, and sent to a whole room. */
function weightOf(name: RequestName, payload: unknown): number {
  return Object(Object(payload).command).type === 'chat' ? FULL_TURN : (WEIGHTS[name] ?? 1);
}

export function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

function enter(limiter: Limiter, caller: Caller, code: string, room: LiveRoom): void {
  if (!caller.rooms.has(code)) limiter.countJoin(caller.address, 1);
  caller.rooms.set(code, room);
}

function leave(limiter: Limiter, caller: Caller, code: string): void {
  caller.rooms.get(code)?.leave(caller);
  if (caller.rooms.delete(code)) limiter.countJoin(caller.address, -1);
}

export function hangUp({ listingWatchers, limiter, players }: Services, caller: Caller): void {
  players.sockets.remove(caller);
  listingWatchers.delete(caller);
  for (const [code, room] of caller.rooms) {
    leave(limiter, caller, code);
    room.endSearchOf(caller.player, 'dropped').catch(leaveToNextCheck);
  }
}

/** Returns the function that checks and answers any request. */
export function requestAnswerer(services: Services) {
  const { rooms, listingWatchers, limiter, settings, players } = services;
  const queue = new FairQueue();
  const quickPlay = new QuickPlay(services.context, rooms);

  function use<Body extends object>(
    caller: Caller,
    code: string,
    task: (room: LiveRoom) => Promise<Body>,
  ): Promise<Body | Failure> {
    return caller.rooms.has(code) ? rooms.use(code, task) : findRoomRateLimited(services, caller, code, task);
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

  function unlessMayJoin({ rooms, address }: Caller): Failure | undefined {
    return (
      limiter.unlessBelow('maxSocketRooms', rooms.size) ??
      limiter.unlessBelow('maxAddressJoins', limiter.joinsOf(address)) ??
      limiter.tick('rateAddressWrites', address)
    );
  }

  async function join(caller: Caller, code: string, room: LiveRoom, since: number) {
    const isNew = !caller.rooms.has(code);
    const refusal = isNew ? unlessMayJoin(caller) : undefined;
    if (refusal) return refusal;
    // Noted first, so that joins that are still under way count too.
    enter(limiter, caller, code, room);
    const joined = await room.join(caller, since, limiter.historyOf(caller.address));
    enter(limiter, caller, code, room);
    // The socket may have closed while the join waited its turn.
    if (!caller.connected || (isNew && isFailure(joined) && !room.hasViewer(caller)))
      leave(limiter, caller, code);
    return joined;
  }

  /** Other people's spectators are not the sender's doing, so only as many copies count as it has sockets. */
  function unlessMayCopy({ address }: Caller, room: LiveRoom, kb: number): Failure | undefined {
    const copies = Math.min(room.viewerCount, limiter.socketsOf(address));
    return limiter.tick('rateAddressCopies', address, copies * Math.ceil(kb));
  }

  const handlers: Handlers = {
    'room:create': async ({ player, address }, request) => {
      if (player === undefined) return refuse('no-token');
      const refusal = await spendRoom(player, address);
      if (!refusal) return rooms.openLobby(player, request);
      const earlier = await rooms.findCreated({ creator: player, id: request.id });
      return earlier ? { ok: true, room: earlier } : refusal;
    },
    'room:match': ({ player, address }, request) => {
      if (player === undefined) return refuse('no-token');
      return (
        limiter.tick('ratePlayerCommands', player) ??
        quickPlay.match(player, request, () => spendRoom(player, address))
      );
    },
    'room:join': (caller, { room: code, since }) =>
      read(caller, code, (room) => join(caller, code, room, since)),
    'room:events': (caller, { room: code, since }) =>
      read(caller, code, (room) => room.events(caller.player, since, limiter.historyOf(caller.address))),
    'room:leave': (caller, { room: code }) =>
      read(caller, code, async (room) => {
        // It waits its turn in the room, or it could overtake the join that it undoes.
        await room.joinsDone(caller);
        const wasIn = caller.rooms.has(code);
        leave(limiter, caller, code);
        if (wasIn) await room.endSearchOf(caller.player, 'left');
        return {};
      }),
    'room:command': (caller, { room: code, id, command }) => {
      const { player, address, lagMs } = caller;
      if (player === undefined) return refuse('no-token');
      const sender = { id: player, lagMs, mayOpenRoom: () => spendRoom(player, address) };
      const send = (kb: number) =>
        use(caller, code, (room) => {
          const tooMany = unlessMayCopy(caller, room, kb);
          return tooMany ? Promise.resolve(tooMany) : room.command(sender, id, command);
        });
      const refusal =
        limiter.tick('ratePlayerCommands', player) ?? limiter.tick('rateAddressWrites', address);
      if (refusal || command.type !== 'chat') return refusal ?? send(1);
      const kb = (Buffer.byteLength(command.text) + CHAT_ROW_BYTES) / 1024;
      return (
        unlessShort('command.text', command.text, settings.maxChatLength) ??
        limiter
          .spend('ratePlayerChat', player)
          .then((tooMuch) => tooMuch ?? limiter.tick('rateAddressChatKb', address, kb) ?? send(kb))
      );
    },
    'room:legal': (caller, { room: code }) => read(caller, code, (room) => room.legal(caller.player)),
    'room:version': (caller, { room: code }) => read(caller, code, (room) => room.version()),
    'hall:watch': (caller, { on }) => {
      if (on && caller.connected) listingWatchers.add(caller);
      else listingWatchers.delete(caller);
      return { ok: true };
    },
    'inbox:watch': async (caller, { on }) => {
      if (caller.player === undefined) return refuse('no-token');
      await players.sockets.watchInbox(caller, on && caller.connected);
      return { ok: true, now: services.context.clock.now() };
    },
    'player:look': async (caller, { on }) => {
      if (caller.player === undefined) return refuse('no-token');
      caller.isLooking = on;
      for (const room of caller.rooms.values()) room.noteLook();
      await players.sockets.noteLook(caller);
      return { ok: true };
    },
  };

  function handle<Name extends RequestName>(caller: Caller, name: Name, payload: unknown): Answering<object> {
    const refusal = checkPayload(payload, settings.maxMessageKb);
    if (refusal) return refusal;
    const checked = schemas[name].safeParse(payload);
    return checked.success ? handlers[name](caller, checked.data) : explain(checked.error);
  }

  return (caller: Caller, name: unknown, payload: unknown): Answering<object> => {
    if (!isRequestName(name)) return fail('bad-request', 'There is no request of that name.');
    if (settings.rateLimits === 'off') return handle(caller, name, payload);
    if (queue.waitingOf(caller.address) >= settings.rateAddressRequests)
      return overLimit(settings, 'rateAddressRequests', 1000);
    const turn = queue.enter(caller.address, weightOf(name, payload));
    return turn ? turn.then(() => handle(caller, name, payload)) : handle(caller, name, payload);
  };
}
