import { chess } from '@turnhall/shared/games/chess/game';
import { expect, test } from 'vitest';
import { firesAt } from './clocks.ts';
import { replay } from './decide.ts';
import { openRoom } from './room.ts';

/** A game of 3+0 whose clocks have just started. One move's worth of lag is 870 ms. */
function startedGame() {
  const options = chess.options.parse({ clock: { initialSeconds: 180, incrementSeconds: 0 } });
  const game = {
    room: openRoom(chess, { code: 'ROOM', options, listed: false, host: 'white', at: 0, seed: '' }),
    send(by, command, ms = 0, facts = undefined) {
      game.room = replay(chess, game.room, { at: game.room.at + ms, by, id: 'id', command, facts }).room;
    },
    move(ms, lagMs) {
      const [seat] = game.room.toAct;
      const [action] = chess.legal(game.room.play, seat).filter(({ move }) => /^.[27].[36]$/.test(move));
      game.send(seat, { type: 'act', seat, turn: game.room.turn, action }, ms, { lagMs });
    },
  };
  for (const seat of ['white', 'black']) game.send(seat, { type: 'sit', seat });
  game.move(0, 0);
  game.move(0, 0);
  return game;
}

test('measured lag is given back', () => {
  const game = startedGame();
  game.move(1000, 300);
  expect(game.room.clocks.white).toBe(179_300);
});

test('lag never gives back more than the move took', () => {
  const game = startedGame();
  game.move(100, 300);
  expect(game.room.clocks.white).toBe(180_000);
});

test('the quota opens at three moves’ worth, and refills by one', () => {
  const game = startedGame();
  game.move(10_000, 9000);
  expect(game.room.clocks.white).toBe(170_000 + 3 * 870);
  game.move(0, 0);
  game.move(10_000, 9000);
  expect(game.room.clocks.white).toBe(160_000 + 4 * 870);
});

test('the quota holds at most seven moves’ worth', () => {
  const game = startedGame();
  for (let ply = 0; ply < 12; ply++) game.move(0, 0);
  game.move(10_000, 9000);
  expect(game.room.clocks.white).toBe(170_000 + 7 * 870);
});

test('a flag waits for as long as that player’s last move was under way', () => {
  const game = startedGame();
  game.move(1000, 250);
  game.move(1000, 0);
  expect(firesAt(game.room) - game.room.deadline.at).toBe(250);
});

test('a takeback charges the running clock and starts the other', () => {
  const game = startedGame();
  game.send('black', { type: 'offer', what: 'takeback' }, 4000);
  game.send('white', { type: 'accept', what: 'takeback' }, 1000);
  expect(game.room).toMatchObject({ clocks: { white: 175_000 }, deadline: { at: 185_000, kind: 'clock' } });
});
