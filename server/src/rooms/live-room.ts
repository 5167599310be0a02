import type { Game } from '@turnhall/shared/contract/game';
import type { Language } from '@turnhall/shared/languages/language';
import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import type { Answers, EventPage } from '@turnhall/shared/protocol/messages';
import { refuse } from '@turnhall/shared/protocol/refusals';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { peopleOf, personIn, seatsOf } from '@turnhall/shared/protocol/seating';
import type { Note } from '../cluster/notes.ts';
import { makeMessage, type Viewer } from '../log/broadcaster.ts';
import { LiveLog, leaveToNextCheck } from '../log/live-log.ts';
import type { Change } from '../log/model.ts';
import type { VersionedLog } from '../log/versioned-log.ts';
import { blameLog, ignoreStorageFault } from '../system/errors.ts';
import { Throttle } from '../system/timers.ts';
import { BotDriver } from './bot-driver.ts';
import { Attendees, Chat } from './chat.ts';
import { checkCommand, type Input, type ServerCommand } from './decide/input.ts';
import { returnOf } from './decide/pauses.ts';
import { isVoid, lobbyGraceOf, type Room } from './decide/room.ts';
import { audienceOf, isSummaryChanged } from './decide/views.ts';
import { type ExportedFile, writeExport } from './files/export.ts';
import { gameOf } from './game-of.ts';
import { CHARACTERS_A_VERSION, type ChargeHistory, isLongRead, readEvents, retentionMs } from './history.ts';
import { PresenceTracker } from './presence.ts';
import { RoomDriver } from './room-driver.ts';
import type { RoomContext, RoomTypes, Sender } from './room-model.ts';

const PRESENCE_EVERY_MS = 500;
/** For a room in which nothing is about to happen. */
const BRIEF_IDLE_MS = 5000;

/** A room in memory: it answers each request of the protocol, and keeps its chat and presence in step across nodes. */
export class LiveRoom extends LiveLog<RoomTypes> {
  readonly #game: Game;
  readonly #driver: RoomDriver;
  readonly #presence: PresenceTracker;
  readonly #presenceNews: Throttle;
  readonly #lookNews: Throttle;
  readonly #attendees: Attendees;
  readonly #chat: Chat;
  #isErased = false;

  constructor(
    protected override readonly context: RoomContext,
    log: VersionedLog<RoomTypes>,
  ) {
    const game = gameOf(context.games, log.state);
    const bots = new BotDriver(context, game, (id, ...rest) => this.command({ id, lagMs: 0 }, ...rest));
    const driver = new RoomDriver(context, log, new PresenceTracker(context, log.state.code), bots);
    super(context, log, driver);
    this.#game = game;
    this.#driver = driver;
    this.#presence = driver.presence;
    this.#presenceNews = new Throttle(context.clock, PRESENCE_EVERY_MS, () => this.#tellPresence());
    this.#lookNews = new Throttle(context.clock, PRESENCE_EVERY_MS, () => this.#presence.announceChange());
    this.#attendees = new Attendees(context.store.attendees);
    this.#chat = new Chat(context);
  }

