import { standingMoves } from '@turnhall/shared/games/chess/line';
import { useMemo } from 'preact/hooks';
import type { Room } from '../../../room/room.ts';
import { isChessOptions } from '../recognise.ts';
import { type Line, replay } from './line.ts';

/** A replay lists the moves to come as well, except while it shows one that was later taken back. */
function listedEvents({ events, replay }: Room): Room['events'] {
  if (!replay) return events;
  const soFar = standingMoves(events);
  const whole = replay.present.events;
  return standingMoves(whole)[soFar.length - 1]?.v === soFar.at(-1)?.v ? whole : events;
}

/** The moves that the server has confirmed; none if this page cannot follow them. */
export function useLine(room: Room): Line | undefined {
  const { options } = room.state;
  const events = listedEvents(room);
  return useMemo(() => (isChessOptions(options) ? replay(options, events) : undefined), [options, events]);
}
