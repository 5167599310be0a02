import { expect, test } from 'vitest';
import { fail } from '../../../protocol/errors.ts';
import { refuse } from '../../../protocol/refusals.ts';
import { makeRoomWords } from '../../../protocol/room-words.ts';
import { makeChessWords } from './chess-words.ts';

const english = makeChessWords(() => 'en');
const korean = makeChessWords(() => 'ko');

test('a move is told with its piece, capture, promotion and check', () => {
  expect(english.move({ seat: 'black', uci: 'b2a1n', san: 'bxa1=N+' })).toBe(
    'Black pawn from b2 takes on a1. It becomes a knight. Check.',
  );
  expect(english.move({ seat: 'white', uci: 'e1c1', san: 'O-O-O#' })).toBe(
    'White castles queenside. Checkmate.',
  );
  expect(korean.move({ seat: 'white', uci: 'g1f3', san: 'Nf3' })).toBe('백 나이트가 g1에서 f3으로 갔어요.');
});

test('an error is worded by the game, or else by the room, or else by its code', () => {
  const { error } = makeRoomWords(() => 'en');
  expect(error(fail('illegal-action', '', 'path-blocked').error, english)).toBe(
    'Another piece is in the way.',
  );
  expect(error(refuse('not-host').error, english)).toBe('Only the host can do that.');
  expect(error(fail('illegal-action', '', 'newer-reason').error, english)).toBe(
    'The rules do not allow that.',
  );
});

test('an ending says who won and how', () => {
  const { event } = makeRoomWords(() => 'en');
  expect(event({ type: 'end', winner: 'black', reason: 'timeout' }, english)).toBe(
    'Black wins. White ran out of time.',
  );
  expect(event({ type: 'end', reason: 'timeout' }, english)).toMatch(/^Draw\. .*could never mate/);
  expect(event({ type: 'end', reason: 'aborted' }, english)).toMatch(/^No result\. /);
});
