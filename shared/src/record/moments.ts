import { type Game, type GameEvent, type GameRecord, REVEALED } from '../contract/game.ts';
import { isRoomEvent, type RoomEvent, type Versioned } from '../protocol/state.ts';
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

/** These leave the game, its seats and its result as they were. */
const MINOR_EVENTS: RoomEvent['type'][] = [
  'offer',
  'decline',
  'offer-withdrawn',
  'offer-lapsed',
  'delay',
  'resign',
  'turn-away',
  'request-lapsed',
];

const isMinor = (event: GameEvent) => isRoomEvent(event) && MINOR_EVENTS.includes(event.type);

/** Every moment of an ended game from its start, for a replay. */
export function momentsOf(game: Game, record: GameRecord): Moment[] {
  const timing = game.timing(record.options);
  let clocks =
    // A file may name a time control and give no times, and then nobody knows what the clocks showed.
    timing.kind === 'clock' && (!record.imported || record.steps.some(({ clock }) => clock !== undefined))
      ? Object.fromEntries(game.seats.map(({ id }) => [id, timing.initialMs || timing.incrementMs]))
      : {};
  const moments: Moment[] = [];
  for (const { step, state, objection } of replay(game, record)) {
    if (objection) throw new Error(`Version ${step.v} cannot be played again: ${objection}.`);
    if (state === undefined) continue;
    if (step.seat !== undefined && step.clock !== undefined) clocks = { ...clocks, [step.seat]: step.clock };
    for (const event of step.events.filter(isRoomEvent))
      if (event.type === 'takeback') clocks = event.clocks ?? clocks;
    if (!step.action && step.events.every(isMinor)) continue;
    const { v, at } = step;
    const events = step.events.map((event) => ({ ...event, v }));
    moments.push({ v, at, view: game.view(state, REVEALED), toAct: game.toAct(state), events, clocks });
  }
  return moments;
}
