import type { Game, RecordStep } from '@turnhall/shared/contract/game';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import { replay } from '@turnhall/shared/record/replay';
import { faultIn } from '@turnhall/shared/record/verify';
import { nextSlice, SLICE_ROWS } from '../log/entries.ts';
import type { LogContext } from '../log/model.ts';
import { messageOf, RulesFault } from '../system/errors.ts';
import type { Room } from './decide/room.ts';
import { stepsOf } from './files/file-tasks.ts';

const ROOMS_REMEMBERED = 10_000;

/**
 * An outside game's author may change its rules and keep its version. A snapshot would hide that, and the game would go
 * on from a state that the new rules never make. So each such room is played again from its start, once in a process.
 */
export class RulesAudit {
  readonly #faults = new Map<string, RulesFault | undefined>();

  constructor(private readonly context: LogContext) {}

  async check(game: Game, room: Room): Promise<void> {
    if (room.play === undefined) return;
    if (!this.#faults.has(room.code)) {
      const misfit = await this.#findMisfit(game, room, await this.#readSteps(room));
      const message = `The rules of ${game.id} have changed under version ${game.version}, and room ${room.code} no longer fits them. It is kept as it was, and opens again under the earlier rules; give the new ones a new version.`;
      if (this.#faults.size >= ROOMS_REMEMBERED) this.#faults.clear();
      this.#faults.set(
        room.code,
        misfit === undefined ? undefined : new RulesFault(message, { cause: new Error(misfit) }),
      );
    }
    const fault = this.#faults.get(room.code);
    if (fault) throw fault;
  }

  async #readSteps({ code }: Room): Promise<RecordStep[]> {
    const steps: RecordStep[] = [];
    for (let since = 0; ; since += SLICE_ROWS) {
      const entries = await this.context.store.log.entries(code, since, SLICE_ROWS);
      steps.push(...entries.flatMap((entry) => stepsOf(entry, true)));
      if (entries.length < SLICE_ROWS) return steps;
      await nextSlice(this.context);
    }
  }

  /** What it finds may hold a secret, and is only for the server's log. */
  async #findMisfit(
    game: Game,
    { v, play, options, seats, dice }: Room,
    steps: RecordStep[],
  ): Promise<string | undefined> {
    let [saved, count]: [unknown, number] = [undefined, 0];
    const replaying = replay(game, { options, seats, steps, fairness: dice });
    for (;;) {
      if (++count % SLICE_ROWS === 0) await nextSlice(this.context);
      try {
        const { done, value: replayed } = replaying.next();
        if (done) return isEqual(saved, play) ? undefined : `Version ${v} has another state.`;
        const fault = faultIn(replayed);
        if (fault) return `At version ${replayed.step.v}, ${fault}.`;
        if (replayed.step.v <= v) saved = replayed.state;
      } catch (error) {
        return messageOf(error);
      }
    }
  }
}
