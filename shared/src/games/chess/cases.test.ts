import { expect, test } from 'vitest';
import { noChance } from '../../chance/chance.ts';
import { isRefusal } from '../../contract/game.ts';
import cases from './chess.cases.json' with { type: 'json' };
import { parseFen } from './fen.ts';
import { accepted, play, stateAt, tryMove } from './fixtures.test-kit.ts';
import flagCases from './flag.cases.json' with { type: 'json' };
import { chess } from './game.ts';

// The cases are mistakes that other chess programs have made. A language model labelled them.

const ofKind = (wanted: string) => cases.filter(({ kind }) => kind === wanted);

test.each(ofKind('move'))('$id: $why', ({ fen, moves = [], expect: expected }) => {
  const step = tryMove(play(stateAt(fen), moves.slice(0, -1)), moves.at(-1) ?? '');
  expect(!isRefusal(step)).toBe(expected.accepted);
  if (!expected.accepted) return;
  const { state, events } = accepted(step);
  expect({ accepted: true, fen: state.fen, san: events[0]?.san, end: state.outcome?.reason ?? null }).toEqual(
    expected,
  );
});

test.each(ofKind('fen'))('$id: $why', ({ fen = '', expect: expected }) => {
  expect(!isRefusal(parseFen(fen))).toBe(expected.accepted);
});

test.each(flagCases)(
  '$id: running out of time gives $expect.result',
  ({ fen, flagged, expect: expected }) => {
    const outcome = chess.outcome(chess.timeOut(stateAt(fen), flagged, noChance).state);
    expect(outcome?.reason).toBe('timeout');
    expect(outcome?.winner ? `${outcome.winner}-wins` : 'draw').toBe(expected.result);
  },
);
