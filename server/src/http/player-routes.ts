import { refuse } from '@turnhall/shared/protocol/refusals';
import { LONGEST_LINK } from '@turnhall/shared/protocol/room-code';
import { playerSchema } from '@turnhall/shared/protocol/schemas';
import type { Identity, Player } from '@turnhall/shared/protocol/state';
import Bowser from 'bowser';
import { type Request, type Response, Router } from 'express';
import { z } from 'zod';
import { clientAddress } from '../limits/client-address.ts';
import { unlessShort } from '../limits/refusals.ts';
import type { DeviceKind } from '../players/players.ts';
import type { Services } from '../requests/services.ts';
import { erasureJob } from '../rooms/erasure.ts';
import { findPastGames } from '../rooms/past-games.ts';
import { check, HttpFailure, orThrow, throwIfRefused } from './failures.ts';
import { bearerOf, jsonBody, pageSchema } from './input.ts';
import { RecoveryCookie } from './recovery-cookie.ts';

const LONGEST_USER_AGENT = 300;
const LONGEST_DEVICE_WORD = 40;

const secret = z.string().trim().max(LONGEST_LINK);
const transferSchema = z.object({ code: secret });
const recoverySchema = z.object({ key: secret.optional() }).default({});
const whoseSchema = z.union([transferSchema, z.object({ key: secret })], 'must have a code or a key');
const resumeSchema = z.object({ resume: z.boolean().optional() });
const myRoomsSchema = pageSchema.extend({
  status: z.enum(['unfinished', 'ended']).default('unfinished'),
  imported: z.stringbool().optional(),
  game: z.string().max(64).optional(),
  result: z.string().max(64).optional(),
  name: z.string().trim().max(100).optional(),
});

/** Only enough for its owner to tell one device from another. */
function deviceKindOf(request: Request): DeviceKind {
  const { browser, os } = Bowser.parse(request.get('user-agent')?.slice(0, LONGEST_USER_AGENT) || ' ');
  const word = (name = '') => name.slice(0, LONGEST_DEVICE_WORD) || null;
  return { browser: word(browser.name), platform: word(os.name) };
}

export function playerRoutes({ players, rooms, limiter, settings, context }: Services): Router {
  const body = jsonBody(settings);
  const cookie = new RecoveryCookie(context);
  const addressOf = (request: Request) => clientAddress(request, settings.trustProxy);
  const spendNewSecret = async (request: Request) =>
    throwIfRefused(await limiter.spend('rateAddressPlayers', addressOf(request)));

  function nameIn(request: Request): string {
    const { name } = check(playerSchema, request.body);
    throwIfRefused(unlessShort('name', name, settings.maxNameLength));
    return name;
  }

  /** A guess is counted before it is tried, or many at once would all get in under the limit. */
  async function ownerOf(request: Request, given: { code: string } | { key: string }): Promise<Player> {
    throwIfRefused(await limiter.spend('rateAddressKeys', addressOf(request)));
    const player = await ('code' in given ? players.byTransfer(given.code) : players.byKey(given.key));
    if (!player) throw new HttpFailure(refuse('code' in given ? 'bad-transfer' : 'bad-key'));
    await limiter.refund('rateAddressKeys', addressOf(request), 1);
    return player;
  }

  async function holderOfCookie(request: Request) {
    const value = await cookie.read(request);
    return value === undefined ? undefined : players.byCookie(value);
  }

  async function answerWith(identity: Identity, request: Request, response: Response): Promise<void> {
    await cookie.write(request, response, identity.token);
    response.status(201).json(identity);
  }

  return Router()
    .post('/', body, async (request, response) => {
      const name = nameIn(request);
      const known = check(resumeSchema, request.body).resume ? await holderOfCookie(request) : undefined;
      await spendNewSecret(request);
      const kind = deviceKindOf(request);
      const identity = known
        ? players.signIn(known.player, kind, known.device)
        : players.register(name, kind);
      await answerWith(await identity, request, response);
    })
    .post('/recover', body, async (request, response) => {
      const { key } = check(recoverySchema, request.body);
      if (key === undefined && !cookie.isOwnPage(request)) throw new HttpFailure(refuse('other-site'));
      const known: { player: Player; device?: string } | undefined =
        key === undefined ? await holderOfCookie(request) : { player: await ownerOf(request, { key }) };
      if (!known) throw new HttpFailure(refuse('no-cookie'));
      await spendNewSecret(request);
      await answerWith(
        await players.signIn(known.player, deviceKindOf(request), known.device),
        request,
        response,
      );
    })
    .post('/transfers', body, async (request, response) => {
      const { code } = check(transferSchema, request.body);
      await ownerOf(request, { code });
      const player = await players.spendTransfer(code);
      if (!player) throw new HttpFailure(refuse('bad-transfer'));
      await answerWith(await players.signIn(player, deviceKindOf(request)), request, response);
    })
    .post('/whose', body, async (request, response) => {
      response.json({ player: await ownerOf(request, check(whoseSchema, request.body)) });
    })
    .get('/me', async (request, response) => {
      const bearer = await bearerOf(request, players);
      if (!bearer.hasCookie) await players.addCookie(bearer, deviceKindOf(request));
      await cookie.write(request, response, bearer.token);
      response.json({ player: { id: bearer.id, name: bearer.name }, hasKey: bearer.hasKey || undefined });
    })
    .patch('/me', body, async (request, response) => {
      const { id } = await bearerOf(request, players);
      const name = nameIn(request);
      // A name is shown to others as a chat line is, and each change is a write.
      throwIfRefused(await limiter.spend('ratePlayerChat', id));
      await players.rename(id, name);
      response.json({ player: { id, name } });
    })
    .delete('/me', async (request, response) => {
      const { id } = await bearerOf(request, players);
      await players.remove(id, erasureJob(id, context.clock.now()));
      response.status(204).end();
    })
    .post('/me/transfer', async (request, response) => {
      const { id } = await bearerOf(request, players);
      await spendNewSecret(request);
      response.status(201).json(await players.offerTransfer(id));
    })
    .post('/me/key', async (request, response) => {
      const { id } = await bearerOf(request, players);
      await spendNewSecret(request);
      response.status(201).json({ key: await players.makeKey(id) });
    })
    .get('/me/devices', async (request, response) => {
      response.json({ devices: await players.devicesOf(await bearerOf(request, players)) });
    })
    .delete('/me/devices/:id', async (request, response) => {
      const { id } = await bearerOf(request, players);
      if (!(await players.signOut(id, request.params.id))) throw new HttpFailure(refuse('no-device'));
      response.status(204).end();
    })
    .get('/me/clubs', async (request, response) => {
      response.json({ clubs: await context.store.clubs.ofPlayer((await bearerOf(request, players)).id) });
    })
    .get('/me/rooms', async (request, response) => {
      const { id } = await bearerOf(request, players);
      const { status, ...wish } = check(myRoomsSchema, request.query);
      const charge = limiter.historyOf(addressOf(request));
      const { limit, cursor } = wish;
      const page =
        status === 'ended'
          ? findPastGames(context, id, wish, charge)
          : rooms.unfinishedOf(id, { limit, cursor }, charge);
      response.json(orThrow(await page));
    });
}
