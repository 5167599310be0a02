import { setTimeout as sleep } from 'node:timers/promises';
import { PROBED, usageOf } from '../bench/measured-process.ts';
import { startServerProcess } from '../support/server-process.ts';
import { register, Visitor } from '../support/visitor.ts';
import { MANY_SEASONS, playSeasons } from './kill-rounds.ts';

const GAMES_A_SEASON = 200;
/** A club or a tournament stays loaded for 90 s, far longer than an ended room, and clubs are swept every 10 s. */
const CLUB_UNLOADING_MS = 102_000;
const TABLES = 50;
const GAMES_A_CONNECTION = 10;
const MOVES = ['f3', 'e5', 'g4', 'Qh4'];

async function playOne(pair) {
  const seats = ['white', 'black'];
  const room = await pair[0].create('chess', { clock: { initialSeconds: 300, incrementSeconds: 0 } });
  for (const [side, player] of pair.entries()) {
    await player.ask('room:join', { room });
    await player.must(room, { type: 'sit', seat: seats[side] });
  }
  for (const [ply, move] of MOVES.entries()) {
    await pair[ply % 2].must(room, {
      type: 'act',
      seat: seats[ply % 2],
      turn: ply + 1,
      action: { type: 'move', move },
    });
  }
  // The other leaves by hanging up.
  await pair[0].ask('room:leave', { room });
}

/** The heap in bytes after each of `stages` more games are opened, played and left, beside some clubs' tournaments, and all have unloaded. */
export async function soak(stages) {
  const server = await startServerProcess({ nodeFlags: PROBED, env: MANY_SEASONS });
  const heaps = [];
  try {
    for (const games of stages) {
      const table = async () => {
        for (let played = 0; played < games / TABLES; played += GAMES_A_CONNECTION) {
          const pair = await Promise.all(
            [1, 2].map(async () => new Visitor(server.url, await register(server.url, 'Soak')).connected()),
          );
          for (let game = 0; game < GAMES_A_CONNECTION; game++) await playOne(pair);
          for (const player of pair) player.close();
        }
      };
      const seasons = playSeasons(server.url, (number) => number < games / GAMES_A_SEASON);
      await Promise.all([seasons, ...Array.from({ length: TABLES }, table)]);
      for (
        let tries = 0;
        !/^turnhall_rooms 0$/m.test(await (await fetch(`${server.url}/metrics`)).text());
        tries++
      ) {
        if (tries > 120) throw new Error('The rooms never unloaded.');
        await sleep(1000);
      }
      await sleep(CLUB_UNLOADING_MS);
      heaps.push((await usageOf(server.child, 'memory')).heapUsed);
    }
    return heaps;
  } finally {
    await server.stop();
  }
}
