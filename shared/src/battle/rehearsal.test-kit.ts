import type { Chance } from '../chance/chance.ts';
import { type Action, type Game, type GameEvent, isRefusal } from '../contract/game.ts';

/** For tests: a game whose draws are dictated, and whose state can be arranged by hand. */
export class Rehearsal<State, Act extends Action> {
  state: State;
  /** The events of the latest step. */
  events: GameEvent[] = [];
  /** The next draws. When they run out, every draw is the last that its bound allows. */
  draws: number[];
  readonly #chance: Chance = { below: (bound) => this.draws.shift() ?? bound - 1 };

  constructor(
    readonly game: Game<object, State, Act>,
    options: object,
    draws: number[] = [],
  ) {
    this.draws = draws;
    this.state = game.setup(game.options.parse(options), this.#chance).state;
  }

  /** Returns the refusal's reason, if there is one. */
  act(seat: string, action: Act, draws: number[] = []): string | undefined {
    if (!this.game.toAct(this.state).includes(seat)) throw new Error(`It is not the turn of ${seat}.`);
    this.draws = draws;
    const step = this.game.apply(this.state, seat, action, this.#chance);
    if (isRefusal(step)) return step.reason;
    ({ state: this.state, events: this.events } = step);
    return undefined;
  }

  timeOut(seat: string, draws: number[] = []): void {
    this.draws = draws;
    ({ state: this.state, events: this.events } = this.game.timeOut(this.state, seat, this.#chance));
  }
}
