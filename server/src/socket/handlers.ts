import { type Failure, fail, isFailure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import {
  type CheckedRequest,
  explain,
  type RequestName,
  requestSchemas,
} from '@turnhall/shared/protocol/schemas';
import type { ZodType } from 'zod';
import { FairQueue, FULL_TURN } from '../limits/fair-queue.ts';
import { overLimit, unlessShort } from '../limits/refusals.ts';
import { leaveToNextCheck } from '../log/live-log.ts';
import { findRoomRateLimited } from '../requests/find-by-code.ts';
import { checkPayload } from '../requests/payload.ts';
import type { Services } from '../requests/services.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { QuickPlay } from '../rooms/quick-play.ts';
import { type Answering, type Caller, type Handlers, join, leave, unlessMayCopy } from './caller.ts';
import { clubHandlers } from './club-handlers.ts';

const schemas: { [Name in RequestName]: ZodType<CheckedRequest<Name>> } = requestSchemas;

/** How much of an address's turn a request may take. Those that are not named weigh 1. */
const WEIGHTS: Partial<Record<RequestName, number>> = {
  'room:create': FULL_TURN,
  'room:match': FULL_TURN,
  'club:create': FULL_TURN,
  'club:join': FULL_TURN,
  'club:command': FULL_TURN / 2,
  'tournament:create': FULL_TURN,
  'tournament:join': FULL_TURN,
  'tournament:command': FULL_TURN / 2,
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

export function hangUp({ listingWatchers, limiter, players }: Services, caller: Caller): void {
  players.sockets.remove(caller);
  listingWatchers.delete(caller);
  for (const joined of [caller.clubs, caller.tournaments])
    for (const code of joined.keys()) leave(limiter, caller, joined, code);
  for (const [code, room] of caller.rooms) {
    leave(limiter, caller, caller.rooms, code);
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

  const handlers: Handlers = {
    ...clubHandlers(services),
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
      read(caller, code, (room) =>
        join(limiter, caller, caller.rooms, code, room, () =>
          room.join(caller, since, limiter.historyOf(caller.address)),
        ),
      ),
    'room:events': (caller, { room: code, since }) =>
      read(caller, code, (room) => room.events(caller.player, since, limiter.historyOf(caller.address))),
    'room:leave': (caller, { room: code }) =>
      read(caller, code, async (room) => {
        // It waits its turn in the room, or it could overtake the join that it undoes.
        await room.joinsDone(caller);
        const wasIn = caller.rooms.has(code);
        leave(limiter, caller, caller.rooms, code);
        if (wasIn) await room.endSearchOf(caller.player, 'left');
        return {};
      }),
    'room:command': (caller, { room: code, id, command }) => {
      const { player, address, lagMs } = caller;
      if (player === undefined) return refuse('no-token');
      const sender = { id: player, lagMs, mayOpenRoom: () => spendRoom(player, address) };
      const send = (kb: number) =>
        use(caller, code, (room) => {
          const tooMany = unlessMayCopy(limiter, caller, room, kb);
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
    'room:version': (caller, { room: code }) => read(caller, code, (room) => room.version(caller)),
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