  /** Nobody new is let into a room that any node's clean-up may remove soon, so no copy of it outlives it. */
  override get isGone(): boolean {
    const room = this.log.state;
    if (this.#isErased) return true;
    if (room.status !== 'ended' || this.isWatched) return false;
    return room.at < this.context.clock.now() - retentionMs(!isVoid(room), this.context.settings);
  }

  command(sender: Sender, id: string, command: Command): Promise<Answer<{ v: number }>> {
    if (command.type === 'chat') {
      return this.processor.read(async () => {
        const room = this.log.state;
        if (room.status === 'playing') await this.#attendees.add(room, sender.id);
        if (!(await this.#mayUseChat(room, sender.id))) return refuse('chat-closed');
        const from = await this.#chat.speakerIn(room, sender.id);
        return isFailure(from) ? from : this.#chat.say(room, from, id, command);
      });
    }
    const checked = checkCommand(this.#game, command);
    return isFailure(checked) ? Promise.resolve(checked) : this.processor.submit(sender, id, checked);
  }

  join(viewer: Viewer, since: number, charge?: ChargeHistory): Promise<Answers['room:join'] | Failure> {
    return this.admit(viewer, () => this.#join(viewer, since, charge));
  }

  /** A host who leaves a quick lobby on purpose has stopped looking. One whose link drops may be back in a moment. */
  async endSearchOf(player: string | undefined, how: 'left' | 'dropped'): Promise<void> {
    const isSearcher = ({ quick, status, host }: Room) =>
      quick && status === 'lobby' && host === player && !this.#presence.isOnline(host);
    if (!isSearcher(this.log.state)) return;
    await this.intervene((room) => {
      if (!isSearcher(room)) return undefined;
      if (how === 'left') return { type: 'expire' };
      return room.paused === undefined ? { type: 'pause' } : undefined;
    });
  }

  /** For a host who asks for a match again, and so is still looking. */
  async renewSearchOf(player: string): Promise<void> {
    this.#presence.see(player);
    await this.intervene((room) => returnOf(room, player));
  }

  override leave(viewer: Viewer): void {
    if (!this.hasViewer(viewer)) return;
    this.#chat.readers.delete(viewer);
    this.#presence.exit(this.log.state, viewer);
    this.#presenceNews.ask();
    super.leave(viewer);
  }

  async events(
    player: string | undefined,
    since: number,
    charge?: ChargeHistory,
  ): Promise<EventPage | Failure> {
    const room = await this.processor.read(() => this.log.state);
    const audience = audienceOf(this.#game, room, player);
    return this.#outsideTurn(readEvents(this.context, room, audience, { since, charge }));
  }

  legal(player: string | undefined): Promise<Answers['room:legal']> {
    return this.processor.read(() => {
      const { seats, toAct, turn, play } = this.log.state;
      const ids = seatsOf(seats, player).filter((seat) => toAct.includes(seat));
      return { turn, actions: Object.fromEntries(ids.map((seat) => [seat, this.#game.legal(play, seat)])) };
    });
  }

  async export(format: string, language: Language, charge?: ChargeHistory): Promise<ExportedFile | Failure> {
    const room = await this.processor.read(() => this.log.state);
    return this.#outsideTurn(writeExport(this.context, this.#game, room, { format, language, charge }));
  }

  /** Applies the server command that `choose` gives for the present version, if any. Returns whether it was stored. */
  intervene(choose: (room: Room, isEmpty: boolean) => ServerCommand | undefined): Promise<boolean> {
    return this.processor.read(() => {
      const command = choose(this.log.state, this.#presence.isEmpty);
      return command !== undefined && this.processor.applyServerCommand(command, this.context.clock.now());
    });
  }

  /** Ends a lobby or a game that no person has changed since `before`, unless someone is looking at it. */
  endIfAbandoned(status: 'lobby' | 'playing', before: number): Promise<boolean> {
    return this.intervene((room, isEmpty) => {
      // A lobby with fixed seats has a deadline of its own.
      const isWaiting = room.policy.seats === 'fixed' && room.deadline?.kind === 'seat';
      const idleSince = room.touchedAt + lobbyGraceOf(this.#game, room);
      if (room.status !== status || idleSince >= before || !isEmpty || isWaiting) return undefined;
      return { type: status === 'lobby' ? 'expire' : 'desert' };
    });
  }

  /** Whether the player has this room in front of them, or nothing if only other nodes can tell. */
  isLooking(player: string): boolean | undefined {
    return this.#presence.isWatching ? this.#presence.isLooking(player) : undefined;
  }

  /** Call it when a viewer's `isLooking` has changed. */
  noteLook(): void {
    if (this.isSubscribed) this.#lookNews.ask();
  }

  /** Drops what memory holds of a deleted player: their chat lines, or the whole room if they imported it. */
  forget(player: string): void {
    const { imported, host } = this.log.state;
    if (imported && host === player) this.#isErased = true;
    // After whatever is reading or writing the chat just now.
    void this.processor.drain().then(() => this.#chat.forget(this.log.state, player));
  }

  override save(): Promise<unknown> {
    return Promise.all([super.save(), this.#attendees.saveAll(this.log.state)]);
  }

  override stop(): void {
    super.stop();
    this.#presenceNews.stop();
    this.#lookNews.stop();
  }

  override onReconcile(): void {
    if (this.#presence.forgetDeadNodes(this.log.state)) this.#presenceNews.ask();
  }

  override onBusRestored(): void {
    this.#presence.announce(true);
    this.#presenceNews.ask();
    this.processor.read(() => this.#chat.refresh(this.log.state)).catch(leaveToNextCheck);
  }

  protected override onSubscribed(): void {
    this.#presence.beginWatching();
  }

  protected override onUnsubscribed(): void {
    this.#presence.stopWatching();
  }

  protected override onNote(note: Note, node: string): void {
    if (note.kind === 'chat') {
      // Who may read it is judged by the latest version, so a late note cannot reach someone who has left the team.
      this.processor.read(() => this.#chat.deliver(this.log.state, note.line)).catch(leaveToNextCheck);
    } else if (note.kind === 'presence') {
      this.#presence.noteElsewhere(this.log.state, node, note);
      if (note.asks) this.#presence.announce(false);
      this.#presenceNews.ask();
    } else super.onNote(note, node);
  }

  protected override onChange(before: Room, change: Change<RoomTypes>, input: Input): void {
    const room = change.state;
    // A move is from a seated player, whose leaving is noted anyway if they are connected.
    const isKnown =
      input.command.type === 'act' && input.by !== undefined && this.#presence.isOnline(input.by);
    if (input.by !== undefined && !isKnown) this.#presence.see(input.by, input.at);
    // Someone who takes a seat by a card is on their way, and has not been away.
    if (input.command.type === 'roster')
      for (const { id } of peopleOf(room.seats))
        if (!personIn(before.seats, id)) this.#presence.see(id, input.at);
    this.#driver.reconnection.noteChange(before, room);
    super.onChange(before, change, input);
    if (before.status !== room.status) this.#noteAttendees(room);
    if (before.seats !== room.seats) this.#presenceNews.ask();
    if (before.status === 'playing' && (room.status === 'ended' || before.seats !== room.seats))
      this.#chat.reveal(before, room);
    if (room.listed && this.log.isOwn && (isSummaryChanged(before, room) || before.rematch !== room.rematch))
      this.context.listingChanged();
    if (this.log.isOwn || !this.context.bus) this.context.inboxNews.note(room, before);
  }

  protected override get idleMs(): number {
    const { status, offers, byDays } = this.log.state;
    // An open offer has yet to lapse.
    return byDays || (status === 'ended' && !offers) ? BRIEF_IDLE_MS : super.idleMs;
  }

  /** The bulk of the history is read first. Only what has happened meanwhile is read in the room's turn. */
  async #join(
    viewer: Viewer,
    since: number,
    charge?: ChargeHistory,
  ): Promise<Answers['room:join'] | Failure> {
    const first = this.log.state;
    const firstAudience = audienceOf(this.#game, first, viewer.player);
    const start = isLongRead(first, since)
      ? await this.#outsideTurn(readEvents(this.context, first, firstAudience, { since, charge }))
      : undefined;
    if (start && isFailure(start)) return start;
    if (first.status === 'playing') await this.#attendees.add(first, viewer.player);
    return this.processor.read(async () => {
      await this.#welcomeBack(viewer.player);
      const room = this.log.state;
      const audience = audienceOf(this.#game, room, viewer.player);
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
      const chatClosed = mayRead ? undefined : true;
      return {
        room: room.code,
        ...this.stateFor(viewer.player),
        ...page,
        reread:
          (since > 0 && viewer.player && this.log.model.hasWiderPast?.(room, viewer.player, since)) ||
          undefined,
        chat,
        chatClosed,
        now: this.context.clock.now(),
      };
    });
  }

  #enter(viewer: Viewer, readsChat: boolean): void {
    if (!this.hasViewer(viewer)) this.#presence.enter(viewer);
    this.broadcaster.viewers.add(viewer);
    if (readsChat) this.#chat.readers.add(viewer);
    this.#presenceNews.ask();
    // The deadline may have been waiting for them to reconnect.
    this.processor.setAlarm();
  }

  /** Someone who joins gets back the time spent reconnecting, and whatever their absence had held up or taken. */
  async #welcomeBack(id: string | undefined): Promise<void> {
    if (id === undefined) return;
    const now = this.context.clock.now();
    const refund = this.#driver.owedTo(id, now);
    const isLost = async (command: ServerCommand | undefined) =>
      command !== undefined &&
      (await this.processor.applyServerCommand(command, now).catch(ignoreStorageFault)) === false;
    await isLost(refund);
    // The bot that stands in may just have moved on another node, and taken the version.
    while (await isLost(returnOf(this.log.state, id)));
  }

  async #mayUseChat(room: Room, player: string | undefined): Promise<boolean> {
    if (room.status !== 'ended' || (await this.#attendees.includes(room, player))) return true;
    // An organiser is often told of an insult only after the game.
    const standing = room.club && player && (await this.context.store.clubs.standingOf(room.club, player));
    return Boolean(standing && standing.role === 'organiser');
  }

  /** At the start and the end, whoever is looking was there. */
  #noteAttendees(room: Room): void {
    const players = [...this.broadcaster.viewers].map(({ player }) => this.#attendees.add(room, player));
    Promise.all(players).catch((error) => blameLog(error, 'room', room.code, this.context.logger));
  }

  /** For reading the log outside the room's queue, where a long one would hold up the players. */
  #outsideTurn<Result>(reading: Promise<Result>): Promise<Result> {
    return reading.catch((error) => {
      throw blameLog(error, 'room', this.log.state.code, this.context.logger);
    });
  }

  #tellPresence(): void {
    if (this.isSubscribed) this.#presence.announceChange();
    const message = makeMessage('room:presence', this.#presence.presence(this.log.state));
    for (const viewer of this.broadcaster.viewers) viewer.send(message);
  }
}
