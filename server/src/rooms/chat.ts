import { createHash } from 'node:crypto';
import { type Answer, refuse } from '@turnhall/shared/protocol/errors';
import type { ChatLine } from '@turnhall/shared/protocol/messages';
import { teamOf } from '@turnhall/shared/protocol/seating';
import type { Channel, Player } from '@turnhall/shared/protocol/state';
import type { ChatCommand } from '../decide/input.ts';
import type { Room } from '../decide/room.ts';
import type { ChatRow } from '../storage/tables.ts';
import type { Context } from './context.ts';
import type { Message, Viewer } from './viewer.ts';

function mayWrite(room: Room, team: string | undefined, channel: Channel): boolean {
  switch (channel) {
    case 'all':
      return team !== undefined || room.status !== 'playing';
    case 'team':
      return team !== undefined;
    case 'spectators':
      return team === undefined;
  }
}

function mayRead(room: Room, player: string | undefined, line: ChatRow): boolean {
  const team = teamOf(room.seats, player);
  switch (line.channel) {
    case 'all':
      return true;
    case 'team':
      return team === line.team && line.v >= (room.teamSince[player ?? ''] ?? 0);
    case 'spectators':
      return team === undefined || room.status === 'ended';
  }
}

function toLine({ room, id, channel, sender, name, text, at }: ChatRow): ChatLine {
  return { room, id, channel, from: { id: sender, name }, text, at };
}

/** A room's chat. It has its own store, and never changes the room's version. */
export class Chat {
  #lines: ChatRow[] | undefined;

  constructor(
    private readonly context: Context,
    private readonly viewers: ReadonlySet<Viewer>,
  ) {}

  async latest(room: Room, player: string | undefined): Promise<ChatLine[]> {
    const lines = await this.#load(room);
    return lines
      .filter((line) => mayRead(room, player, line))
      .slice(-Math.ceil(this.context.settings.maxChatLines / 2))
      .map(toLine);
  }

  async say(
    room: Room,
    from: Player,
    commandId: string,
    command: ChatCommand,
  ): Promise<Answer<{ v: number }>> {
    const lines = await this.#load(room);
    // Not a counter, whose gaps would count the lines that a reader may not see.
    const id = createHash('sha256').update(`${from.id}:${commandId}`).digest('base64url').slice(0, 16);
    const earlier = lines.find((line) => line.id === id);
    if (earlier) return { ok: true, v: earlier.v };
    const { channel, text } = command;
    const team = teamOf(room.seats, from.id);
    if (room.banned?.includes(from.id)) return refuse('banned');
    if (!mayWrite(room, team, channel)) return refuse('wrong-channel');
    const line: ChatRow = {
      room: room.code,
      id,
      v: room.v,
      at: this.context.clock.now(),
      channel,
      team: (channel === 'team' && team) || '',
      sender: from.id,
      name: from.name,
      text,
    };
    await this.context.store.chat.add(line);
    lines.push(line);
    const message: Message = { name: 'room:chat', payload: toLine(line) };
    for (const viewer of this.viewers) if (mayRead(room, viewer.player, line)) viewer.send(message);
    await this.#trim(lines, line);
    return { ok: true, v: room.v };
  }

  /** Each channel is capped apart, or a team's lines would show by pushing public ones out. */
  async #trim(lines: ChatRow[], { room, channel, team }: ChatRow): Promise<void> {
    const old = lines
      .filter((line) => line.channel === channel && line.team === team)
      .slice(0, -this.context.settings.maxChatLines);
    if (old.length === 0) return;
    await this.context.store.chat.remove(
      room,
      old.map(({ id }) => id),
    );
    this.#lines = lines.filter((line) => !old.includes(line));
  }

  async #load(room: Room): Promise<ChatRow[]> {
    this.#lines ??= await this.context.store.chat.read(room.code);
    return this.#lines;
  }
}
