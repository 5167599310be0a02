import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededChance } from '@turnhall/shared/chance/chance';
import { games } from '@turnhall/shared/games/list';
import { teamOf } from '@turnhall/shared/protocol/seating';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { openBackend } from '../support/backend.ts';
import { handClock } from '../support/hand-clock.ts';
import { openStage } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';
import {
  fetchAs,
  listStored,
  playAtRandom,
  readExports,
  readLists,
  readStored,
  readView,
  STORED,
} from './stored-release.ts';

// Each release's databases, as it left them when killed, must open in every later one. store-release.ts makes them.

const DATABASE = inject('servers') ? 'postgres' : 'sqlite';
const DOWN_MS = 500;
const CHESS_PLIES = 20;

/** The commands that can come after a room's last snapshot, and those that always take one. */
const IN_TAILS = 'accept act admit deadline decline delay offer resign sit team'.split(' ');
const BEFORE_SNAPSHOTS =
  'abort ban bot claim desert expire host kick options rename return stand stand-in start'.split(' ');

/** A restart may put a timed game's deadline off, in one new version. */
function delayIn(view, stored) {
  if (!stored.state.deadline || view.v === stored.v) return undefined;
  return { type: 'delay', ms: view.state.deadline.at - stored.state.deadline.at };
}

function afterDelay({ v, state, events, chat }, delay) {
  const deadline = { ...state.deadline, at: state.deadline.at + delay.ms };
  return { v: v + 1, state: { ...state, deadline }, events: [...events, { ...delay, v: v + 1 }], chat };
}

/** An ended room's chat is only for those who are known to have been there. */
function isOutsider(id, { state, chat }) {
  const seated = Object.values(state.seats).flatMap(({ player }) => player?.id ?? []);
  return (
    state.status === 'ended' && ![state.host, ...seated, ...chat.map(({ from }) => from.id)].includes(id)
  );
}

/**
 * The lines of a stored text that a new one lacks, in their order. Where seats changed hands, the teams' lines now
 * name more people, and a vote to resign that the team did not follow is no longer told. A hit's line may go on to
 * say why it was harder or softer, and a seat that has picked goes by its hero. An import has its game's date, and not its own.
 */
function linesLost(stored, text, { steps, outcome, game, imported }) {
  const types = steps.flatMap(({ events }) => events.map(({ type }) => type));
  const paragraphs = (imported ? stored.replace(/\r\n.* UTC/, '') : stored).split('\r\n\r\n');
  if (types.includes('take-over') || types.includes('give-up')) paragraphs.splice(1, 1);
  const lines = text.split('\r\n');
  let place = 0;
  return paragraphs
    .flatMap((paragraph) => paragraph.split('\r\n'))
    .filter((line) => {
      const rest = game === 'heroes' ? line.replace(/^[AB][12][이가]?/, '') : undefined;
      const fits = (each) => (rest ? each.includes(rest) : each === line);
      const found = lines.findIndex((each, index) => index >= place && fits(each));
      if (found >= 0) place = found + 1;
      return found < 0 && !(outcome?.reason !== 'resignation' && /resigned\.$|기권했어요\.$/.test(line));
    });
}

