import { HEARTBEAT_MS } from '@turnhall/shared/client/log-client';
import type { Note } from '../cluster/notes.ts';
import { Broadcaster, type Viewer } from './broadcaster.ts';
import { CommandProcessor, type Driver } from './command-processor.ts';
import type { Change, Input, LogContext, LogTypes } from './model.ts';
import type { VersionedLog } from './versioned-log.ts';

/** Longer than an absence takes, so that a room is still watching when someone may claim it. */
const IDLE_MS = 90_000;
/** Somewhat less than the wait after which a client asks for the version. */
const QUIET_MS = (2 / 3) * HEARTBEAT_MS;

/** What fails here is read from the database at the next check, and a log's own fault has been reported. */
export const leaveToNextCheck = () => {};
const forget = () => {};

/**
 * A log in memory, with its viewers on this node. While it has any, it hears of other nodes' entries through the bus.
 * A kind of log extends it with its own requests.
 */
export class LiveLog<Types extends LogTypes> {
  readonly processor: CommandProcessor<Types>;
  protected readonly broadcaster: Broadcaster<Types>;
  readonly #latestJoins = new WeakMap<Viewer, Promise<void>>();
  #joining = 0;
  #subscription: Promise<void> | undefined;

  constructor(
    protected readonly context: LogContext,
    protected readonly log: VersionedLog<Types>,
    driver: Driver<Types> = {},
  ) {
    this.broadcaster = new Broadcaster(log.model);
    this.processor = new CommandProcessor(context, log, driver);
    log.onChange = (before, change, input) => this.onChange(before, change, input);
  }

  get v(): number {
    return this.log.state.v;
  }

  /** With every secret in it. */
  get latest(): Types['state'] {
    return this.log.state;
  }

  get viewerCount(): number {
    return this.broadcaster.viewers.size;
  }

  get isWatched(): boolean {
    return this.viewerCount > 0 || this.#joining > 0;
  }

  get isSubscribed(): boolean {
    return this.#subscription !== undefined;
  }

  /** Whether it is about to be removed, and must be treated as unknown. */
  get isGone(): boolean {
    return false;
  }

  hasViewer(viewer: Viewer): boolean {
    return this.broadcaster.viewers.has(viewer);
  }

  isIdle(now: number): boolean {
    return !this.isWatched && !this.processor.isBusy && now - this.processor.usedAt >= this.idleMs;
  }

  /** The present version, as this player may see it. */
  state(player: string | undefined): Promise<{ v: number; state: Types['view'] }> {
    return this.processor.read(() => this.stateFor(player));
  }

  /** Viewers of a quiet log ask all the time. The node's own check serves them all, and sends them what it finds. */
  version(asker?: Viewer): Promise<{ v: number; now: number }> {
    const { clock } = this.context;
    const isIdle = asker && this.hasViewer(asker) && clock.now() - this.log.state.at >= QUIET_MS;
    return this.processor.read(() => ({ v: this.v, now: clock.now() }), isIdle);
  }

  /** Gives the present version, and sends the viewer every later one. */
  watch(viewer: Viewer): Promise<{ v: number; state: Types['view'] }> {
    return this.admit(viewer, () =>
      this.processor.read(() => {
        this.broadcaster.viewers.add(viewer);
        return this.stateFor(viewer.player);
      }),
    );
  }

  /** Settles when this viewer's joins so far have, so that a leave cannot overtake them. */
  async joinsDone(viewer: Viewer): Promise<void> {
    if (this.#subscription) await this.#subscription;
    await this.#latestJoins.get(viewer);
    await this.processor.drain();
  }

  leave(viewer: Viewer): void {
    this.broadcaster.viewers.delete(viewer);
    this.processor.usedAt = this.context.clock.now();
    this.#unsubscribeIfUnwatched();
  }

  /** Stores what is only in memory. The log may still be used afterwards. */
  save(): Promise<unknown> {
    return this.processor.save();
  }

  stop(): void {
    this.processor.stop();
  }

  /** Called every few seconds while it is subscribed. */
  onReconcile(): void {}

  /** Called when the bus is back after a break, in which notes may have been lost. */
  onBusRestored(): void {}

  protected onSubscribed(): void {}

  protected onUnsubscribed(): void {}

  protected onNote(note: Note, _node: string): void {
    if (note.kind === 'entry') this.processor.follow(note.entry).catch(leaveToNextCheck);
  }

  /** Called for each version once it is on disk, whichever node made it. */
  protected onChange(before: Types['state'], change: Change<Types>, _input: Input<Types>): void {
    this.broadcaster.publish(before, change);
    this.processor.start();
  }

  protected get idleMs(): number {
    return IDLE_MS;
  }

  protected stateFor(player: string | undefined): { v: number; state: Types['view'] } {
    const { state, model } = this.log;
    return { v: state.v, state: this.broadcaster.viewOf(state, model.audienceOf(state, player)) };
  }

  /** Runs a join, which must add the viewer to the broadcaster in the same turn as it reads the state. */
  protected async admit<Result>(viewer: Viewer, join: () => Promise<Result>): Promise<Result> {
    this.#joining += 1;
    try {
      // Listening begins before the version is checked, so that no change can fall between the two.
      this.#subscription ??= this.context.bus
        ?.subscribe(this.log.state.code, (note, node) => this.onNote(note, node))
        .then(() => this.onSubscribed());
      if (this.#subscription) await this.#subscription;
      const joining = join();
      // Without its answer, which may hold a whole history, and would stay for as long as the viewer does.
      this.#latestJoins.set(viewer, joining.then(forget, forget));
      return await joining;
    } finally {
      this.#joining -= 1;
      this.#unsubscribeIfUnwatched();
    }
  }

  #unsubscribeIfUnwatched(): void {
    if (this.isWatched || !this.#subscription) return;
    this.#subscription = undefined;
    this.onUnsubscribed();
    this.context.bus?.unsubscribe(this.log.state.code);
  }
}
