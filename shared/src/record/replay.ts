import { type Chance, noChance } from '../chance/chance.ts';
import { chanceAt, makeKey } from '../chance/fairness.ts';
import {
  type Game,
  type GameEvent,
  type GameRecord,
  isRefusal,
  type RecordStep,
  type Step,
} from '../contract/game.ts';
import { isRoomEvent } from '../protocol/room-words.ts';

/** One step of a record, played again: the rules' state after it, and the events that they gave. */
export interface Replayed {
  step: RecordStep;
  /** Absent before the start. */
  state: unknown;
  events: GameEvent[];
  /** How many draws the game has made so far. */
  draws: number;
  /** Why the rules would not take this step. Nothing follows a step that has one. */
  objection?: string;
}

/** Plays an ended game's record through its rules, with the draws that its seed gives. */
export function* replay(game: Game, { options, fairness, steps, imported }: GameRecord): Generator<Replayed> {
  const key = fairness?.seed === undefined ? undefined : makeKey(fairness.seed, fairness.ids ?? []);
  let state: unknown;
  let taken = 0;
  let draws = 0;
  function chance(): Chance {
    const stream = key ? chanceAt(key, taken) : noChance;
    return {
      below(bound) {
        draws += 1;
        return stream.below(bound);
      },
    };
  }
  // A game played elsewhere may have run on past an ending that nobody claimed.
  const mayAct = (seat: string) =>
    state !== undefined && (imported !== undefined || game.toAct(state).includes(seat));

  function act({ seat = '', action }: RecordStep): Step<unknown> | string {
    if (!mayAct(seat)) return `it is not the turn of ${seat}`;
    const checked = game.action.safeParse(action);
    if (!checked.success) return 'its action is malformed';
    const result = game.apply(state, seat, checked.data, chance());
    return isRefusal(result) ? `its action is refused as ${result.reason}` : result;
  }

  function follow(event: GameEvent): Step<unknown> | string | undefined {
    if (!isRoomEvent(event)) return undefined;
    if (event.type === 'start')
      return state === undefined ? game.setup(options, chance()) : 'the game starts twice';
    if (event.type === 'timeout') {
      return mayAct(event.seat)
        ? game.timeOut(state, event.seat, chance())
        : `it is not the turn of ${event.seat}`;
    }
    if (event.type !== 'takeback') return undefined;
    const isPossible =
      state !== undefined && event.plies >= 1 && event.plies <= (game.duel?.plies(state) ?? 0);
    return game.duel && isPossible
      ? { state: game.duel.takeBack(state, event.plies), events: [] }
      : 'there is no such move to take back';
  }

  for (const step of steps) {
    const events: GameEvent[] = [];
    const moves = [
      ...(step.action ? [() => act(step)] : []),
      ...step.events.map((event) => () => follow(event)),
    ];
    for (const move of moves) {
      const result = move();
      if (typeof result === 'string') {
        yield { step, state, events, draws, objection: result };
        return;
      }
      if (!result) continue;
      state = result.state;
      taken += 1;
      events.push(...result.events);
    }
    yield { step, state, events, draws };
  }
}
