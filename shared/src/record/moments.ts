import { type Game, type GameRecord, REVEALED } from '../contract/game.ts';
import type { Versioned } from '../protocol/state.ts';
import { replay } from './replay.ts';

/** A game as it stood after one version, with nothing hidden. */
export interface Moment {
  v: number;
  at: number;
  view: object;
  toAct: string[];
  /** What happened in this version, every team's secrets included. */
  events: Versioned[];
  /** Each seat's time, as far as the record tells it. */
  clocks: Record<string, number>;
}

/** Every moment of an ended game from its start, for a replay. */
export function momentsOf(game: Game, record: GameRecord): Moment[] {
  const timing = game.timing(record.options);
  let clocks =
    timing.kind === 'clock' ? Object.fromEntries(game.seats.map(({ id }) => [id, timing.initialMs])) : {};
  const moments: Moment[] = [];
  for (const { step, state, objection } of replay(game, record)) {
    if (objection) throw new Error(`Version ${step.v} cannot be played again: ${objection}.`);
    if (state === undefined) continue;
    if (step.seat !== undefined && step.clock !== undefined) clocks = { ...clocks, [step.seat]: step.clock };
    const { v, at } = step;
    const events = step.events.map((event) => ({ ...event, v }));
    moments.push({ v, at, view: game.view(state, REVEALED), toAct: game.toAct(state), events, clocks });
  }
  return moments;
}