describe.each(readdirSync(STORED))('what release %s stored', (release) => {
  const seen = JSON.parse(readStored(`${release}/${DATABASE}-seen.json`).toString());
  const rooms = Object.entries(seen.rooms);

  async function reopen(env) {
    const backend = await openBackend();
    onTestFinished(backend.remove);
    if (DATABASE === 'postgres') await backend.execute(readStored(`${release}/postgres.sql`).toString());
    else {
      for (const file of listStored(`${release}/sqlite`))
        writeFileSync(join(backend.dataDir, file), readStored(`${release}/sqlite/${file}`));
    }
    const stage = await openStage({ env, beside: { backend, clock: handClock(seen.killedAt + DOWN_MS) } });
    const viewers = { stranger: await stage.connect() };
    for (const [name, identity] of Object.entries(seen.identities))
      viewers[name] = await stage.connect(identity);
    return { stage, viewers };
  }

  test('holds every command, with a tail of the log after the snapshot of every running game', async () => {
    const { store } = (await reopen()).stage;
    const [logged, inTails] = [new Set(), new Set()];
    for (const [title, { room, views }] of rooms) {
      const snapshot = JSON.parse((await store.snapshots.read('room', room)).snapshot);
      const entries = (await store.log.entries(room, 0)).filter(({ v }) => v <= views.stranger.v);
      for (const { v, input } of entries)
        (v > snapshot.v ? inTails : logged).add(JSON.parse(input).command.type);
      if (snapshot.status === 'playing') expect(snapshot.v, title).toBeLessThan(views.stranger.v);
    }
    expect([...inTails]).toEqual(expect.arrayContaining(IN_TAILS));
    expect([...logged]).toEqual(expect.arrayContaining(BEFORE_SNAPSHOTS));
  });

  test('gives every viewer the same lists, state, events, chat and files', async () => {
    const { stage, viewers } = await reopen();
    const lists = await readLists(stage.url, seen.identities);
    const { lively, ...storedLists } = seen.lists;
    expect(lists).toMatchObject(storedLists);
    // It now holds quiet games too.
    expect(lists.lively.rooms).toEqual(expect.arrayContaining(lively.rooms));
    for (const [title, { room, views, exports }] of rooms) {
      const delay = delayIn(await readView(viewers.stranger, room), views.stranger);
      if (delay) expect(delay.ms, title).toBeGreaterThan(0);
      for (const [name, stored] of Object.entries(views)) {
        const view = await readView(viewers[name], room);
        const expected = delay ? afterDelay(stored, delay) : stored;
        const chat = isOutsider(viewers[name].id, stored) && view.chat.length === 0 ? [] : stored.chat;
        // A vote to resign is now shown to its team alone.
        const { resigned, ...state } = expected.state;
        const team = teamOf(state.seats, viewers[name].id);
        const votes = resigned?.filter((id) => teamOf(state.seats, id) === team) ?? [];
        expect(view.state.resigned ?? [], `${title}, to ${name}`).toEqual(votes);
        expect(view, `${title}, to ${name}`).toMatchObject({ ...expected, state, chat });
      }
      const delayed = delay ? [{ v: views.stranger.v + 1, events: [delay] }] : [];
      const json = { ...exports.json, steps: [...exports.json.steps, ...delayed] };
      const files = await readExports(stage.url, room, json.game);
      for (const [name, stored] of Object.entries({ ...exports, json })) {
        if (name.startsWith('txt')) expect(linesLost(stored, files[name], json), title).toEqual([]);
        else expect(files[name], title)[name === 'json' ? 'toMatchObject' : 'toEqual'](stored);
      }
    }
  });

  test('gives the first answer to every request that comes again, and changes nothing', async () => {
    const { viewers } = await reopen();
    const look = () => Promise.all(rooms.map(([, { room }]) => readView(viewers.fan, room)));
    const before = await look();
    for (const { by, request, payload, answer } of seen.requests)
      expect(await viewers[by].ask(request, payload), JSON.stringify(payload)).toMatchObject(answer);
    expect(await look()).toEqual(before);
  });

  test('takes an unused transfer code, and neither a used one nor a deleted player', async () => {
    const { stage } = await reopen();
    const redeem = (code) =>
      fetchAs(undefined, `${stage.url}/api/players/transfers`, { body: JSON.stringify({ code }) });
    expect((await redeem(seen.transfers.unused)).player).toMatchObject(seen.identities.bora.player);
    await expect(redeem(seen.transfers.used)).rejects.toThrow('bad-transfer');
    expect((await stage.get('/api/players/me', seen.deleted.token)).status).toBe(401);
  });

  test('gives the rematch of a stored battle the latest rules', async () => {
    const { viewers } = await reopen();
    const people = Object.values(viewers);
    const [, { room, views }] = rooms.find(
      ([
        ,
        {
          views: {
            stranger: { state },
          },
        },
      ]) => state.game !== 'chess' && state.outcome?.winner && !state.rematch,
    );
    const { player } = Object.values(views.stranger.state.seats).find((seat) =>
      people.some(({ id }) => id && id === seat.player?.id),
    );
    const person = people.findLast(({ id }) => id === player.id);
    await person.join(room);
    await person.must(room, { type: 'offer', what: 'rematch' });
    const { rulesVersion, rematch } = await person.state(room);
    await person.join(rematch);
    expect([rulesVersion, (await person.state(rematch)).rulesVersion]).toEqual([1, 2]);
  });

  test('plays every lobby and running game on to its end, and every record verifies', async () => {
    const { stage, viewers } = await reopen({ BOT_PACE_MS: '0' });
    const { stranger, adaPhone, ...others } = viewers;
    // Ada goes on with the token that was transferred.
    const people = Object.values({ ...others, ada: adaPhone });
    const person = (id) => people.find((each) => each.id === id);

    async function start(room, { game, host, seats }) {
      const seat = Object.keys(seats).find((id) => !seats[id].player);
      if (game === 'chess') await viewers.lurker.must(room, { type: 'sit', seat });
      else await person(host).must(room, { type: 'start' });
    }

    async function answerWhatWasOpen(room, { seats, offers, requests = {} }) {
      if (offers?.takeback) {
        const asked = Object.values(seats).find(({ team }) => team !== offers.takeback);
        await person(asked.player.id).must(room, { type: 'accept', what: 'takeback' });
      }
      for (const [seat, { player, agreed }] of Object.entries(requests)) {
        const team = Object.values(seats).filter((each) => each.player && each.team === seats[seat].team);
        for (const id of new Set(team.map((each) => each.player.id)))
          if (!agreed.includes(id)) await person(id).must(room, { type: 'admit', seat });
        expect((await people[0].state(room)).seats[seat].player).toMatchObject(player);
      }
    }

    async function finish(room, state) {
      for (const each of people) accepted(await each.join(room));
      await (state.status === 'lobby' ? start(room, state) : answerWhatWasOpen(room, state));
      const { outcome, seats } = await playAtRandom(room, people, {
        turns: state.game === 'chess' ? CHESS_PLIES : Infinity,
        chance: seededChance(1),
        waitForBot: (v) => expect.poll(() => people[0].rooms[room].v).toBeGreaterThan(v),
      });
      if (!outcome) await person(seats.white.player.id).must(room, { type: 'resign' });
    }

    const played = rooms.filter(
      ([, { views }]) => views.stranger.state.view || !views.stranger.state.outcome,
    );
    await Promise.all(
      played.map(async ([title, { room, views, exports }]) => {
        const { state } = views.stranger;
        if (!state.outcome) await finish(room, state);
        const { body: record } = await stage.get(`/api/rooms/${room}/export?format=json`);
        const verdict = verifyRecord(record, games, { commitment: state.fairness?.commitment });
        expect(verdict.ok, `${title}: ${verdict.detail}`).toBe(true);
        if (state.outcome) expect(verifyRecord(exports.json, games).ok, title).toBe(true);
      }),
    );
  });
});
