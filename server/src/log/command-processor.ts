import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import type { EntryRow } from '../storage/rows.ts';
import { blameLog, ignoreStorageFault, LogFault } from '../system/errors.ts';
import { SerialQueue } from '../system/serial-queue.ts';
import { Alarm } from '../system/timers.ts';
import type { LogContext, LogTypes } from './model.ts';
import type { VersionedLog } from './versioned-log.ts';

/** What one loaded log needs from the world around it, such as the time and who is connected. All of it is optional. */
export interface Driver<Types extends LogTypes> {
  /** The facts that deciding this command needs. */
  observe?(
    sender: Types['sender'],
    command: Types['command'],
  ): Types['facts'] | undefined | Promise<Types['facts']>;
  /** A server command that must come before this sender's. */
  owedTo?(player: string, now: number): Types['serverCommand'] | undefined;
  /** Asked last, before a change is stored, so that a quota is spent only on what happens. */
  charge?(sender: Types['sender'], command: Types['command']): Promise<Failure | undefined> | undefined;
  /** Told of a command that was accepted and changed nothing. */
  noteUnchanged?(player: string): void;
  /** A server command that the passing of time has made due. */
  dueCommand?(now: number): Types['serverCommand'] | undefined;
  /** Asked before a server command is stored. After a no, `dueCommand` must not give it again at once. */
  mayApply?(command: Types['serverCommand']): Promise<boolean>;
  /** When to look for a due command. Without this, it is the model's `dueAt`. */
  alarmAt?(): number | undefined;
  /** Starts whatever work the present version calls for. `stop` ends it, and a log is not unloaded while `isBusy`. */
  start?(): void;
  stop?(): void;
  readonly isBusy?: boolean;
}

/** The one path of every change to a log, whether a person, a bot, a job or the clock asks for it: one at a time. */
export class CommandProcessor<Types extends LogTypes> {
  usedAt: number;
  readonly #queue = new SerialQueue();
  readonly #alarm: Alarm;
  #fault: LogFault | undefined;
  #isStopped = false;
  /** Each request takes a ticket on arriving. A look at the database serves all the tickets taken before it. */
  #tickets = 0;
  #ticketsServed = 0;

  constructor(
    private readonly context: LogContext,
    private readonly log: VersionedLog<Types>,
    private readonly driver: Driver<Types>,
  ) {
    this.#alarm = new Alarm(context.clock, () => this.wake());
    this.usedAt = context.clock.now();
  }

  get isBusy(): boolean {
    return !this.#queue.idle || this.driver.isBusy === true;
  }

