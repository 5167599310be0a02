import type { Game, RecordStep } from '@turnhall/shared/contract/game';
import type { Room } from '../decide/room.ts';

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
