import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { Commit } from '../storage/commit.ts';
import type { LogRow } from '../storage/rows.ts';
import { dueAt } from './decide/bot-work.ts';
import type { Change, Input } from './decide/input.ts';
import { summaryOf } from './decide/projection.ts';
import type { Room } from './decide/room.ts';

export function makeEntry({ at, by, id, command, facts }: Input, { room, events }: Change): LogRow {
  return {
    room: room.code,
    v: room.v,
    at,
    sender: by ?? null,
    command_id: id ?? null,
    input: JSON.stringify({
      command,
      facts,
      clock: command.type === 'act' ? room.clocks?.[command.seat] : undefined,
    }),
    events: JSON.stringify(events),
  };
}

/** `clock` is what the acting seat had left afterwards, kept so that an export need not play the room again. */
export function parseEntry({ at, sender, command_id, input }: LogRow): Input & { clock?: number } {
  return { at, by: sender ?? undefined, id: command_id ?? undefined, ...JSON.parse(input) };
}

export function makeSaved(room: Room): NonNullable<Commit['saved']> {
  const { code, createdAt: created_at } = room;
  const played = room.play !== undefined;
  // A lobby that was closed is in no list and nobody's history.
  const isVoid = room.status === 'ended' && !played;
  const players = new Set([room.host, ...(room.imported ? [] : peopleOf(room.seats)).map(({ id }) => id)]);
  return {
    room: {
      code,
      game: room.game,
      status: room.status,
      listed: room.listed && !isVoid ? 1 : 0,
      played: played ? 1 : 0,
      created_at,
      updated_at: room.at,
      summary: JSON.stringify(summaryOf(room)),
      v: room.v,
      snapshot: JSON.stringify(room),
    },
    members: (isVoid ? [] : [...players]).map((player) => ({
      room: code,
      player,
      ended: room.status === 'ended' ? 1 : 0,
      created_at,
    })),
  };
}

export function makeCreated(room: Room, creationId?: string): NonNullable<Commit['created']> {
  const saved = makeSaved(room);
  return {
    room: {
      ...saved.room,
      creator: room.host,
      creation_id: creationId ?? null,
      due_at: dueAt(room) ?? null,
    },
    members: saved.members,
  };
}
