import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const LAG_SAMPLE_MS = 20;

export class Metrics {
  readonly registry = new Registry();
  readonly #registers = [this.registry];
  readonly sockets = new Gauge({
    name: 'turnhall_sockets',
    help: 'Open sockets.',
    registers: this.#registers,
  });
  readonly dropped = new Counter({
    name: 'turnhall_sockets_dropped_total',
    help: 'Sockets dropped for not reading.',
    registers: this.#registers,
  });
  readonly #commitSeconds = this.#histogram('turnhall_commit_seconds', 'Time to write one batch of changes.');
  readonly #commandSeconds = this.#histogram(
    'turnhall_command_seconds',
    'Time from a command to its answer.',
  );
  /** A plain map, as a labelled counter would hash its labels on every move. */
  readonly #results = new Map<string, number>([['ok', 0]]);
  readonly #lag = monitorEventLoopDelay({ resolution: LAG_SAMPLE_MS });

  constructor() {
    const results = this.#results;
    new Counter({
      name: 'turnhall_commands_total',
      help: 'Commands, by result: ok or an error code.',
      labelNames: ['result'],
      registers: this.#registers,
      collect() {
        this.reset();
        for (const [result, count] of results) this.inc({ result }, count);
      },
    });
    this.#lag.enable();
    this.watch(
      'turnhall_event_loop_lag_seconds',
      'Event-loop lag, 99th percentile since the last scrape.',
      () => {
        const lagMs = this.#lag.percentile(99) / 1e6 - LAG_SAMPLE_MS;
        this.#lag.reset();
        return Math.max(0, lagMs) / 1000;
      },
    );
  }

  /** Adds the usual `process_*` and `nodejs_*` metrics. They cannot be stopped, so only a process's own server does it. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  /** A gauge that is read when it is scraped. */
  watch(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: this.#registers,
      collect() {
        this.set(read());
      },
    });
  }

  /** A counter that is kept elsewhere, and read when it is scraped. */
  tally(name: string, help: string, read: () => number): void {
    new Counter({
      name,
      help,
      registers: this.#registers,
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  }

  noteCommand(result: string, startedAt: number): void {
    this.#results.set(result, (this.#results.get(result) ?? 0) + 1);
    this.#commandSeconds.observe((performance.now() - startedAt) / 1000);
  }

  noteCommit(ms: number): void {
    this.#commitSeconds.observe(ms / 1000);
  }

  stop(): void {
    this.#lag.disable();
  }

  #histogram(name: string, help: string): Histogram {
    return new Histogram({ name, help, buckets: SECONDS, registers: this.#registers });
  }
}
