import { type Answer, isFailure } from '@turnhall/shared/protocol/errors';
import type { BotDriver } from '../rooms/bot-driver.ts';
import type { Context } from '../rooms/context.ts';
import { BOT_OVERDUE_MS } from '../rooms/decide/bot-work.ts';
import { firesAt } from '../rooms/decide/clocks.ts';
import { decide, redo } from '../rooms/decide/decide.ts';
import type { PlayerCommand, ServerCommand } from '../rooms/decide/input.ts';
import { changesNothing, unlessVersionsLeft } from '../rooms/decide/versions.ts';
import { observe, type Sender } from '../rooms/facts.ts';
import { overdue } from '../rooms/overdue.ts';
import type { PresenceTracker } from '../rooms/presence.ts';
import { Reconnection } from '../rooms/reconnection.ts';
import type { LogRow } from '../storage/rows.ts';
import { blameRoom, ignoreStorageFault, RoomFault } from '../system/errors.ts';
import { SerialQueue } from '../system/serial-queue.ts';
import { Alarm } from '../system/timers.ts';
import type { VersionedLog } from './versioned-log.ts';

/** The one path of every change to a room, whether a player, a bot or the clock asks for it: one at a time. */
export class CommandProcessor {
  usedAt: number;
  readonly #queue = new SerialQueue();
  readonly #alarm: Alarm;
  readonly reconnection: Reconnection;
  #fault: RoomFault | undefined;
  #stopped = false;
  /** Each request takes a ticket on arriving. A look at the log serves all the tickets that were taken before it. */
  #tickets = 0;
  #ticketsServed = 0;

  constructor(
    private readonly context: Context,
    private readonly ledger: VersionedLog,
    readonly attendance: PresenceTracker,
    private readonly bots: BotDriver,
  ) {
    this.#alarm = new Alarm(context.clock, () => this.wake());
    this.reconnection = new Reconnection(context.uptime, attendance);
    this.usedAt = context.clock.now();
  }

  get isBusy(): boolean {
    return !this.#queue.idle || this.bots.isBusy;
  }

