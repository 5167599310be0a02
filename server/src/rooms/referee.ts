import { type Answer, isFailure } from '@turnhall/shared/protocol/errors';
import { firesAt } from '../decide/clocks.ts';
import { decide, redo } from '../decide/decide.ts';
import type { PlayerCommand, ServerCommand } from '../decide/input.ts';
import { blameRoom, RoomFault, StorageFault } from '../faults.ts';
import { Alarm } from '../time/alarm.ts';
import type { Attendance } from './attendance.ts';
import type { BotDriver } from './bot-driver.ts';
import type { Context } from './context.ts';
import { observe, type Sender } from './facts.ts';
import type { Ledger } from './ledger.ts';
import { overdue } from './overdue.ts';
import { Serial } from './serial.ts';

/** For work that can do without the database for now. */
export function ignoreStorageFault(error: unknown): void {
  if (!(error instanceof StorageFault)) throw error;
}

/** The one path of every change to a room, whether a player, a bot or the clock asks for it: one at a time. */
export class Referee {
  usedAt: number;
  readonly #queue = new Serial();
  readonly #alarm: Alarm;
  #fault: RoomFault | undefined;
  #stopped = false;

  constructor(
    private readonly context: Context,
    private readonly ledger: Ledger,
    private readonly attendance: Attendance,
    private readonly bots: BotDriver,
  ) {
    this.#alarm = new Alarm(context.clock, () => this.wake());
    this.usedAt = context.clock.now();
  }

  get isBusy(): boolean {
    return !this.#queue.idle || this.bots.isBusy;
  }

  /** Decides, appends, and only then broadcasts and answers. */
  submit(sender: Sender, id: string, command: PlayerCommand): Promise<Answer<{ v: number }>> {
    return this.#inTurn(async () => {
      const { ledger, context } = this;
      for (;;) {
        let now = context.clock.now();
        if (this.needsSettling(now)) now = await this.#settle();
        this.usedAt = now;
        if (ledger.receipts.mayHold(ledger.room.v, sender.id, id)) {
          const v = await ledger.receipts.find(ledger.room.v, sender.id, id);
          if (v !== undefined) return { ok: true, v };
        }
        const observed = observe(context, ledger.room, this.attendance, sender, command);
        const facts = observed instanceof Promise ? await observed : observed;
        const input = { at: Math.max(now, ledger.room.at), by: sender.id, id, command, facts };
        const decision = decide(ledger.game, ledger.room, input);
        if (isFailure(decision)) return decision;
        if (!(await ledger.append(input, decision))) continue;
        this.attendance.see(sender.id);
        return { ok: true, v: decision.room.v };
      }
    });
  }

  /** Reading goes on while nothing can be written, from the last version that is known to be on disk. */
  read<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      this.usedAt = this.context.clock.now();
      if (this.needsSettling(this.usedAt)) await this.#settle().catch(ignoreStorageFault);
      return task();
    });
  }

  /** A change of the server's own. Call it only from a task that has its turn. */
  decree(command: ServerCommand, now: number): Promise<boolean> {
    const { game, room } = this.ledger;
    const input = { at: Math.max(now, room.at), command };
    return this.ledger.append(input, redo(game, room, input));
  }

  /** Does whatever has come due. If that fails, the stored due time has the next sweep try again. */
  async wake(): Promise<void> {
    const { ledger, context } = this;
    try {
      await this.#inTurn(async () => {
        await this.#settle();
        this.arm();
        await ledger.renewDue(context.clock.now());
      });
    } catch (err) {
      if (err instanceof RoomFault)
        await context.store.rooms.forgetDue(ledger.room.code).catch(ignoreStorageFault);
      else context.log.warn({ err, room: ledger.room.code }, 'A deadline has to wait');
    }
  }

  needsSettling(now: number): boolean {
    const { uptime } = this.context;
    const { game, room, inDoubt } = this.ledger;
    if (this.#fault) return false;
    return inDoubt || uptime.inDoubt || overdue(game, room, now, uptime, this.attendance) !== undefined;
  }

  /** Sets the timer and the bots going for the present version. */
  arm(): void {
    if (this.#stopped) return;
    this.#alarm.set(firesAt(this.ledger.room));
    this.bots.attend(this.ledger.room);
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

  /** Brings the room up to the present, and returns the time at which nothing more was due. */
  async #settle(): Promise<number> {
    const { ledger } = this;
    const { uptime, clock } = this.context;
    if (ledger.inDoubt) await ledger.catchUp();
    for (;;) {
      if (uptime.inDoubt) await uptime.beat();
      const now = clock.now();
      const command = overdue(ledger.game, ledger.room, now, uptime, this.attendance);
      if (!command) return now;
      await this.decree(command, now);
    }
  }
}
