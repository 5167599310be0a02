import { Chess } from 'chessops/chess';
import { perft as theirPerft } from 'chessops/debug';
import { makeFen as theirMakeFen, parseFen as theirParseFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { parseUci } from 'chessops/util';
import { pick, seededChance } from '../../shared/src/chance/chance.ts';
import { isRefusal, type Refusal } from '../../shared/src/contract/game.ts';
import { legalMoves, playMove } from '../../shared/src/games/chess/board.ts';
import { parseFen, START_FEN } from '../../shared/src/games/chess/fen.ts';
import { perft } from '../../shared/src/games/chess/generate.ts';

export interface Samples {
  ours: number[];
  chessops: number[];
}

/** The six usual positions, to depths at which none outweighs the rest. Both count the last ply in bulk. */
const PERFTS: [fen: string, depth: number][] = [
  [START_FEN, 5],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 4],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 5],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 4],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 4],
  ['r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10', 4],
];
const GAMES = 300;
const PLIES = 100;

function accepted<Result>(result: Result | Refusal): Result {
  if (isRefusal(result)) throw new Error(result.message);
  return result;
}

function randomGame(seed: number): string[] {
  const chance = seededChance(seed);
  const moves: string[] = [];
  let position = accepted(parseFen(START_FEN));
  while (moves.length < PLIES && legalMoves(position).length > 0) {
    const played = accepted(playMove(position, pick(chance, legalMoves(position))));
    moves.push(played.uci);
    position = played.position;
  }
  return moves;
}

type Report = (san: string, fen: string) => void;

/** What a server does with a move: reads its UCI, checks it, plays it, and writes its SAN and the new FEN. */
const replay = {
  ours(games: string[][], report: Report): void {
    const start = accepted(parseFen(START_FEN));
    for (const moves of games) {
      let position = start;
      for (const uci of moves) {
        const played = accepted(playMove(position, uci));
        position = played.position;
        report(played.san, played.fen);
      }
    }
  },
  chessops(games: string[][], report: Report): void {
    for (const moves of games) {
      const position = Chess.default();
      for (const uci of moves) {
        const move = parseUci(uci);
        if (!move || !position.isLegal(move)) throw new Error(`chessops refuses ${uci}`);
        report(makeSanAndPlay(position, move), theirMakeFen(position.toSetup()));
      }
    }
  },
};

const countNodes = {
  ours: () => PERFTS.map(([fen, depth]) => perft(accepted(parseFen(fen)), depth)),
  chessops: () =>
    PERFTS.map(([fen, depth]) => theirPerft(Chess.fromSetup(theirParseFen(fen).unwrap()).unwrap(), depth)),
};

function agreed<Result>(what: string, run: (name: keyof Samples) => Result[]): Result[] {
  const ours = run('ours');
  if (ours.join() !== run('chessops').join()) throw new Error(`Turnhall and chessops disagree on ${what}`);
  return ours;
}

function secondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Perft in nodes a second, and a move with its SAN and FEN in microseconds; one sample a repeat. */
export function measureChessRules(repeats: number): { perft: Samples; move: Samples } {
  const games = Array.from({ length: GAMES }, (_, seed) => randomGame(seed));

  // Checking that the two agree also warms both up.
  const nodes = agreed('perft', (name) => countNodes[name]()).reduce((sum, count) => sum + count);
  const plies = agreed('SAN or FEN', (name) => {
    const lines: string[] = [];
    replay[name](games, (san, fen) => lines.push(`${san} ${fen}`));
    return lines;
  }).length;

  const perftSamples: Samples = { ours: [], chessops: [] };
  const moveSamples: Samples = { ours: [], chessops: [] };
  for (let repeat = 0; repeat < repeats; repeat++) {
    // Each goes first in turn, so that a busy spell of the machine falls on both.
    const names: (keyof Samples)[] = repeat % 2 === 0 ? ['ours', 'chessops'] : ['chessops', 'ours'];
    for (const name of names) perftSamples[name].push(nodes / secondsFor(countNodes[name]));
    for (const name of names) {
      moveSamples[name].push((secondsFor(() => replay[name](games, () => {})) * 1e6) / plies);
    }
  }
  return { perft: perftSamples, move: moveSamples };
}
