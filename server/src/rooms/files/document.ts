import { type Game, type RecordStep, SPECTATORS } from '@turnhall/shared/contract/game';
import type { EventPage } from '@turnhall/shared/protocol/messages';
import type { Versioned } from '@turnhall/shared/protocol/state';
import { eventsFor } from '../../log/entries.ts';
import type { Room } from '../decide/room.ts';
import { gameOf } from '../game-of.ts';

// An imported game is stored as one document. To the protocol it is an ended room, with a version for each move.

export function importFormatOf({ formats }: Game) {
  const { read, stepsOf } = Object.values(formats ?? {}).find((format) => format.read) ?? {};
  return read && stepsOf && { read, stepsOf };
}

export function stepsOfDocument(
  game: Game,
  { options, outcome, createdAt: at }: Pick<Room, 'options' | 'outcome' | 'createdAt'>,
  document: object,
): RecordStep[] {
  const moves = importFormatOf(game)?.stepsOf({ options, document }) ?? [];
  const steps = [{ events: [{ type: 'start' }] }, ...moves, { events: [{ type: 'end', ...outcome }] }];
  return steps.map((step, index) => ({ v: index + 1, at, ...step }));
}

export interface PageWanted {
  head: Pick<Room, 'code' | 'game' | 'rulesVersion' | 'options' | 'outcome' | 'createdAt'>;
  document: string;
  since: number;
  mostEvents: number;
}

export function pageOfDocument(
  games: readonly Game[],
  { head, document, since, mostEvents }: PageWanted,
): EventPage {
  const events: Versioned[] = [];
  for (const step of stepsOfDocument(gameOf(games, head), head, JSON.parse(document)).slice(since)) {
    if (events.length >= mostEvents) return { events, more: true };
    events.push(...eventsFor(step.events, step.v, SPECTATORS));
  }
  return { events };
}
