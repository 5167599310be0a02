import type { Game } from '@turnhall/shared/contract/game';
import { type Answer, isFailure } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { isStoodIn, peopleOf, seatsOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { GameRecord } from '@turnhall/shared/record/record';
import { Liaison } from '../cluster/liaison.ts';
import { checkCommand } from '../decide/input.ts';
import { audienceOf } from '../decide/projection.ts';
import { blameRoom, ignoreStorageFault } from '../faults.ts';
import { Throttle } from '../time/throttle.ts';
import { Attendance } from './attendance.ts';
import { BotDriver } from './bot-driver.ts';
import { Chat } from './chat.ts';
import type { Context } from './context.ts';
import { nameOf, type Sender } from './facts.ts';
import { Gallery } from './gallery.ts';
import { readEvents } from './history.ts';
import type { Ledger } from './ledger.ts';
import { readRecord } from './recording.ts';
import { Referee } from './referee.ts';
import type { Message, Viewer } from './viewer.ts';

const PRESENCE_EVERY_MS = 500;
/** Longer than an absence takes, so that a room is still watching when someone may claim it. */
const IDLE_MS = 90_000;
const IDLE_ENDED_MS = 5000;

/** A room in memory, as its viewers meet it. Whatever they ask waits its turn with the referee. */
export class LiveRoom {
  readonly referee: Referee;
  readonly liaison: Liaison | undefined;
  readonly #gallery: Gallery;
  readonly #attendance: Attendance;
  readonly #chat: Chat;
  readonly #presence: Throttle;
  #joining = 0;

  constructor(
    private readonly context: Context,
    private readonly ledger: Ledger,
  ) {
    this.#gallery = new Gallery(ledger.game);
    this.#attendance = new Attendance(context);
    this.#chat = new Chat(context, this.#gallery.viewers);
    this.#presence = new Throttle(context.clock, PRESENCE_EVERY_MS, () => this.#tellPresence());
    const bots = new BotDriver(context, ledger.game, (id, ...rest) =>
      this.command({ id, lagMs: 0 }, ...rest),
    );
    this.referee = new Referee(context, ledger, this.#attendance, bots);
    const parts = { ledger, referee: this.referee, attendance: this.#attendance, chat: this.#chat };
    this.liaison =
      context.bus && new Liaison(context.bus, { ...parts, onPresence: () => this.#presence.ask() });
    this.referee.arm();
    ledger.onChange = (before, change, { by }) => {
      if (by !== undefined) this.#attendance.see(by);
      this.#gallery.publish(before, change);
      this.referee.arm();
      if (before.seats !== change.room.seats) this.#presence.ask();
    };
  }

  command(sender: Sender, id: string, command: Command): Promise<Answer<{ v: number }>> {
    if (command.type === 'chat') {
      return this.referee.read(async () => {
        const from = { id: sender.id, name: await nameOf(this.context, sender.id) };
        return this.#chat.say(this.ledger.room, from, id, command);
      });
    }
    const checked = checkCommand(this.ledger.game, command);
    return isFailure(checked) ? Promise.resolve(checked) : this.referee.submit(sender, id, checked);
  }

  async join(viewer: Viewer, since: number): Promise<Answers['room:join']> {
    this.#joining += 1;
    try {
      // Listening begins before the version is checked, so that no change can fall between the two.
      if (this.liaison) await this.liaison.open();
      return await this.#admit(viewer, since);
    } finally {
      this.#joining -= 1;
      this.#closeIfUnwatched();
    }
  }

  /** Settles when every join that came before has. */
  async joinsDone(): Promise<void> {
    if (this.liaison?.isOpen) await this.liaison.open();
    await this.referee.drain();
  }

  #admit(viewer: Viewer, since: number): Promise<Answers['room:join']> {
    return this.referee.read(async () => {
      await this.#welcomeBack(viewer.player);
      const { room, game } = this.ledger;
      const audience = audienceOf(game, room, viewer.player);
      const page = await readEvents(this.context, room, audience, since);
      const chat = await this.#chat.latest(room, viewer.player);
      if (!this.#gallery.viewers.has(viewer)) this.#attendance.enter(viewer.player);
      this.#gallery.viewers.add(viewer);
      this.#presence.ask();
      const state = this.#gallery.stateOf(room, audience);
      return { room: room.code, v: room.v, state, ...page, chat, now: this.context.clock.now() };
    });
  }

  leave(viewer: Viewer): void {
    if (!this.#gallery.viewers.delete(viewer)) return;
    this.#attendance.exit(this.ledger.room, viewer.player);
    this.referee.usedAt = this.context.clock.now();
    this.#presence.ask();
    this.#closeIfUnwatched();
  }

  events(player: string | undefined, since: number): Promise<Answers['room:events']> {
    return this.referee.read(() => {
      const { room, game } = this.ledger;
      return readEvents(this.context, room, audienceOf(game, room, player), since);
    });
  }

  state(player: string | undefined): Promise<{ v: number; state: RoomState }> {
    return this.referee.read(() => {
      const { room, game } = this.ledger;
      return { v: room.v, state: this.#gallery.stateOf(room, audienceOf(game, room, player)) };
    });
  }

  legal(player: string | undefined): Promise<Answers['room:legal']> {
    return this.referee.read(() => {
      const { room, game } = this.ledger;
      const seats = seatsOf(room.seats, player).filter((seat) => room.toAct.includes(seat));
      return {
        turn: room.turn,
        actions: Object.fromEntries(seats.map((seat) => [seat, game.legal(room.play, seat)])),
      };
    });
  }

  async record(): Promise<{ game: Game; record: GameRecord }> {
    const { game } = this.ledger;
    const room = await this.referee.read(() => this.ledger.room);
    // The log up to a version never changes, so reading it need not hold up the room.
    const record = await readRecord(this.context.store.log, game, room).catch((error) => {
      throw blameRoom(error, room.code, this.context.log);
    });
    return { game, record };
  }

  version(): Promise<Answers['room:version']> {
    return this.referee.read(() => ({ v: this.ledger.room.v, now: this.context.clock.now() }));
  }

  /** Closes a lobby that nobody has changed since `before`, unless someone is looking at it. True if it did. */
  expire(before: number): Promise<boolean> {
    return this.referee.read(() => {
      const { status, at } = this.ledger.room;
      const isAbandoned = status === 'lobby' && at < before && this.#attendance.isEmpty;
      return isAbandoned && this.referee.decree({ type: 'expire' }, this.context.clock.now());
    });
  }

  get v(): number {
    return this.ledger.room.v;
  }

  forgetDeadNodes(): void {
    if (this.#attendance.forgetDeadNodes(this.ledger.room)) this.#presence.ask();
  }

  isIdle(now: number): boolean {
    const idleMs = this.ledger.room.status === 'ended' ? IDLE_ENDED_MS : IDLE_MS;
    return this.#isUnwatched && !this.referee.isBusy && now - this.referee.usedAt >= idleMs;
  }

  stop(): void {
    this.referee.stop();
    this.#presence.stop();
  }

  /** Someone who joins takes their seats back from a stand-in. If that cannot be written, their next command does. */
  async #welcomeBack(id: string | undefined): Promise<void> {
    const { seats, status } = this.ledger.room;
    const player =
      status === 'playing' && id && isStoodIn(seats, id) && peopleOf(seats).find((each) => each.id === id);
    if (player)
      await this.referee
        .decree({ type: 'return', player }, this.context.clock.now())
        .catch(ignoreStorageFault);
  }

  get #isUnwatched(): boolean {
    return this.#gallery.viewers.size === 0 && this.#joining === 0;
  }

  #closeIfUnwatched(): void {
    if (this.#isUnwatched) this.liaison?.close();
  }

  #tellPresence(): void {
    if (this.liaison?.isOpen) this.liaison.announceChange();
    const message: Message = { name: 'room:presence', payload: this.#attendance.presence(this.ledger.room) };
    for (const viewer of this.#gallery.viewers) viewer.send(message);
  }
}