  /** Decides, appends, and only then broadcasts and answers. */
  submit(sender: Sender, id: string, command: PlayerCommand): Promise<Answer<{ v: number }>> {
    const ticket = ++this.#tickets;
    return this.#inTurn(async () => {
      const { ledger, context } = this;
      for (;;) {
        let now = context.clock.now();
        if (this.needsSettling(now)) now = await this.#settle();
        this.usedAt = now;
        const refund = this.reconnection.refund(ledger.room, sender.id, now);
        if (refund) await this.applyServerCommand(refund, now);
        if (ledger.receipts.mayHold(ledger.room.v, sender.id, id)) {
          const v = await ledger.receipts.find(ledger.room.v, sender.id, id);
          if (v !== undefined) return { ok: true, v };
        }
        const observed = observe(context, ledger.room, this.attendance, sender, command);
        const facts = observed instanceof Promise ? await observed : observed;
        const input = { at: Math.max(now, ledger.room.at), by: sender.id, id, command, facts };
        const decision = decide(ledger.game, ledger.room, input);
        const isChange = !isFailure(decision) && !changesNothing(ledger.room, decision);
        const refusal = isChange
          ? unlessVersionsLeft(ledger.room, command, context.settings.maxRoomVersions)
          : isFailure(decision) && decision;
        if (isChange && !refusal) {
          const opensRoom = command.type === 'offer' && command.what === 'rematch';
          const tooMany = opensRoom && (await sender.mayOpenRoom?.());
          if (tooMany) return tooMany;
          if (await ledger.append(input, decision)) return { ok: true, v: decision.room.v };
        } else if (!(await this.#checkVersion(ticket))) {
          return refusal || this.#acceptUnlogged(sender.id, id);
        }
      }
    });
  }

  /** Reading goes on while nothing can be written, from the last version that is known to be on disk. */
  read<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const ticket = ++this.#tickets;
    return this.#inTurn(async () => {
      if (this.context.bus) await this.#checkVersion(ticket);
      this.usedAt = this.context.clock.now();
      if (this.needsSettling(this.usedAt)) await this.#settle().catch(ignoreStorageFault);
      return task();
    });
  }

  /** Takes another node's entry in its order, and fills any gap before it from the log. */
  follow(entry: LogRow): Promise<void> {
    return this.#inTurn(async () => {
      if (entry.v === this.ledger.room.v + 1) this.ledger.take(entry);
      else if (entry.v > this.ledger.room.v) await this.ledger.catchUp();
    });
  }

  /** A change of the server's own. Call it only from a task that has its turn. */
  async applyServerCommand(command: ServerCommand, now: number): Promise<boolean> {
    const presumesEmpty = command.type === 'desert' || command.type === 'expire';
    if (presumesEmpty && (await this.context.bus?.isHeard(this.ledger.room.code))) {
      this.attendance.assumeWatched();
      return false;
    }
    const { game, room } = this.ledger;
    const input = { at: Math.max(now, room.at), command };
    return this.ledger.append(input, redo(game, room, input));
  }

  /** Does whatever has come due. If that fails, the stored due time has the next sweep try again. */
  async wake(): Promise<void> {
    const { ledger, context } = this;
    const ticket = ++this.#tickets;
    try {
      await this.#inTurn(async () => {
        await this.#checkVersion(ticket);
        await this.#settle();
        this.arm();
        await ledger.renewDue(context.clock.now());
      });
    } catch (err) {
      if (err instanceof RoomFault)
        await context.store.rooms.park(ledger.room.code).catch(ignoreStorageFault);
      else context.log.warn({ err, room: ledger.room.code }, 'A deadline has to wait');
    }
  }

  needsSettling(now: number): boolean {
    const { uptime } = this.context;
    if (this.#fault) return false;
    return (
      this.ledger.inDoubt || uptime.inDoubt || overdue(this.ledger, now, this.context, this) !== undefined
    );
  }

  setAlarm(): void {
    if (this.#stopped) return;
    const { room } = this.ledger;
    const deadline = firesAt(room);
    this.#alarm.set(
      deadline && Math.max(deadline, this.reconnection.holdsUntil(room, this.context.clock.now())),
    );
  }

  /** Sets the timer and the bots going for the present version. */
  arm(): void {
    if (this.#stopped) return;
    const { room, isOwn } = this.ledger;
    this.setAlarm();
    // Whichever node made the change does the thinking, and the others only if it is overdue.
    if (isOwn || this.context.clock.now() >= room.at + BOT_OVERDUE_MS) this.bots.attend(room);
    else this.bots.dropUnless(room);
  }

  /** Settles when what was queued before has finished, in a room that has stopped too. */
  drain(): Promise<void> {
    return this.#queue.run(async () => {});
  }

  /** Finishes what is queued, and takes a snapshot. The room may still be used afterwards. */
  rest(): Promise<void> {
    return this.#queue.run(async () => (this.#fault ? undefined : this.ledger.snapshot()));
  }

  stop(): void {
    this.#stopped = true;
    this.#alarm.stop();
    this.bots.stop();
  }

  /** A command that changes nothing makes no version. */
  #acceptUnlogged(sender: string, id: string): Answer<{ v: number }> {
    const { room, receipts } = this.ledger;
    receipts.addUnlogged(room.v, sender, id);
    this.attendance.see(sender);
    return { ok: true, v: room.v };
  }

  /** After an exception nothing more is done in this copy of the room; the log stays as it was. */
  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#queue.run(async () => {
      if (this.#fault) throw this.#fault;
      try {
        return await task();
      } catch (error) {
        const fault = blameRoom(error, this.ledger.room.code, this.context.log);
        if (fault instanceof RoomFault) {
          this.#fault = fault;
          this.stop();
        }
        throw fault;
      }
    });
  }

  /** One node's copy may be stale, so it looks at the log before it answers or refuses. True if it was. */
  async #checkVersion(ticket: number): Promise<boolean> {
    if (!this.context.bus || ticket <= this.#ticketsServed) return false;
    const [{ code, v }, served] = [this.ledger.room, this.#tickets];
    if (await this.context.store.log.isPast(code, v)) await this.ledger.catchUp();
    this.#ticketsServed = served;
    return this.ledger.room.v > v;
  }

  /** Brings the room up to the present, and returns the time at which nothing more was due. */
  async #settle(): Promise<number> {
    const { ledger } = this;
    const { uptime, clock } = this.context;
    if (ledger.inDoubt) await ledger.catchUp();
    for (;;) {
      if (uptime.inDoubt) await uptime.beat();
      const now = clock.now();
      const command = overdue(ledger, now, this.context, this);
      if (!command) return now;
      await this.applyServerCommand(command, now);
    }
  }
}
