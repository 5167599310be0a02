import { type Chance, noChance } from '../chance/chance.ts';
import { chanceAt, makeKey } from '../chance/fairness.ts';
import {
  type Game,
  type GameEvent,
  type GameRecord,
  isRefusal,
  type RecordStep,
  type Step,
  teamsOf,
} from '../contract/game.ts';
import { seatsInPlay, skipTurn } from '../contract/sides.ts';
import { isRoomEvent } from '../protocol/state.ts';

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

/** Plays a game's record through its rules, with the draws that its seed gives. */
export function* replay(
  game: Game,
  {
    options,
    fairness,
    steps,
    imported,
    seats,
  }: Pick<GameRecord, 'options' | 'fairness' | 'steps' | 'imported' | 'seats'>,
): Generator<Replayed> {
  const inPlay = seatsInPlay(game, seats);
  let sidesLeft = teamsOf(Object.values(seats)).length;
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
    const result = game.apply(state, seat, game.asStored?.(checked.data) ?? checked.data, chance());
    return isRefusal(result) ? `its action is refused as ${result.reason}` : result;
  }

  function follow(event: GameEvent): Step<unknown> | string | undefined {
    if (!isRoomEvent(event)) return undefined;
    if (event.type === 'start')
      return state === undefined ? game.setup(options, chance(), inPlay) : 'the game starts twice';
    if (event.type === 'timeout' || event.type === 'seat-skipped') {
      if (!mayAct(event.seat)) return `it is not the turn of ${event.seat}`;
      return event.type === 'timeout'
        ? game.timeOut(state, event.seat, chance())
        : skipTurn(game, state, event.seat, chance());
    }
    if (event.type === 'side-out')
      return --sidesLeft > 1 ? game.resign?.(state, event.team, chance()) : undefined;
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
