import { DAY_MS, type GameRecord, isDraw, type Outcome } from '../../../contract/game.ts';
import type { SeatState } from '../../../protocol/state.ts';
import { START_FEN } from '../fen.ts';
import { isChessOptions, standingMoves, startOf } from '../line.ts';
import type { ChessOptions } from '../state.ts';
import type { MoveTree } from './tree.ts';
import type { PgnGame } from './write.ts';

export const isTree = (document: object | undefined): document is MoveTree =>
  document !== undefined && 'moves' in document;

function resultOf(outcome: Outcome | undefined): string {
  if (outcome?.winner) return outcome.winner === 'white' ? '1-0' : '0-1';
  return outcome && isDraw(outcome) ? '1/2-1/2' : '*';
}

function terminationOf(outcome: Outcome | undefined): string {
  if (!outcome || outcome.reason === 'too-long') return 'unterminated';
  if (outcome.reason === 'timeout') return 'time forfeit';
  if (outcome.reason === 'adjudicated') return 'adjudication';
  return ['abandoned', 'abandoned-draw', 'aborted', 'forfeit'].includes(outcome.reason)
    ? 'abandoned'
    : 'normal';
}

function timeControlOf({ clock, turnDays }: ChessOptions): string {
  // The standard's form for so many moves in so many seconds.
  if (turnDays) return `1/${(turnDays * DAY_MS) / 1000}`;
  return clock ? `${clock.initialSeconds}+${clock.incrementSeconds}` : '-';
}

function nameOf(seat: SeatState | undefined): string {
  return seat?.player?.name ?? (seat?.bot ? `Computer (${seat.bot})` : '?');
}

function treeOf({ document, steps }: GameRecord): MoveTree {
  if (isTree(document)) return document;
  const moves = standingMoves(
    steps.flatMap(({ events, clock }) => events.map((event) => ({ ...event, clock }))),
  );
  return {
    moves: moves.map(({ uci, san, clock }) => ({ uci, san, clock: clock && clock - (clock % 1000) })),
  };
}

/** A game of chess, played here or imported, as its tags and its tree. */
export function pgnGameOf(record: GameRecord): PgnGame {
  const { options, imported, event, round, createdAt, room, seats, outcome, view } = record;
  if (!isChessOptions(options)) throw new TypeError('Only a game of chess can be written as PGN.');
  const known = imported ?? {
    Event: event ?? `Turnhall game ${room}`,
    Date: new Date(createdAt).toISOString().slice(0, 10),
    Round: `${round ?? '-'}`,
    Termination: terminationOf(outcome),
    TimeControl: timeControlOf(options),
  };
  const written = imported?.Result;
  const odd = written && !/^(\?|\*|1-0|0-1|1\/2-1\/2)$/.test(written) && { ResultAsWritten: written };
  return {
    rules: options.rules,
    fen: startOf(options, view) || START_FEN,
    tags: {
      ...known,
      ...odd,
      White: nameOf(seats.white),
      Black: nameOf(seats.black),
      Result: resultOf(outcome),
    },
    tree: treeOf(record),
  };
}
