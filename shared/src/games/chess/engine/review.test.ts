import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../../contract/game.ts';
import { playMove } from '../board.ts';
import { START_FEN } from '../fen.ts';
import { restoreFen } from '../fen-codec.ts';
import type { Rules } from '../variants.ts';
import { type Evaluation, severityOf, shareOf } from './judgement.ts';
import { review } from './review.ts';

/** Far fewer than the page's: the search is many times slower under the test runner. */
const NODES = 3000;

function reviewed(sans: string, fen = START_FEN, rules: Rules = 'standard') {
  let position = restoreFen(fen, rules);
  const typed = sans.split(' ').filter(Boolean);
  const moves = typed.map((san) => {
    const played = playMove(position, san);
    if (isRefusal(played)) throw new Error(`${san} cannot be played.`);
    position = played.position;
    return played.uci;
  });
  const findings = [...review({ fen, rules, moves }, NODES)].at(-1);
  return {
    evaluations: findings.map(({ evaluation }) => evaluation),
    faults: findings.flatMap(({ ply, fault }) =>
      fault ? [{ played: typed[ply - 1], severity: fault.severity, better: fault.better.san }] : [],
    ),
  };
}

const lead = (centipawns: number): Evaluation => ({ kind: 'lead', centipawns });

describe('judging a move', () => {
  test('counts a pawn and a half as a mistake and a piece as a blunder, for either side', () => {
    expect(severityOf('white', lead(0), lead(-50))).toBeUndefined();
    expect(severityOf('white', lead(0), lead(-150))).toBe('mistake');
    expect(severityOf('black', lead(0), lead(300))).toBe('blunder');
    expect(severityOf('black', lead(0), lead(-300))).toBeUndefined();
  });

  test('lets a piece go in a game that is long decided', () => {
    expect(severityOf('white', lead(1500), lead(1200))).toBeUndefined();
    expect(severityOf('white', lead(-1200), { kind: 'win', winner: 'black', moves: 3 })).toBeUndefined();
  });

  test('tells whoever is ahead of a move that makes the win much harder', () => {
    expect(severityOf('black', lead(-950), lead(-650))).toBe('mistake');
    expect(severityOf('white', { kind: 'win', winner: 'white', moves: 2 }, lead(715))).toBe('mistake');
    expect(severityOf('white', lead(-650), lead(-950))).toBeUndefined();
  });

  test('shares one point between the sides', () => {
    expect(shareOf(lead(230), 'white') + shareOf(lead(230), 'black')).toBeCloseTo(1);
  });
});

describe('the review of a game', () => {
  test('marks the move that allows a mate, and counts down to it', () => {
    const { faults, evaluations } = reviewed('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
    expect(faults).toMatchObject([{ played: 'Nf6', severity: 'blunder' }]);
    expect(['g6', 'Qe7', 'Qf6']).toContain(faults[0]?.better);
    expect(evaluations.slice(-2)).toEqual([
      { kind: 'win', winner: 'white', moves: 1 },
      { kind: 'win', winner: 'white', moves: 0 },
    ]);
  });

  test('marks a queen left to be taken, and the failure to take it', () => {
    expect(reviewed('e4 e5 Nf3 Qh4 Nc3').faults).toMatchObject([
      { played: 'Qh4', severity: 'blunder' },
      { played: 'Nc3', severity: 'blunder', better: 'Nxh4' },
    ]);
  });

  test.each([
    'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7',
    'd4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 Ne4 Bxe7 Qxe7 cxd5 Nxc3 bxc3 exd5',
  ])('finds no fault in sound play: %s', (sans) => {
    expect(reviewed(sans).faults).toEqual([]);
  });

  test('does not take a queen’s sacrifice for a blunder', () => {
    const fen = '4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16';
    expect(reviewed('Qb8+ Nxb8 Rd8#', fen).faults).toEqual([]);
  });

  test('carries a mate that is seen late back to the move that allowed it', () => {
    const { faults, evaluations } = reviewed(
      'd4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2#',
    );
    expect(faults.at(-1)).toMatchObject({ played: 'Qe7', severity: 'blunder' });
    expect(evaluations.slice(20).filter(({ winner }) => winner !== 'white')).toEqual([]);
  });

  test('marks a stalemate that throws a win away', () => {
    const { faults, evaluations } = reviewed('Qf2', '8/8/8/8/5q2/6k1/8/7K b - - 0 60');
    expect(faults).toMatchObject([{ severity: 'blunder' }]);
    expect(evaluations).toEqual([{ kind: 'win', winner: 'black', moves: 1 }, { kind: 'draw' }]);
  });

  test('follows the original rules, where a king is left to be captured', () => {
    const { faults, evaluations } = reviewed('e4 d5 Bb5 a6 Bxe8', START_FEN, 'original');
    expect(faults).toMatchObject([{ played: 'a6', severity: 'blunder' }]);
    expect(evaluations.at(-1)).toEqual({ kind: 'win', winner: 'white', moves: 0 });
  });

  test('calls a repetition a draw only if the game stopped there', () => {
    const thrice = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8';
    expect(reviewed(thrice).evaluations[8]).toEqual({ kind: 'draw' });
    expect(reviewed(`${thrice} e4`).evaluations[8]?.kind).toBe('lead');
  });

  test('has only the start to tell of a game without moves', () => {
    expect(reviewed('')).toMatchObject({ evaluations: [{ kind: 'lead' }], faults: [] });
  });
});
