import { expect, test } from 'vitest';
import { checkedKing, legalMoves, piecesOf, playMove, turnOf } from './board.ts';
import { makeFen, parseFen } from './fen.ts';
import { accepted } from './fixtures.test-kit.ts';

const FEN = '4k3/P7/8/8/8/8/8/4K2R w K - 0 1';
const position = accepted(parseFen(FEN));

test('pieces are listed by the name of their square', () => {
  expect(Object.fromEntries(piecesOf(position))).toEqual({
    e1: { color: 'white', role: 'king' },
    h1: { color: 'white', role: 'rook' },
    a7: { color: 'white', role: 'pawn' },
    e8: { color: 'black', role: 'king' },
  });
});

test("legal moves spell castling as the king's move, and name each promotion", () => {
  expect(legalMoves(position)).toEqual(expect.arrayContaining(['e1g1', 'a7a8q', 'a7a8r', 'a7a8b', 'a7a8n']));
});

test('playing a move gives a new position, and leaves the old one alone', () => {
  const played = accepted(playMove(position, 'a8q'));
  expect(played).toMatchObject({ uci: 'a7a8q', san: 'a8=Q+', fen: 'Q3k3/8/8/8/8/8/8/4K2R b K - 0 1' });
  expect([turnOf(played.position), checkedKing(played.position)]).toEqual(['black', 'e8']);
  expect([turnOf(position), checkedKing(position), makeFen(position)]).toEqual(['white', undefined, FEN]);
});
