import type { GameEvent } from '@turnhall/shared/contract/game';
import type { Versioned } from '@turnhall/shared/protocol/state';
import { FULL_TURN } from '../limits/fair-queue.ts';
import type { Commit } from '../storage/commit.ts';
import type { EntryRow } from '../storage/rows.ts';
import type { Change, Input, LogContext, LogTypes, Model } from './model.ts';

// A log as rows: how they are made, and how a long run of them is read without holding up the server.

/** The rows of a log that are read, written or removed at a time: about a millisecond's worth. */
export const SLICE_ROWS = 200;

export function makeEntry<Types extends LogTypes>(
  { at, by, id, command, facts }: Input<Types>,
  { state, events, answer, notes }: Change<Types>,
): EntryRow {
  return {
    code: state.code,
    v: state.v,
    at,
    sender: by ?? null,
    command_id: id ?? null,
    input: JSON.stringify({ command, facts, answer, ...notes }),
    events: JSON.stringify(events),
  };
}

export function parseEntry<Types extends LogTypes>({
  at,
  sender,
  command_id,
  input,
}: EntryRow): Input<Types> {
  return { at, by: sender ?? undefined, id: command_id ?? undefined, ...JSON.parse(input) };
}

export function makeSaved<Types extends LogTypes>(
  model: Model<Types>,
  state: Types['state'],
): NonNullable<Commit['saved']> {
  return {
    row: { code: state.code, v: state.v, snapshot: JSON.stringify(state) },
    index: model.indexOf(state),
  };
}

/** Who opens a log. Two creations with the same `creator` and `id` make one log. */
export interface Creation {
  creator: string;
  id?: string;
}

export function makeCreated<Types extends LogTypes>(
  model: Model<Types>,
  state: Types['state'],
  { creator, id }: Creation,
): NonNullable<Commit['created']>[number] {
  const { row, index } = makeSaved(model, state);
  return {
    row: { ...row, kind: model.kind, creator, creation_id: id ?? null, due_at: model.dueAt(state) ?? null },
    index,
  };
}

export function eventsFor(events: readonly GameEvent[], v: number, audience: string): Versioned[] {
  const seen: Versioned[] = [];
  for (const event of events) {
    if (event.only === undefined || event.only === audience) seen.push(Object.assign({}, event, { v }));
  }
  return seen;
}

/** Waits for a turn in which no other slice is worked on for this reader, or for the server itself. */
export async function nextSlice({ fairQueue }: LogContext, reader = 'server'): Promise<void> {
  await fairQueue.enter(reader, FULL_TURN);
}

/** The versions after `since` and up to `until`, as `[since, count]` for each slice, with other work between them. */
export async function* slicesOf(
  context: LogContext,
  since: number,
  until: number,
  reader?: string,
): AsyncGenerator<[since: number, count: number]> {
  for (let from = since; from < until; from += SLICE_ROWS) {
    if (from > since) await nextSlice(context, reader);
    yield [from, Math.min(SLICE_ROWS, until - from)];
  }
}
