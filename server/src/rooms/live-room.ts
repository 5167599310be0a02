import { type Answer, type Failure, isFailure, refuse } from '@turnhall/shared/protocol/errors';
import type { Answers, EventPage } from '@turnhall/shared/protocol/messages';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { isStoodIn, peopleOf, seatsOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { Language } from '@turnhall/shared/words/language';
import { Broadcaster, type Message, type Viewer } from '../log/broadcaster.ts';
import { CommandProcessor } from '../log/command-processor.ts';
import type { VersionedLog } from '../log/versioned-log.ts';
import { blameRoom, ignoreStorageFault } from '../system/errors.ts';
import { Throttle } from '../system/timers.ts';
import { BotDriver } from './bot-driver.ts';
import { Attendees, Chat } from './chat.ts';
import { isPastKeeping } from './clean-up.ts';
import type { Context } from './context.ts';
import { checkCommand } from './decide/input.ts';
import { audienceOf } from './decide/projection.ts';
import type { Room } from './decide/room.ts';
import { nameOf, type Sender } from './facts.ts';
import { type ExportedFile, writeExport } from './files/export.ts';
import { type ChargeHistory, readEvents, SLICE_ROWS } from './history.ts';
import { PresenceTracker } from './presence.ts';
import { RoomReplicator } from './room-replicator.ts';

const PRESENCE_EVERY_MS = 500;
/** Longer than an absence takes, so that a room is still watching when someone may claim it. */
const IDLE_MS = 90_000;
const IDLE_ENDED_MS = 5000;
/** This many characters of chat cost about as much to send as a version does. */
const CHARACTERS_A_VERSION = 100;

/** A room in memory, as its viewers meet it. Whatever they ask waits its turn with the processor. */
export class LiveRoom {
  readonly processor: CommandProcessor;
  readonly replicator: RoomReplicator | undefined;
  readonly #broadcaster: Broadcaster;
  readonly #attendance: PresenceTracker;
  readonly #attendees: Attendees;
  readonly #chat: Chat;
  readonly #presence: Throttle;
  readonly #latestJoins = new WeakMap<Viewer, Promise<unknown>>();
  #joining = 0;

  constructor(
    private readonly context: Context,
    private readonly ledger: VersionedLog,
  ) {
    this.#broadcaster = new Broadcaster(ledger.game);
    this.#attendance = new PresenceTracker(context);
    this.#chat = new Chat(context);
    this.#attendees = new Attendees(context.store.attendees);
    this.#presence = new Throttle(context.clock, PRESENCE_EVERY_MS, () => this.#tellPresence());
    const bots = new BotDriver(context, ledger.game, (id, ...rest) =>
      this.command({ id, lagMs: 0 }, ...rest),
    );
    this.processor = new CommandProcessor(context, ledger, this.#attendance, bots);
    const parts = { ledger, processor: this.processor, attendance: this.#attendance, chat: this.#chat };
    this.replicator =
      context.bus && new RoomReplicator(context.bus, { ...parts, onPresence: () => this.#presence.ask() });
    this.processor.arm();
    ledger.onChange = (before, change, { by }) => {
      if (by !== undefined) this.#attendance.see(by);
      this.#broadcaster.publish(before, change);
      this.processor.reconnection.noteChange(before, change.room);
      this.processor.arm();
      if (before.status !== change.room.status) this.#noteAttendees(change.room);
      if (before.seats !== change.room.seats) this.#presence.ask();
    };
  }

  command(sender: Sender, id: string, command: Command): Promise<Answer<{ v: number }>> {
    if (command.type === 'chat') {
      return this.processor.read(async () => {
        const { room } = this.ledger;
        if (room.status === 'playing') await this.#attendees.add(room, sender.id);
        if (!(await this.#mayUseChat(room, sender.id))) return refuse('chat-closed');
        const from = { id: sender.id, name: await nameOf(this.context, sender.id) };
        return this.#chat.say(room, from, id, command);
      });
    }
    const checked = checkCommand(this.ledger.game, command);
    return isFailure(checked) ? Promise.resolve(checked) : this.processor.submit(sender, id, checked);
  }

  async join(viewer: Viewer, since: number, charge?: ChargeHistory): Promise<Answers['room:join'] | Failure> {
    this.#joining += 1;
    try {
      // Listening begins before the version is checked, so that no change can fall between the two.
      if (this.replicator) await this.replicator.open();
      const joining = this.#admit(viewer, since, charge);
      this.#latestJoins.set(viewer, joining);
      return await joining;
    } finally {
      this.#joining -= 1;
      this.#closeIfUnwatched();
    }
  }

  /** Settles when this viewer's joins so far have. */
  async joinsDone(viewer: Viewer): Promise<void> {
    if (this.replicator?.isOpen) await this.replicator.open();
    await Promise.allSettled([this.#latestJoins.get(viewer)]);
    await this.processor.drain();
  }

  /** The bulk of the history is read first. Only what has happened meanwhile is read in the room's turn. */
  async #admit(
    viewer: Viewer,
    since: number,
    charge?: ChargeHistory,
  ): Promise<Answers['room:join'] | Failure> {
    const { game, room: first } = this.ledger;
    const firstAudience = audienceOf(game, first, viewer.player);
    const isLong = first.v - since > SLICE_ROWS;
    const start = isLong
      ? await this.#fromLog(readEvents(this.context, first, firstAudience, { since, charge }))
      : undefined;
    if (start && isFailure(start)) return start;
    if (first.status === 'playing') await this.#attendees.add(first, viewer.player);
    return this.processor.read(async () => {
      await this.#welcomeBack(viewer.player);
      const { room } = this.ledger;
      const audience = audienceOf(game, room, viewer.player);
      let page: EventPage | Failure | undefined = audience === firstAudience ? start : undefined;
      if (!page?.more) {
        const rest = page ? { since: first.v, events: page.events } : { since };
        page = await readEvents(this.context, room, audience, { ...rest, charge });
      }
      if (isFailure(page)) return page;
      const mayRead = this.#chat.readers.has(viewer) || (await this.#mayUseChat(room, viewer.player));
      const chat = mayRead ? await this.#chat.latest(room, viewer.player) : [];
      const refusal = charge?.(chat.reduce((sum, { text }) => sum + text.length, 0) / CHARACTERS_A_VERSION);
      if (refusal) return refusal;
      if (room.status === 'playing') await this.#attendees.add(room, viewer.player);
      this.#enter(viewer, mayRead);
      const state = this.#broadcaster.stateOf(room, audience);
      const chatClosed = mayRead ? undefined : true;
      return { room: room.code, v: room.v, state, ...page, chat, chatClosed, now: this.context.clock.now() };
    });
  }

  #enter(viewer: Viewer, readsChat: boolean): void {
    if (!this.#broadcaster.viewers.has(viewer)) this.#attendance.enter(viewer.player);
    this.#broadcaster.viewers.add(viewer);
    if (readsChat) this.#chat.readers.add(viewer);
    this.#presence.ask();
    // The deadline may have been waiting for them to reconnect.
    this.processor.setAlarm();
  }

  leave(viewer: Viewer): void {
    if (!this.#broadcaster.viewers.delete(viewer)) return;
    this.#chat.readers.delete(viewer);
    this.#attendance.exit(this.ledger.room, viewer.player);
    this.processor.usedAt = this.context.clock.now();
    this.#presence.ask();
    this.#closeIfUnwatched();
  }

  async events(
    player: string | undefined,
    since: number,
    charge?: ChargeHistory,
  ): Promise<EventPage | Failure> {
    const room = await this.processor.read(() => this.ledger.room);
    const audience = audienceOf(this.ledger.game, room, player);
    return this.#fromLog(readEvents(this.context, room, audience, { since, charge }));
  }

  state(player: string | undefined): Promise<{ v: number; state: RoomState }> {
    return this.processor.read(() => {
      const { room, game } = this.ledger;
      return { v: room.v, state: this.#broadcaster.stateOf(room, audienceOf(game, room, player)) };
    });
  }

  legal(player: string | undefined): Promise<Answers['room:legal']> {
    return this.processor.read(() => {
      const { room, game } = this.ledger;
      const seats = seatsOf(room.seats, player).filter((seat) => room.toAct.includes(seat));
      return {
        turn: room.turn,
        actions: Object.fromEntries(seats.map((seat) => [seat, game.legal(room.play, seat)])),
      };
    });
  }

  async export(format: string, language: Language, charge?: ChargeHistory): Promise<ExportedFile | Failure> {
    const room = await this.processor.read(() => this.ledger.room);
    return this.#fromLog(writeExport(this.context, this.ledger.game, room, { format, language, charge }));
  }

  version(): Promise<Answers['room:version']> {
    return this.processor.read(() => ({ v: this.ledger.room.v, now: this.context.clock.now() }));
  }

  /** Closes a lobby that nobody has changed since `before`, unless someone is looking at it. True if it did. */
  expire(before: number): Promise<boolean> {
    return this.processor.read(() => {
      const { status, at } = this.ledger.room;
      const isAbandoned = status === 'lobby' && at < before && this.#attendance.isEmpty;
      return isAbandoned && this.processor.applyServerCommand({ type: 'expire' }, this.context.clock.now());
    });
  }

  /** Ends, with no result, a game that no person has changed since `before`, unless someone is looking at it. */
  desert(before: number): Promise<boolean> {
    return this.processor.read(() => {
      const { status, touchedAt } = this.ledger.room;
      const isAbandoned = status === 'playing' && touchedAt < before && this.#attendance.isEmpty;
      return isAbandoned && this.processor.applyServerCommand({ type: 'desert' }, this.context.clock.now());
    });
  }

  /** Stores what is only in memory. The room may still be used afterwards. */
  async rest(): Promise<void> {
    await Promise.all([this.processor.rest(), this.#attendees.saveAll(this.ledger.room)]);
  }

  hasViewer(viewer: Viewer): boolean {
    return this.#broadcaster.viewers.has(viewer);
  }

  get viewerCount(): number {
    return this.#broadcaster.viewers.size;
  }

  get isWatched(): boolean {
    return this.#broadcaster.viewers.size > 0 || this.#joining > 0;
  }

  get isPastKeeping(): boolean {
    return (
      !this.isWatched && isPastKeeping(this.ledger.room, this.context.clock.now(), this.context.settings)
    );
  }

  get v(): number {
    return this.ledger.room.v;
  }

  forgetDeadNodes(): void {
    if (this.#attendance.forgetDeadNodes(this.ledger.room)) this.#presence.ask();
  }

  isIdle(now: number): boolean {
    const idleMs = this.ledger.room.status === 'ended' ? IDLE_ENDED_MS : IDLE_MS;
    return !this.isWatched && !this.processor.isBusy && now - this.processor.usedAt >= idleMs;
  }

  stop(): void {
    this.processor.stop();
    this.#presence.stop();
  }

  /** Someone who joins gets back the time spent reconnecting, and their seats from a stand-in. */
  async #welcomeBack(id: string | undefined): Promise<void> {
    const now = this.context.clock.now();
    const refund = id && this.processor.reconnection.refund(this.ledger.room, id, now);
    if (refund) await this.processor.applyServerCommand(refund, now).catch(ignoreStorageFault);
    const { seats, status } = this.ledger.room;
    const player =
      status === 'playing' && id && isStoodIn(seats, id) && peopleOf(seats).find((each) => each.id === id);
    if (player)
      await this.processor.applyServerCommand({ type: 'return', player }, now).catch(ignoreStorageFault);
  }

  async #mayUseChat(room: Room, player: string | undefined): Promise<boolean> {
    return room.status !== 'ended' || this.#attendees.includes(room, player);
  }

  /** At the start and the end, whoever is looking was there. */
  #noteAttendees(room: Room): void {
    const players = [...this.#broadcaster.viewers].map(({ player }) => this.#attendees.add(room, player));
    Promise.all(players).catch((error) => blameRoom(error, room.code, this.context.log));
  }

  /** Reads the log outside the room's queue, where a long one would hold up the players. */
  #fromLog<Result>(reading: Promise<Result>): Promise<Result> {
    return reading.catch((error) => {
      throw blameRoom(error, this.ledger.room.code, this.context.log);
    });
  }

  #closeIfUnwatched(): void {
    if (!this.isWatched) this.replicator?.close();
  }

  #tellPresence(): void {
    if (this.replicator?.isOpen) this.replicator.announceChange();
    const message: Message = { name: 'room:presence', payload: this.#attendance.presence(this.ledger.room) };
    for (const viewer of this.#broadcaster.viewers) viewer.send(message);
  }
}
