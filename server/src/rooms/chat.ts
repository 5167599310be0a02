import { createHash } from 'node:crypto';
import type { Answer, Failure } from '@turnhall/shared/protocol/errors';
import type { ChatLine } from '@turnhall/shared/protocol/messages';
import { refusalOf } from '@turnhall/shared/protocol/permissions';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { teamOf } from '@turnhall/shared/protocol/seating';
import type { Player } from '@turnhall/shared/protocol/state';
import { makeMessage, type Viewer } from '../log/broadcaster.ts';
import type { ChatRow } from '../storage/rows.ts';
import type { AttendeeTable } from '../storage/tables/chat.ts';
import { ignoreStorageFault } from '../system/errors.ts';
import type { ChatCommand } from './decide/input.ts';
import type { Room } from './decide/room.ts';
import type { RoomContext } from './room-model.ts';

/** Whether the room's own state shows that this player was there, so that no attendee row is needed. */
function tookPart(room: Room, player: string): boolean {
  return (
    player === room.host || Object.hasOwn(room.playedFor, player) || teamOf(room.seats, player) !== undefined
  );
}

/** Who was in a room during its game. Once the game has ended, its chat is theirs alone. */
export class Attendees {
  /** Each spectator seen here, and whether the database has them yet. */
  readonly #spectators = new Map<string, 'saved' | 'unsaved'>();

  constructor(private readonly table: AttendeeTable) {}

  /** Settles when they are stored. If the database is away, `saveAll` tries again. */
  async add(room: Room, player: string | undefined): Promise<void> {
    if (player === undefined || tookPart(room, player) || this.#spectators.has(player)) return;
    this.#spectators.set(player, 'unsaved');
    await this.#save(room, player);
  }

  async saveAll(room: Room): Promise<void> {
    const unsaved = [...this.#spectators].filter(([, status]) => status === 'unsaved');
    await Promise.all(unsaved.map(([player]) => this.#save(room, player)));
  }

  async includes(room: Room, player: string | undefined): Promise<boolean> {
    if (player === undefined) return false;
    return tookPart(room, player) || this.#spectators.has(player) || this.table.has(room.code, player);
  }

  #save(room: Room, player: string): Promise<unknown> {
    return this.table
      .add(room.code, player)
      .then(() => this.#spectators.set(player, 'saved'), ignoreStorageFault);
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
  /** The viewers here who get new lines: all of them, but for those who came only after the game. */
  readonly readers = new Set<Viewer>();
  #lines: ChatRow[] | undefined;

  constructor(private readonly context: RoomContext) {}

  async latest(room: Room, player: string | undefined): Promise<ChatLine[]> {
    const lines = await this.#current(room);
    return lines
      .filter((line) => mayRead(room, player, line))
      .slice(-Math.ceil(this.context.settings.maxChatLines / 2))
      .map(toLine);
  }

  /** The name under which a player writes here, or why they may not. Their standing in a club is read for each line. */
  async speakerIn({ club }: Room, id: string): Promise<Player | Failure> {
    const { players, clubs } = this.context.store;
    if (club === undefined) return (await players.byId(id)) ?? refuse('bad-token');
    const standing = await clubs.standingOf(club, id);
    if (!standing) return refuse('not-member');
    if (standing.silenced) return refuse('silenced');
    return standing.chat ? { id, name: standing.name } : refuse('chat-off');
  }

  async say(
    room: Room,
    from: Player,
    commandId: string,
    command: ChatCommand,
  ): Promise<Answer<{ v: number }>> {
    const lines = await this.#current(room);
    // Not a counter, whose gaps would count the lines that a reader may not see.
    const id = createHash('sha256').update(`${from.id}:${commandId}`).digest('base64url').slice(0, 16);
    const earlier = lines.find((line) => line.id === id);
    if (earlier) return { ok: true, v: earlier.v };
    const { channel, text } = command;
    const team = teamOf(room.seats, from.id);
    const refusal = refusalOf(room, from.id, command);
    if (refusal) return refuse(refusal);
    const lineTeam = (channel === 'team' && team) || '';
    const previous = lines.findLast((other) => other.channel === channel && other.team === lineTeam);
    const line: ChatRow = {
      room: room.code,
      id,
      v: room.v,
      // Lines are stored in the order of their times, so two in one millisecond must not tie.
      at: Math.max(this.context.clock.now(), (previous?.at ?? 0) + 1),
      channel,
      team: lineTeam,
      sender: from.id,
      name: from.name,
      text,
    };
    // It may be there already, from another node or a write whose answer was lost.
    if (await this.context.store.chat.add(line)) {
      this.deliver(room, line);
      this.context.bus?.publish(room.code, { kind: 'chat', line });
    } else {
      await this.refresh(room);
    }
    await this.#trim(this.#lines ?? [], line);
    return { ok: true, v: room.v };
  }

  /** Shows a stored line to those here who may read it, unless that has been done. */
  deliver(room: Room, line: ChatRow): void {
    if (!this.#lines || this.#lines.some(({ id }) => id === line.id)) return;
    // The two public channels and two teams' are all that the store keeps.
    this.#lines = [...this.#lines, line].slice(-4 * this.context.settings.maxChatLines - 1);
    const message = makeMessage('room:chat', toLine(line));
    for (const viewer of this.readers) if (mayRead(room, viewer.player, line)) viewer.send(message);
  }

  /** Sends the lines that a change has opened to someone: the spectators', to a player who no longer plays. */
  reveal(before: Room, after: Room): void {
    const lines = this.#lines ?? [];
    for (const viewer of this.readers) {
      const { player } = viewer;
      if (teamOf(before.seats, player) === undefined) continue;
      for (const line of lines)
        if (!mayRead(before, player, line) && mayRead(after, player, line))
          viewer.send(makeMessage('room:chat', toLine(line)));
    }
  }

  /** Takes a deleted player's lines out of memory, and off the screens of those who could read them. */
  forget(room: Room, sender: string): void {
    const theirs = this.#lines?.filter((line) => line.sender === sender) ?? [];
    if (theirs.length === 0) return;
    this.#lines = this.#lines?.filter((line) => line.sender !== sender);
    const message = makeMessage('room:chat-removed', { room: room.code, from: sender });
    for (const viewer of this.readers)
      if (theirs.some((line) => mayRead(room, viewer.player, line))) viewer.send(message);
  }

  /** Reads the store again, and shows whatever was missed. */
  async refresh(room: Room): Promise<ChatRow[]> {
    const stored = await this.context.store.chat.read(room.code);
    // A deletion may show here before its note has come.
    const senders = new Set(stored.map(({ sender }) => sender));
    for (const { sender } of this.#lines ?? []) if (!senders.has(sender)) this.forget(room, sender);
    const known = new Set(this.#lines?.map(({ id }) => id));
    for (const line of stored) if (!known.has(line.id)) this.deliver(room, line);
    this.#lines = stored;
    return stored;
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

  async #current(room: Room): Promise<ChatRow[]> {
    return this.#lines && !this.context.bus ? this.#lines : this.refresh(room);
  }
}