  /** Decides, appends, and only then answers. A command that was accepted before gets its first answer again. */
  submit(sender: Types['sender'], id: string, command: Types['command']): Promise<Answer<{ v: number }>> {
    const ticket = ++this.#tickets;
    return this.#inTurn(async () => {
      const { log, driver } = this;
      // It goes round again whenever this copy of the log turns out to be behind.
      for (;;) {
        let now = this.context.clock.now();
        if (this.needsSettling(now)) now = await this.#settle();
        this.usedAt = now;
        const owed = driver.owedTo?.(sender.id, now);
        if (owed) await this.applyServerCommand(owed, now);
        if (log.receipts.mayHold(log.state.v, sender.id, id)) {
          const earlier = await log.receipts.find(log.state.v, sender.id, id);
          if (earlier) return { ok: true, ...earlier };
        }
        const observed = driver.observe?.(sender, command);
        const facts = observed instanceof Promise ? await observed : observed;
        const input = { at: Math.max(now, log.state.at), by: sender.id, id, command, facts };
        const decision = log.model.decide(log.state, input);
        if (isFailure(decision) || decision.state === log.state) {
          if (await this.#wasBehind(ticket)) continue;
          return isFailure(decision) ? decision : this.#acceptUnchanged(sender.id, id, decision.answer);
        }
        const charging = driver.charge?.(sender, command);
        const overQuota = charging && (await charging);
        if (overQuota) return overQuota;
        if (!(await log.append(input, decision))) continue;
        const following = this.#followUp();
        if (following) await following;
        return { ok: true, v: decision.state.v, ...decision.answer };
      }
    });
  }

  /** Applies a job's server command and deletes the job, in one commit, unless the job is finished already. */
  finishJob(job: string, command: Types['serverCommand']): Promise<void> {
    const ticket = ++this.#tickets;
    return this.#inTurn(async () => {
      const { log, context } = this;
      await this.#wasBehind(ticket);
      do {
        this.usedAt = await this.#settle();
        const input = { at: Math.max(this.usedAt, log.state.at), command };
        const decision = log.model.decide(log.state, input);
        if (isFailure(decision) || decision.state === log.state) return context.jobs.finish(job);
        if (await log.append(input, decision, job)) return void (await this.#followUp());
      } while (await context.store.jobs.has(job));
    });
  }

  /**
   * Runs a task in the log's turn. Reading goes on while nothing can be written, from the last version on disk.
   * With `trustsCopy`, one node of several does not look whether it is behind, unless it has been frozen.
   */
  read<Result>(task: () => Result | Promise<Result>, trustsCopy = false): Promise<Result> {
    const ticket = ++this.#tickets;
    return this.#inTurn(async () => {
      if (this.context.bus && (!trustsCopy || this.context.uptime.inDoubt)) await this.#wasBehind(ticket);
      this.usedAt = this.context.clock.now();
      if (this.needsSettling(this.usedAt)) await this.#settle().catch(ignoreStorageFault);
      return task();
    });
  }

  /** Takes another node's entry in its order, and fills any gap before it from the database. */
  follow(entry: EntryRow): Promise<void> {
    return this.#inTurn(async () => {
      if (entry.v === this.log.state.v + 1) this.log.replay(entry);
      else if (entry.v > this.log.state.v) await this.log.catchUp();
    });
  }

  /** Returns whether the command was stored. Call it only from a task that has the log's turn. */
  async applyServerCommand(command: Types['serverCommand'], now: number): Promise<boolean> {
    if ((await this.driver.mayApply?.(command)) === false) return false;
    const { model, state } = this.log;
    const input = { at: Math.max(now, state.at), command };
    return this.log.append(input, model.replay(state, input));
  }

  /** Does whatever has come due. If that fails, the stored due time has the next sweep try again. */
  async wake(): Promise<void> {
    const { log, context } = this;
    const ticket = ++this.#tickets;
    try {
      await this.#inTurn(async () => {
        await this.#wasBehind(ticket);
        await this.#settle();
        this.start();
        await log.renewDue(context.clock.now());
      });
    } catch (err) {
      if (err instanceof LogFault)
        await context.store.snapshots.park(log.state.code).catch(ignoreStorageFault);
      else context.logger.warn({ err, [log.model.kind]: log.state.code }, 'A deadline has to wait');
    }
  }

  needsSettling(now: number): boolean {
    if (this.#fault) return false;
    return this.log.inDoubt || this.context.uptime.inDoubt || this.#dueCommand(now) !== undefined;
  }

  setAlarm(): void {
    const { driver, log } = this;
    if (!this.#isStopped) this.#alarm.set(driver.alarmAt ? driver.alarmAt() : log.model.dueAt(log.state));
  }

  /** Sets the timer and the driver going for the present version. */
  start(): void {
    this.setAlarm();
    if (!this.#isStopped) this.driver.start?.();
  }

  stop(): void {
    this.#isStopped = true;
    this.#alarm.stop();
    this.driver.stop?.();
  }

  /** Settles when what was queued before has finished, in a log that has stopped too. */
  drain(): Promise<void> {
    return this.#queue.run(async () => {});
  }

  /** Finishes what is queued, and takes a snapshot. The log may still be used afterwards. */
  save(): Promise<void> {
    return this.#queue.run(async () => (this.#fault ? undefined : this.log.snapshot()));
  }

  /** If what follows a change cannot be stored now, the due time has it tried again. The change stands either way. */
  #followUp(): Promise<unknown> | undefined {
    return this.log.model.nextCommand?.(this.log.state) && this.#settle().catch(ignoreStorageFault);
  }

  #acceptUnchanged(sender: string, id: string, answer: object | undefined): Answer<{ v: number }> {
    const receipt = { v: this.log.state.v, ...answer };
    this.log.receipts.addUnlogged(sender, id, receipt);
    this.driver.noteUnchanged?.(sender);
    return { ok: true, ...receipt };
  }

  /** After an exception that is not the database's own, this copy does nothing more. What is stored stays as it was. */
  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#queue.run(async () => {
      if (this.#fault) throw this.#fault;
      try {
        return await task();
      } catch (error) {
        const fault = blameLog(error, this.log.model.kind, this.log.state.code, this.context.logger);
        if (fault instanceof LogFault) {
          this.#fault = fault;
          this.stop();
        }
        throw fault;
      }
    });
  }

  /** On several nodes, catches up with the database before an answer that writes nothing. Returns whether it had to. */
  async #wasBehind(ticket: number): Promise<boolean> {
    if (!this.context.bus || ticket <= this.#ticketsServed) return false;
    const [{ code, v }, served] = [this.log.state, this.#tickets];
    if (await this.context.store.log.isPast(code, v)) await this.log.catchUp();
    this.#ticketsServed = served;
    return this.log.state.v > v;
  }

  #dueCommand(now: number): Types['serverCommand'] | undefined {
    return this.driver.dueCommand?.(now) ?? this.log.model.nextCommand?.(this.log.state);
  }

  /** Applies every server command that is due, and returns the time at which none was left. */
  async #settle(): Promise<number> {
    const { uptime, clock } = this.context;
    if (this.log.inDoubt) await this.log.catchUp();
    for (;;) {
      if (uptime.inDoubt) await uptime.beat();
      const now = clock.now();
      const command = this.#dueCommand(now);
      if (!command) return now;
      await this.applyServerCommand(command, now);
    }
  }
}
