import { hasMove } from '../generate.ts';
import { type Move, makeUci, NO_MOVE, parseUci } from '../move.ts';
import { opposite } from '../piece.ts';
import { makeSan } from '../san.ts';
import { advance, type ChessState, positionOf, startState } from '../state.ts';
import type { Rules } from '../variants.ts';
import { type Evaluation, type Severity, severityOf } from './judgement.ts';
import { isMate, MATE, Search } from './search.ts';
import { checkHash } from './table.ts';

export interface PlayedGame {
  fen: string;
  rules: Rules;
  /** The moves that stand, in UCI. They must be legal. */
  moves: readonly string[];
}

export interface Fault {
  severity: Severity;
  better: { uci: string; san: string };
}

/** What the engine makes of one position, and of the move that led to it. */
export interface Finding {
  ply: number;
  evaluation: Evaluation;
  fault?: Fault;
}

const GLANCE_NODES = 40_000;
/** A move under suspicion gets this many glances' worth, since at one a sacrifice looks like a blunder. */
const GLANCES_IN_A_STUDY = 6;

interface Place {
  state: ChessState;
  /** The `checkHash` of each position before it. */
  earlier: number[];
  /** An imported game may go on through a draw that nobody claimed. */
  isPlayedOn: boolean;
}

interface Appraisal {
  evaluation: Evaluation;
  best: Move;
}

function placeAfter({ state, earlier }: Place, move: Move, isPlayedOn: boolean): Place {
  const position = positionOf(state);
  const path = [...earlier, checkHash(position)];
  return { state: advance(state, position, move).state, earlier: path, isPlayedOn };
}

function appraise({ state, earlier, isPlayedOn }: Place, nodes: number): Appraisal {
  const position = positionOf(state);
  const { outcome, turn } = state;
  if (outcome && !(isPlayedOn && hasMove(position))) {
    const { winner } = outcome;
    return { evaluation: winner ? { kind: 'win', winner, moves: 0 } : { kind: 'draw' }, best: NO_MOVE };
  }
  const search = new Search(position, earlier, nodes);
  const score = search.deepen();
  const evaluation: Evaluation = isMate(score)
    ? {
        kind: 'win',
        winner: score > 0 ? turn : opposite(turn),
        moves: Math.ceil((MATE - Math.abs(score)) / 2),
      }
    : { kind: 'lead', centipawns: turn === 'white' ? score : -score };
  return { evaluation, best: search.bestMove };
}

/** Both moves are searched equally far, so that neither is blamed for what the other's search could not see. */
function faultOf(
  from: Place,
  played: Move,
  best: Move,
  reached: Evaluation,
  nodes: number,
): Fault | undefined {
  if (best === played || best === NO_MOVE) return undefined;
  const possible = appraise(placeAfter(from, best, false), nodes).evaluation;
  const severity = severityOf(from.state.turn, possible, reached);
  return severity && { severity, better: { uci: makeUci(best), san: makeSan(positionOf(from.state), best) } };
}

/**
 * Goes through a game from its start. A finding replaces any earlier one of the same ply, which happens when
 * a position is studied again. The same game always gives the same findings.
 */
export function* review({ fen, rules, moves }: PlayedGame, glance = GLANCE_NODES): Generator<Finding> {
  const study = glance * GLANCES_IN_A_STUDY;
  let from: Place = { state: startState(fen, rules), earlier: [], isPlayedOn: moves.length > 0 };
  let before = appraise(from, glance);
  let last: Finding = { ply: 0, evaluation: before.evaluation };
  let isStudied = false;
  yield last;

  for (const [index, uci] of moves.entries()) {
    const played = parseUci(uci);
    const to = placeAfter(from, played, index + 1 < moves.length);
    let after = appraise(to, glance);
    const isSuspect = severityOf(from.state.turn, before.evaluation, after.evaluation) !== undefined;
    if (isSuspect && !isStudied) {
      before = appraise(from, study);
      yield { ...last, evaluation: before.evaluation };
    }
    if (isSuspect) after = appraise(to, study);
    const fault = isSuspect ? faultOf(from, played, before.best, after.evaluation, study) : undefined;
    last = { ply: index + 1, evaluation: after.evaluation, fault };
    yield last;
    [from, before, isStudied] = [to, after, isSuspect];
  }
}
