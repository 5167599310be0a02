import { type GameEvent, isRefusal } from '@turnhall/shared/contract/game';
import { type Position, piecesOf, playMove, turnOf } from '@turnhall/shared/games/chess/board';
import { parseFen } from '@turnhall/shared/games/chess/fen';
import { isChessOptions, standingMoves, startOf } from '@turnhall/shared/games/chess/line';
import type { ChessEvent, ChessOptions } from '@turnhall/shared/games/chess/state';
import { useMemo } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import type { Piece, Pieces } from '../board/squares.ts';

/** The game after some number of moves. */
export interface Moment {
  ply: number;
  position: Position;
  pieces: Pieces;
  /** The move that led here; none at the start. */
  move?: Omit<ChessEvent, 'type'>;
  /** Everything taken so far. Counting what is missing would go wrong with a promotion or a custom start. */
  captured: readonly Piece[];
}

export interface Line {
  /** By ply. */
  moments: readonly Moment[];
  latest: Moment;
}

/** The moment that a move leads to; none if the move is not legal. */
export function after(moment: Moment, text: string): Moment | undefined {
  const played = playMove(moment.position, text);
  if (isRefusal(played)) return undefined;
  const seat = turnOf(moment.position);
  const pieces = piecesOf(played.position);
  const taken = [...moment.pieces]
    .filter(([square, { color }]) => color !== seat && pieces.get(square)?.color !== color)
    .map(([, piece]) => piece);
  return {
    ply: moment.ply + 1,
    position: played.position,
    pieces,
    move: { seat, uci: played.uci, san: played.san },
    captured: [...moment.captured, ...taken],
  };
}

/** The moves that stand, played out from the start. */
export function replay({ fen, rules }: ChessOptions, events: readonly GameEvent[]): Line | undefined {
  const position = parseFen(fen, rules);
  if (isRefusal(position)) return undefined;
  let latest: Moment = { ply: 0, position, pieces: piecesOf(position), captured: [] };
  const moments = [latest];
  for (const { uci } of standingMoves(events)) {
    const next = after(latest, uci);
    if (!next) return undefined;
    latest = next;
    moments.push(next);
  }
  return { moments, latest };
}

/** A replay lists the moves to come as well, except while it shows one that was later taken back. */
function listedEvents({ events, replay }: Room): Room['events'] {
  if (!replay) return events;
  const soFar = standingMoves(events);
  const whole = replay.present.events;
  return standingMoves(whole)[soFar.length - 1]?.v === soFar.at(-1)?.v ? whole : events;
}

/** The moves that the server has confirmed; none if this page cannot follow them. */
export function useLine(room: Room): Line | undefined {
  const { options, view } = room.state;
  const fen = isChessOptions(options) ? startOf(options, view) : '';
  const events = listedEvents(room);
  return useMemo(
    () => (isChessOptions(options) ? replay({ ...options, fen }, events) : undefined),
    [options, fen, events],
  );
}
