import type { ActionOf, Game, OptionsOf, ViewOf } from '../contract/game.ts';
import type { Answer } from '../protocol/errors.ts';
import type { Answers, ChatLine, Presence } from '../protocol/messages.ts';
import { parseRoomCode } from '../protocol/room-code.ts';
import type { Command } from '../protocol/schemas.ts';
import type { RoomState } from '../protocol/state.ts';
import type { Connection } from './connection.ts';
import { LogClient, type LogRequests, type LogSnapshot } from './log-client.ts';

const CHAT_LINES_KEPT = 300;
/** How many chat lines a server sends in a join, by default. A join with fewer has all that there are. */
const LINES_IN_A_JOIN = 50;

interface RoomExtras {
  chat: readonly ChatLine[];
  /** Set for someone who came after the game had ended. They get no chat lines, and cannot write any. */
  chatClosed?: true;
  presence?: Presence;
}

type Legal<Rules> = { turn: number; actions: Record<string, ActionOf<Rules>[]> };
type StateOf<Rules> = RoomState<OptionsOf<Rules>, ViewOf<Rules>>;

export type RoomSnapshot<Rules = Game> = LogSnapshot<StateOf<Rules>, Command> & RoomExtras;

function requestsFor(connection: Connection, room: string): LogRequests<RoomState, Command> {
  return {
    onUpdate: (listener) =>
      connection.on('room:update', (update) => update.room === room && listener(update)),
    join: (since) => connection.request('room:join', { room, since }),
    events: (since) => connection.request('room:events', { room, since }),
    command: (id, command) => connection.request('room:command', { room, id, command }),
    version: () => connection.request('room:version', { room }),
    leave: () => connection.request('room:leave', { room }),
  };
}

/**
 * One room's state, events, chat and presence, kept equal to the server's. `Rules` is the type of the room's game,
 * on the caller's word: it types the view, the options and the actions.
 */
export class RoomClient<Rules = Game> extends LogClient<StateOf<Rules>, Command, RoomExtras> {
  readonly code: string;

  constructor(connection: Connection, code: string) {
    const room = parseRoomCode(code);
    super(connection, requestsFor(connection, room) as LogRequests<StateOf<Rules>, Command>, { chat: [] });
    this.code = room;
    this.stops.push(
      connection.on('room:chat', (line) => {
        const chat = line.room === room ? this.#chatWith([line]) : this.snapshot.chat;
        if (chat !== this.snapshot.chat) this.set({ chat });
      }),
      connection.on('room:chat-removed', (removed) => {
        if (removed.room === room)
          this.set({ chat: this.snapshot.chat.filter(({ from }) => from.id !== removed.from) });
      }),
      connection.on('room:presence', (presence) => presence.room === room && this.set({ presence })),
    );
  }

  /** Acts on the turn that `snapshot` shows. */
  act<Act extends ActionOf<Rules>>(seat: string, action: Act): Promise<Answer<{ v: number }>> {
    return this.send({ type: 'act', seat, turn: this.snapshot.state?.turn ?? 0, action });
  }

  legal(): Promise<Answer<Legal<Rules>>> {
    return this.connection.request('room:legal', { room: this.code }) as Promise<Answer<Legal<Rules>>>;
  }

  protected override extraFrom({ chat, chatClosed }: Answers['room:join']): Partial<RoomExtras> {
    // A line that is held here, and that the answer should have and has not, was removed meanwhile.
    const from = chat.length < LINES_IN_A_JOIN ? 0 : (chat[0]?.at ?? 0);
    const stands = ({ id, at }: ChatLine) => at <= from || chat.some((line) => line.id === id);
    const held = this.snapshot.chat;
    return { chat: this.#chatWith(chat, held.every(stands) ? held : held.filter(stands)), chatClosed };
  }

  #chatWith(lines: ChatLine[], chat = this.snapshot.chat): readonly ChatLine[] {
    const known = new Set(chat.map((line) => line.id));
    const fresh = lines.filter((line) => !known.has(line.id));
    return fresh.length === 0
      ? chat
      : [...chat, ...fresh].sort((a, b) => a.at - b.at).slice(-CHAT_LINES_KEPT);
  }
}
