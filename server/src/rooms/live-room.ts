import { type Answer, type Failure, isFailure, refuse } from '@turnhall/shared/protocol/errors';
import type { Answers, EventPage } from '@turnhall/shared/protocol/messages';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { isStoodIn, peopleOf, seatsOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { Language } from '@turnhall/shared/words/language';
import { Liaison } from '../cluster/liaison.ts';
import { checkCommand } from '../decide/input.ts';
import { audienceOf } from '../decide/projection.ts';
import type { Room } from '../decide/room.ts';
import { blameRoom, ignoreStorageFault } from '../faults.ts';
import { Throttle } from '../time/throttle.ts';
import { Attendance } from './attendance.ts';
import { Attendees } from './attendees.ts';
import { BotDriver } from './bot-driver.ts';
import { Chat } from './chat.ts';
import type { Context } from './context.ts';
import { type ExportedFile, writeExport } from './exporting.ts';
import { nameOf, type Sender } from './facts.ts';
import { Gallery } from './gallery.ts';
import { type ChargeHistory, readEvents, SLICE_ROWS } from './history.ts';
import { isPastKeeping } from './janitor.ts';
import type { Ledger } from './ledger.ts';
import { Referee } from './referee.ts';
import type { Message, Viewer } from './viewer.ts';

const PRESENCE_EVERY_MS = 500;
/** Longer than an absence takes, so that a room is still watching when someone may claim it. */
const IDLE_MS = 90_000;
const IDLE_ENDED_MS = 5000;
/** This many characters of chat cost about as much to send as a version does. */
const CHARACTERS_A_VERSION = 100;

/** A room in memory, as its viewers meet it. Whatever they ask waits its turn with the referee. */
export class LiveRoom {
  readonly referee: Referee;
  readonly liaison: Liaison | undefined;
  readonly #gallery: Gallery;
  readonly #attendance: Attendance;
  readonly #attendees: Attendees;
  readonly #chat: Chat;
  readonly #presence: Throttle;
  readonly #latestJoins = new WeakMap<Viewer, Promise<unknown>>();
  #joining = 0;

  constructor(
    private readonly context: Context,
    private readonly ledger: Ledger,
  ) {
    this.#gallery = new Gallery(ledger.game);
    this.#attendance = new Attendance(context);
    this.#chat = new Chat(context);
    this.#attendees = new Attendees(context.store.attendees);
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
      this.referee.reconnection.noteChange(before, change.room);
      this.referee.arm();
      if (before.status !== change.room.status) this.#noteAttendees(change.room);
      if (before.seats !== change.room.seats) this.#presence.ask();
    };
  }

  command(sender: Sender, id: string, command: Command): Promise<Answer<{ v: number }>> {
    if (command.type === 'chat') {
      return this.referee.read(async () => {
        const { room } = this.ledger;
        if (room.status === 'playing') await this.#attendees.add(room, sender.id);
        if (!(await this.#mayUseChat(room, sender.id))) return refuse('chat-closed');
        const from = { id: sender.id, name: await nameOf(this.context, sender.id) };
        return this.#chat.say(room, from, id, command);
      });
    }
    const checked = checkCommand(this.ledger.game, command);
    return isFailure(checked) ? Promise.resolve(checked) : this.referee.submit(sender, id, checked);
  }

  async join(viewer: Viewer, since: number, charge?: ChargeHistory): Promise<Answers['room:join'] | Failure> {
    this.#joining += 1;
    try {
      // Listening begins before the version is checked, so that no change can fall between the two.
      if (this.liaison) await this.liaison.open();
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
    if (this.liaison?.isOpen) await this.liaison.open();
    await Promise.allSettled([this.#latestJoins.get(viewer)]);
    await this.referee.drain();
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
    return this.referee.read(async () => {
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
      const state = this.#gallery.stateOf(room, audience);
      const chatClosed = mayRead ? undefined : true;
      return { room: room.code, v: room.v, state, ...page, chat, chatClosed, now: this.context.clock.now() };
    });
  }

  #enter(viewer: Viewer, readsChat: boolean): void {
    if (!this.#gallery.viewers.has(viewer)) this.#attendance.enter(viewer.player);
    this.#gallery.viewers.add(viewer);
    if (readsChat) this.#chat.readers.add(viewer);
    this.#presence.ask();
    // The deadline may have been waiting for them to reconnect.
    this.referee.setAlarm();
  }

  leave(viewer: Viewer): void {
    if (!this.#gallery.viewers.delete(viewer)) return;
    this.#chat.readers.delete(viewer);
    this.#attendance.exit(this.ledger.room, viewer.player);
    this.referee.usedAt = this.context.clock.now();
    this.#presence.ask();
    this.#closeIfUnwatched();
  }

  async events(
    player: string | undefined,
    since: number,
    charge?: ChargeHistory,
  ): Promise<EventPage | Failure> {
    const room = await this.referee.read(() => this.ledger.room);
    const audience = audienceOf(this.ledger.game, room, player);
    return this.#fromLog(readEvents(this.context, room, audience, { since, charge }));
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

  async export(format: string, language: Language, charge?: ChargeHistory): Promise<ExportedFile | Failure> {
    const room = await this.referee.read(() => this.ledger.room);
    return this.#fromLog(writeExport(this.context, this.ledger.game, room, { format, language, charge }));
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

  /** Ends, with no result, a game that no person has changed since `before`, unless someone is looking at it. */
  desert(before: number): Promise<boolean> {
    return this.referee.read(() => {
      const { status, touchedAt } = this.ledger.room;
      const isAbandoned = status === 'playing' && touchedAt < before && this.#attendance.isEmpty;
      return isAbandoned && this.referee.decree({ type: 'desert' }, this.context.clock.now());
    });
  }

  /** Stores what is only in memory. The room may still be used afterwards. */
  async rest(): Promise<void> {
    await Promise.all([this.referee.rest(), this.#attendees.saveAll(this.ledger.room)]);
  }

  hasViewer(viewer: Viewer): boolean {
    return this.#gallery.viewers.has(viewer);
  }

  get viewerCount(): number {
    return this.#gallery.viewers.size;
  }

  get isWatched(): boolean {
    return this.#gallery.viewers.size > 0 || this.#joining > 0;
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
    return !this.isWatched && !this.referee.isBusy && now - this.referee.usedAt >= idleMs;
  }

  stop(): void {
    this.referee.stop();
    this.#presence.stop();
  }

  /** Someone who joins gets back the time spent reconnecting, and their seats from a stand-in. */
  async #welcomeBack(id: string | undefined): Promise<void> {
    const now = this.context.clock.now();
    const refund = id && this.referee.reconnection.refund(this.ledger.room, id, now);
    if (refund) await this.referee.decree(refund, now).catch(ignoreStorageFault);
    const { seats, status } = this.ledger.room;
    const player =
      status === 'playing' && id && isStoodIn(seats, id) && peopleOf(seats).find((each) => each.id === id);
    if (player) await this.referee.decree({ type: 'return', player }, now).catch(ignoreStorageFault);
  }

  async #mayUseChat(room: Room, player: string | undefined): Promise<boolean> {
    return room.status !== 'ended' || this.#attendees.includes(room, player);
  }

  /** At the start and the end, whoever is looking was there. */
  #noteAttendees(room: Room): void {
    const players = [...this.#gallery.viewers].map(({ player }) => this.#attendees.add(room, player));
    Promise.all(players).catch((error) => blameRoom(error, room.code, this.context.log));
  }

  /** Reads the log outside the room's queue, where a long one would hold up the players. */
  #fromLog<Result>(reading: Promise<Result>): Promise<Result> {
    return reading.catch((error) => {
      throw blameRoom(error, this.ledger.room.code, this.context.log);
    });
  }

  #closeIfUnwatched(): void {
    if (!this.isWatched) this.liaison?.close();
  }

  #tellPresence(): void {
    if (this.liaison?.isOpen) this.liaison.announceChange();
    const message: Message = { name: 'room:presence', payload: this.#attendance.presence(this.ledger.room) };
    for (const viewer of this.#gallery.viewers) viewer.send(message);
  }
}
