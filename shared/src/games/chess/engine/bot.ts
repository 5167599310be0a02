import { between, type Chance } from '../../../chance/chance.ts';
import type { Bot, Situation } from '../../../contract/game.ts';
import { START_FEN } from '../fen.ts';
import { restoreFen } from '../fen-codec.ts';
import { listMoves } from '../generate.ts';
import { standingMoves, startOf } from '../line.ts';
import { type Move, makeUci, NO_MOVE, parseUci } from '../move.ts';
import { EMPTY, sideOf, WHITE } from '../piece.ts';
import type { Position } from '../position.ts';
import { NO_SQUARE } from '../square.ts';
import type { ChessAction, ChessOptions, ChessView } from '../state.ts';
import { evaluate } from './evaluate.ts';
import { openingMove } from './openings.ts';
import { MATE, Search } from './search.ts';
import { checkHash } from './table.ts';

type ChessSituation = Situation<ChessOptions, ChessView>;

/** The hard level's nodes for one move, which take about 300 ms. */
const HARD_NODES = 200_000;
/** A cautious speed, and the share of its time that a bot will spend on one move. */
const NODES_IN_A_MS = 400;
const SHARE_OF_CLOCK = 1 / 40;
const DRAW_OFFER_NODES = 30_000;

/**
 * The lower levels err as people do. They look `depth` plies past each move, misjudge it by up to `blur`
 * hundredths of a pawn, and in a lapse look less far: at `-1`, not even at what can be captured in return.
 */
const HUMAN = {
  easy: { depth: 0, blur: 90, lapsePercent: 35, lapseDepth: -1, bookPlies: 2 },
  normal: { depth: 2, blur: 25, lapsePercent: 15, lapseDepth: 0, bookPlies: 6 },
};

function recall({ options, view, events }: ChessSituation) {
  const moves = standingMoves(events);
  const earlier: number[] = [];
  const replayed = restoreFen(startOf(options, view), options.rules);
  for (const { uci } of moves) {
    earlier.push(checkHash(replayed));
    replayed.make(parseUci(uci));
  }
  return { position: restoreFen(view.fen, options.rules), earlier, sans: moves.map(({ san }) => san) };
}

function staticScoreOf(position: Position, move: Move): number {
  const undo = position.make(move);
  const score = position.kingOf(position.turn) === NO_SQUARE ? MATE : -evaluate(position);
  position.unmake(move, undo);
  return score;
}

function playLikeAPerson(
  position: Position,
  earlier: number[],
  level: keyof typeof HUMAN,
  chance: Chance,
): Move {
  const habits = HUMAN[level];
  const depth = chance.below(100) < habits.lapsePercent ? habits.lapseDepth : habits.depth;
  // Against a bare king there is little to misjudge, and a game should not drag on.
  const defenders = position.board.filter(
    (piece) => piece !== EMPTY && sideOf(piece) !== position.turn,
  ).length;
  const blur = defenders === 1 ? 4 : habits.blur;
  const search = new Search(position, earlier, Number.POSITIVE_INFINITY);
  let best = { move: NO_MOVE, score: Number.NEGATIVE_INFINITY };
  for (const move of listMoves(position)) {
    const seen = depth < 0 ? staticScoreOf(position, move) : search.scoreOf(move, depth);
    const score = seen + between(chance, -blur, blur);
    if (score > best.score) best = { move, score };
  }
  return best.move;
}

export const chessBot: Bot<ChessOptions, ChessView, ChessAction> = {
  remembers: true,

  choose(situation, chance) {
    const { level, options, view, timeLeftMs = Number.POSITIVE_INFINITY } = situation;
    const { position, earlier, sans } = recall(situation);
    const isUsualGame =
      position.variant.usesOpeningBook &&
      options.fen === START_FEN &&
      (sans.length > 0 || view.fen === START_FEN);
    const book =
      isUsualGame && (level === 'hard' || sans.length < HUMAN[level].bookPlies) && openingMove(sans, chance);
    if (book) return { type: 'move', move: book };
    if (level !== 'hard')
      return { type: 'move', move: makeUci(playLikeAPerson(position, earlier, level, chance)) };
    // A budget that differs a little from game to game varies the play outside the book as well.
    const nodes =
      Math.min(HARD_NODES, timeLeftMs * SHARE_OF_CLOCK * NODES_IN_A_MS) * (between(chance, 85, 115) / 100);
    const search = new Search(position, earlier, nodes);
    search.deepen();
    return { type: 'move', move: makeUci(search.bestMove) };
  },

  /** When it stands worse, or when a long game is level. */
  acceptsDraw(situation) {
    const { position, earlier } = recall(situation);
    const forMover = new Search(position, earlier, DRAW_OFFER_NODES).deepen();
    const score = (position.turn === WHITE) === (situation.seat === 'white') ? forMover : -forMover;
    return score < -100 || (position.fullmoves >= 30 && score <= 25);
  },
};
