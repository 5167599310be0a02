import { hasMove } from '../generate.ts';
import { type Move, makeUci, NO_MOVE, parseUci } from '../move.ts';
import type { Color } from '../piece.ts';
import { makeSan } from '../san.ts';
import { advance, type ChessState, positionOf, startState } from '../state.ts';
import type { Rules } from '../variants.ts';
import { evaluationAtEnd, evaluationOf } from './analysis.ts';
import { type Evaluation, type Severity, severityOf, worthTo } from './judgement.ts';
import { Search } from './search.ts';
import { checkHash } from './table.ts';

// Each position is searched without the move that was played. Its worth is the better of that and the next position's,
// so what is found late in a game reaches back through every move that had no better alternative.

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

const FIRST_SEARCH_NODES = 40_000;
/** A move under suspicion gets this many times the first search's nodes, since with fewer a sacrifice looks like a blunder. */
const STUDY_FACTOR = 6;
/** The newest position gets this share of the first search's nodes, until the move from it is known. */
const NEWEST_SHARE = 1 / 10;

interface Place {
  state: ChessState;
  /** The `checkHash` of each position before it. */
  earlier: number[];
  /** The move that was made here, if the game went on. */
  played: Move;
  /** The best of the other moves; none if there was no other. */
  other?: Appraisal;
  isStudied?: boolean;
  /** Whether the position after the other move has been searched too. */
  isTested?: boolean;
}

interface Appraisal {
  evaluation: Evaluation;
  best: Move;
}

function placeAfter({ state, earlier }: Place, move: Move, played = NO_MOVE): Place {
  const position = positionOf(state);
  const path = [...earlier, checkHash(position)];
  return { state: advance(state, position, move).state, earlier: path, played };
}

function appraise({ state, earlier, played }: Place, nodes: number): Appraisal | undefined {
  const position = positionOf(state);
  // An imported game may go on through a draw that nobody claimed.
  if (state.outcome && (played === NO_MOVE || !hasMove(position)))
    return { evaluation: evaluationAtEnd(state.outcome), best: NO_MOVE };
  const search = new Search(position, earlier, nodes, played);
  const evaluation = evaluationOf(search.deepen(), state.turn);
  return search.bestMove === NO_MOVE ? undefined : { evaluation, best: search.bestMove };
}

/** How a position stood before the move that led to this one. */
function oneMoveEarlier(evaluation: Evaluation, mover: Color): Evaluation {
  if (evaluation.kind === 'draw') return { kind: 'lead', centipawns: 0 };
  return evaluation.kind === 'win' && evaluation.winner === mover
    ? { ...evaluation, moves: evaluation.moves + 1 }
    : evaluation;
}

/** From the last position back to the first. */
function findingsOf(places: readonly Place[]): Finding[] {
  const findings: Finding[] = [];
  let next: Finding | undefined;
  for (const [ply, { state, other }] of [...places.entries()].reverse()) {
    const { turn } = state;
    const played = next && oneMoveEarlier(next.evaluation, turn);
    const isBetter = other && (!played || worthTo(turn, other.evaluation) > worthTo(turn, played));
    const severity = isBetter && played && severityOf(turn, other.evaluation, played);
    if (severity && next)
      next.fault = {
        severity,
        better: { uci: makeUci(other.best), san: makeSan(positionOf(state), other.best) },
      };
    next = { ply, evaluation: (isBetter ? other.evaluation : played) ?? { kind: 'draw' } };
    findings.push(next);
  }
  return findings.reverse();
}

/** Looks harder at one side of a suspect move: what it led to, what else there was, and then what that leads to. */
function study(from: Place, to: Place, nodes: number): void {
  const unstudied = [to, from].find(({ isStudied }) => !isStudied);
  if (unstudied) {
    Object.assign(unstudied, { other: appraise(unstudied, nodes), isStudied: true });
    return;
  }
  from.isTested = true;
  const { other, state } = from;
  const after = other && appraise(placeAfter(from, other.best), nodes);
  if (!other || !after) return;
  // Or a move would be blamed for a loss that only its own, later search could see.
  const evaluation = oneMoveEarlier(after.evaluation, state.turn);
  if (worthTo(state.turn, evaluation) < worthTo(state.turn, other.evaluation)) other.evaluation = evaluation;
}

/** Gives all its findings so far, again and again. A fault is told only once it is tested. The same game always gives the same findings. */
export function* review({ fen, rules, moves }: PlayedGame, nodes = FIRST_SEARCH_NODES): Generator<Finding[]> {
  const playedAt = (ply: number) => parseUci(moves[ply] ?? '');
  const places: Place[] = [];
  const tested = (findings: Finding[]) =>
    findings.map((finding) =>
      places[finding.ply - 1]?.isTested ? finding : { ...finding, fault: undefined },
    );

  for (let place: Place = { state: startState(fen, rules), earlier: [], played: playedAt(0) }; ; ) {
    place.other = appraise(place, nodes);
    places.push(place);
    if (place.played === NO_MOVE) break;
    place = placeAfter(place, place.played, playedAt(places.length));
    const newest = { ...place, played: NO_MOVE };
    yield tested(findingsOf([...places, { ...newest, other: appraise(newest, nodes * NEWEST_SHARE) }]));
  }
  for (;;) {
    const findings = findingsOf(places);
    yield tested(findings);
    const { ply = 0 } = findings.findLast((each) => each.fault && !places[each.ply - 1]?.isTested) ?? {};
    const [from, to] = [places[ply - 1], places[ply]];
    if (!from || !to) return;
    study(from, to, nodes * STUDY_FACTOR);
  }
}
