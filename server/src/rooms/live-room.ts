import type { Game } from '@turnhall/shared/contract/game';
import { type Answer, isFailure } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { isStoodIn, peopleOf, seatsOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { GameRecord } from '@turnhall/shared/record/record';
import { firesAt } from '../decide/clocks.ts';
import { decide, redo } from '../decide/decide.ts';
import { checkCommand, type PlayerCommand, type ServerCommand } from '../decide/input.ts';
import { audienceOf } from '../decide/project.ts';
import { Alarm } from '../time/alarm.ts';
import { Throttle } from '../time/throttle.ts';
import { Attendance } from './attendance.ts';
import { BotDriver } from './bot-driver.ts';
import { Chat } from './chat.ts';
import type { Context } from './context.ts';
import { nameOf, observe, type Sender } from './facts.ts';
import { Gallery } from './gallery.ts';
import { readEvents } from './history.ts';
import type { Ledger } from './ledger.ts';
import { overdue } from './overdue.ts';
import { readRecord } from './recording.ts';
import { Serial } from './serial.ts';
import type { Message, Viewer } from './viewer.ts';

const PRESENCE_EVERY_MS = 500;
/** Longer than an absence takes, so that a room is still watching when someone may claim it. */
const IDLE_MS = 90_000;
const IDLE_ENDED_MS = 5000;

/** A room in memory. Commands, deadlines and joins all pass through it, one at a time. */
export class LiveRoom {
  readonly #context: Context;
  readonly #ledger: Ledger;
  readonly #queue = new Serial();
  readonly #gallery: Gallery;
  readonly #attendance: Attendance;
  readonly #chat: Chat;
  readonly #alarm: Alarm;
  readonly #presence: Throttle;
  readonly #bots: BotDriver;
  #usedAt: number;
  #stopped = false;

  constructor(context: Context, ledger: Ledger) {
    this.#context = context;
    this.#ledger = ledger;
    this.#gallery = new Gallery(ledger.game);
    this.#attendance = new Attendance(context);
    this.#chat = new Chat(context, this.#gallery.viewers);
    this.#alarm = new Alarm(context.clock, () => this.wake());
    this.#presence = new Throttle(context.clock, PRESENCE_EVERY_MS, () => this.#tellPresence());
    this.#usedAt = context.clock.now();
    this.#bots = new BotDriver(context, ledger.game, (id, ...rest) =>
      this.command({ id, lagMs: 0 }, ...rest),
    );
    this.#arm();
    ledger.onChange = (before, change) => {
      this.#gallery.publish(before, change);
      this.#arm();
      if (before.seats !== change.room.seats) this.#presence.ask();
    };
  }

  command(sender: Sender, id: string, command: Command): Promise<Answer<{ v: number }>> {
    if (command.type === 'chat') {
      return this.#read(async () => {
        const from = { id: sender.id, name: await nameOf(this.#context, sender.id) };
        return this.#chat.say(this.#ledger.room, from, id, command);
      });
    }
    const checked = checkCommand(this.#ledger.game, command);
    return isFailure(checked)
      ? Promise.resolve(checked)
      : this.#queue.run(() => this.#change(sender, id, checked));
  }

  join(viewer: Viewer, since: number): Promise<Answers['room:join']> {
    return this.#read(async () => {
      await this.#welcomeBack(viewer.player);
      const { room, game } = this.#ledger;
      const audience = audienceOf(game, room, viewer.player);
      const page = await readEvents(this.#context.store.log, room, audience, since);
      const chat = await this.#chat.latest(room, viewer.player);
      if (!this.#gallery.viewers.has(viewer)) this.#attendance.enter(viewer.player);
      this.#gallery.viewers.add(viewer);
      this.#presence.ask();
      const state = this.#gallery.stateOf(room, audience);
      return { room: room.code, v: room.v, state, ...page, chat, now: this.#context.clock.now() };
    });
  }

  leave(viewer: Viewer): void {
    if (!this.#gallery.viewers.delete(viewer)) return;
    this.#attendance.exit(this.#ledger.room, viewer.player);
    this.#usedAt = this.#context.clock.now();
    this.#presence.ask();
  }

  events(player: string | undefined, since: number): Promise<Answers['room:events']> {
    return this.#read(async () => {
      const { room, game } = this.#ledger;
      return readEvents(this.#context.store.log, room, audienceOf(game, room, player), since);
    });
  }

  state(player: string | undefined): Promise<{ v: number; state: RoomState }> {
    return this.#read(async () => {
      const { room, game } = this.#ledger;
      return { v: room.v, state: this.#gallery.stateOf(room, audienceOf(game, room, player)) };
    });
  }

  legal(player: string | undefined): Promise<Answers['room:legal']> {
    return this.#read(async () => {
      const { room, game } = this.#ledger;
      const seats = seatsOf(room.seats, player).filter((seat) => room.toAct.includes(seat));
      const actions = Object.fromEntries(seats.map((seat) => [seat, game.legal(room.play, seat)]));
      return { turn: room.turn, actions };
    });
  }

  async record(): Promise<{ game: Game; record: GameRecord }> {
    // The log up to a version never changes, so reading it need not hold up the room.
    const { game, room } = await this.#read(async () => ({
      game: this.#ledger.game,
      room: this.#ledger.room,
    }));
    return { game, record: await readRecord(this.#context.store.log, game, room) };
  }

  version(): Promise<Answers['room:version']> {
    return this.#read(async () => ({ v: this.#ledger.room.v, now: this.#context.clock.now() }));
  }

  /** Does whatever has come due. If that fails, the stored due time has the next sweep try again. */
  async wake(): Promise<void> {
    try {
      await this.#queue.run(async () => {
        await this.#settle();
        this.#arm();
        await this.#ledger.renewDue(this.#context.clock.now());
      });
    } catch (err) {
      this.#context.log.warn({ err, room: this.#ledger.room.code }, 'A deadline has to wait');
    }
  }

  needsSettling(now: number): boolean {
    const { uptime } = this.#context;
    const { game, room, inDoubt } = this.#ledger;
    return inDoubt || uptime.inDoubt || overdue(game, room, now, uptime, this.#attendance) !== undefined;
  }

  isIdle(now: number): boolean {
    const idleMs = this.#ledger.room.status === 'ended' ? IDLE_ENDED_MS : IDLE_MS;
    return (
      this.#gallery.viewers.size === 0 &&
      this.#queue.idle &&
      !this.#bots.isBusy &&
      now - this.#usedAt >= idleMs
    );
  }

  /** Finishes what is queued, and takes a snapshot. The room may still be used afterwards. */
  rest(): Promise<void> {
    return this.#queue.run(() => this.#ledger.snapshot());
  }

  stop(): void {
    this.#stopped = true;
    this.#alarm.stop();
    this.#bots.stop();
    this.#presence.stop();
  }

  /** The one path of a player's change: decide, append, and only then broadcast and answer. */
  async #change(sender: Sender, id: string, command: PlayerCommand): Promise<Answer<{ v: number }>> {
    const ledger = this.#ledger;
    for (;;) {
      let now = this.#context.clock.now();
      if (this.needsSettling(now)) now = await this.#settle();
      this.#usedAt = now;
      if (ledger.receipts.mayHold(ledger.room.v, sender.id, id)) {
        const v = await ledger.receipts.find(ledger.room.v, sender.id, id);
        if (v !== undefined) return { ok: true, v };
      }
      const observed = observe(this.#context, ledger.room, this.#attendance, sender, command);
      const facts = observed instanceof Promise ? await observed : observed;
      const input = { at: Math.max(now, ledger.room.at), by: sender.id, id, command, facts };
      const decision = decide(ledger.game, ledger.room, input);
      if (isFailure(decision)) return decision;
      if (!(await ledger.append(input, decision))) continue;
      this.#attendance.see(sender.id);
      return { ok: true, v: decision.room.v };
    }
  }

  /** Brings the room up to the present, and returns the time at which nothing more was due. */
  async #settle(): Promise<number> {
    const ledger = this.#ledger;
    const { uptime, clock } = this.#context;
    if (ledger.inDoubt) await ledger.catchUp();
    for (;;) {
      if (uptime.inDoubt) await uptime.beat();
      const now = clock.now();
      const command = overdue(ledger.game, ledger.room, now, uptime, this.#attendance);
      if (!command) return now;
      await this.#decree(command, now);
    }
  }

  #decree(command: ServerCommand, now: number): Promise<boolean> {
    const { game, room } = this.#ledger;
    const input = { at: Math.max(now, room.at), command };
    return this.#ledger.append(input, redo(game, room, input));
  }

  /** Someone who joins takes their seats back from a stand-in. If that cannot be written, their next command does. */
  async #welcomeBack(id: string | undefined): Promise<void> {
    const { seats, status } = this.#ledger.room;
    const player =
      status === 'playing' && id && isStoodIn(seats, id) && peopleOf(seats).find((each) => each.id === id);
    if (player) await this.#decree({ type: 'return', player }, this.#context.clock.now()).catch(() => {});
  }

  #arm(): void {
    if (this.#stopped) return;
    this.#alarm.set(firesAt(this.#ledger.room));
    this.#bots.attend(this.#ledger.room);
  }

  /** Reading goes on while nothing can be written, from the last version that is known to be on disk. */
  #read<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#queue.run(async () => {
      this.#usedAt = this.#context.clock.now();
      if (this.needsSettling(this.#usedAt)) await this.#settle().catch(() => {});
      return task();
    });
  }

  #tellPresence(): void {
    const message: Message = { name: 'room:presence', payload: this.#attendance.presence(this.#ledger.room) };
    for (const viewer of this.#gallery.viewers) viewer.send(message);
  }
}
