import { noChance, pick, seededChance } from '../../chance/chance.ts';
import { isRefusal, type Refusal } from '../../contract/game.ts';
import { makeFen, parseFen, START_FEN } from './fen.ts';
import { chess } from './game.ts';
import { type ChessEvent, type ChessState, startState } from './state.ts';
import type { Rules } from './variants.ts';

// What the chess tests share.

export function accepted<Result>(result: Result | Refusal): Result {
  if (isRefusal(result)) throw new Error(`Refused as ${result.reason}`);
  return result;
}

export const reasonOf = (result: unknown): string | undefined =>
  isRefusal(result) ? result.reason : undefined;

export const stateAt = (fen = START_FEN, rules: Rules = 'standard'): ChessState =>
  startState(makeFen(accepted(parseFen(fen, rules))), rules);

export const tryMove = (state: ChessState, move: string) =>
  chess.apply(state, state.turn, { type: 'move', move }, noChance);

export const play = (state: ChessState, moves: string[]): ChessState =>
  moves.reduce((before, move) => accepted(tryMove(before, move)).state, state);

export interface Ply {
  before: ChessState;
  after: ChessState;
  event: ChessEvent;
}

/** Plays to the end. Now and then a side undoes its last move, or repetitions would hardly arise. */
export function* randomGame(start: ChessState, seed: number): Generator<Ply> {
  const chance = seededChance(seed);
  const played: string[] = [];
  for (let before = start; !before.outcome; ) {
    const moves = chess.legal(before, before.turn).map(({ move }) => move);
    const own = played.at(-2) ?? '';
    const retreat = own.slice(2, 4) + own.slice(0, 2);
    const retreats = seed % 3 === 0 && moves.includes(retreat) && pick(chance, [true, false]);
    const { state: after, events } = accepted(tryMove(before, retreats ? retreat : pick(chance, moves)));
    for (const event of events) {
      played.push(event.uci);
      yield { before, after, event };
    }
    before = after;
  }
}

/** The usual perft positions, each with its published counts from depth 1. */
export const PERFT_POSITIONS: [name: string, fen: string, counts: number[]][] = [
  ['the start', START_FEN, [20, 400, 8902, 197_281, 4_865_609]],
  [
    'Kiwipete',
    'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    [48, 2039, 97_862, 4_085_603],
  ],
  ['position 3', '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', [14, 191, 2812, 43_238, 674_624]],
  ['position 4', 'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', [6, 264, 9467, 422_333]],
  ['position 5', 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', [44, 1486, 62_379, 2_103_487]],
  [
    'position 6',
    'r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10',
    [46, 2079, 89_890, 3_894_594],
  ],
];
