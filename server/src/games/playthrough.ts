import { type Chance, noChance, pick, seededChance } from '@turnhall/shared/chance/chance';
import {
  type Action,
  DAY_MS,
  drawsWith,
  type Game,
  type GameEvent,
  isRefusal,
  REVEALED,
  type Refusal,
  SPECTATORS,
  type Step,
  teamsOf,
  USUAL_BOT,
} from '@turnhall/shared/contract/game';
import { skipTurn } from '@turnhall/shared/contract/sides';
import { LANGUAGES } from '@turnhall/shared/languages/language';
import { applyPatch, isEqual } from '@turnhall/shared/protocol/merge-patch';
import { isRoomEvent } from '@turnhall/shared/protocol/state';
import type { ActionForger } from './wrong-actions.ts';

// One game, played step by step with every promise of the contract checked on the way.

export type FaultKind =
  | 'not-deterministic'
  | 'changes-arguments'
  | 'not-json'
  | 'legal-and-apply'
  | 'does-not-end'
  | 'leaks'
  | 'throws'
  | 'malformed';

export type Move = { seat: string; action: Action } | { seat: string; timeOut: true } | { resigns: string };

export interface Setting {
  seed: number;
  options: object;
  seats: string[];
}

export class Breach extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}

const TRIED_AT_A_TURN = { thorough: 40, quick: 1 };
/** How many turns of a thorough game the bot is asked about. One that searches would take minutes over more. */
const TURNS_FOR_A_BOT = 12;
/** The second call of each pair sees a clock that is this far on, and a little more each time. */
const CLOCK_SHIFT_MS = 400 * DAY_MS;

const json = (value: unknown) => JSON.stringify(value) ?? '';
const brief = (value: unknown) => json(value).slice(0, 200);

function ensure(condition: unknown, kind: FaultKind, message: () => string): void {
  if (!condition) throw new Breach(kind, message());
}

/** Where a value holds what would not come back from JSON as it is. Parts that have passed before are skipped. */
function notJsonIn(value: unknown, passed: WeakSet<object>, within: object[] = []): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value !== 'object') return ` is ${value === undefined ? 'undefined' : `a ${typeof value}`}`;
  if (passed.has(value)) return undefined;
  if (within.includes(value)) return ' holds itself';
  const isList = Array.isArray(value);
  if (!isList && ![Object.prototype, null].includes(Object.getPrototypeOf(value)))
    return ` is a ${value.constructor?.name}`;
  within.push(value);
  for (const [key, each] of isList ? value.entries() : Object.entries(value)) {
    const fault = each === undefined && !isList ? undefined : notJsonIn(each, passed, within);
    if (fault) return (isList ? `[${key}]` : `.${key}`) + fault;
  }
  within.pop();
  passed.add(value);
  return undefined;
}

let shifts = 0;

/** Two calls in the same millisecond would not show that the rules read the time. */
function atAnotherTime<Result>(task: () => Result): Result {
  const real = Date;
  const later = real.now() + CLOCK_SHIFT_MS + 7919 * ++shifts;
  globalThis.Date = new Proxy(real, {
    construct: (target, given) => Reflect.construct(target, given.length > 0 ? given : [later]),
    get: (target, name) => (name === 'now' ? () => later : Reflect.get(target, name)),
  });
  try {
    return task();
  } finally {
    globalThis.Date = real;
  }
}

export class Playthrough {
  readonly moves: Move[] = [];
  /** The function that is running, for a message if it throws or hangs. */
  calling = 'setup';
  readonly #teams: string[];
  readonly #out: string[] = [];
  readonly #events: GameEvent[] = [];
  readonly #passed = new WeakSet<object>();
  #state: unknown;
  #saved = '';

  constructor(
    private readonly game: Game,
    private readonly setting: Setting,
    private readonly forger: ActionForger,
    /** Whether every turn tries many actions, and looks at every view and word. */
    private readonly isThorough: boolean,
  ) {
    this.#teams = teamsOf(game.seats.filter(({ id }) => setting.seats.includes(id)));
    forger.forget();
  }

  start(): void {
    const { game, setting } = this;
    const [options, seats] = structuredClone([setting.options, setting.seats] as const);
    const step = this.#twice('setup', (_, chance) => game.setup(options, chance, seats));
    ensure(
      isEqual([options, seats], [setting.options, setting.seats]),
      'changes-arguments',
      () => 'setup changes its options or its seats',
    );
    this.#take('setup', step);
  }

  /** The seats to act, none when the game is over. */
  toAct(): string[] {
    const { game, setting } = this;
    const [seats, outcome] = [this.#read('toAct', game.toAct), this.#read('outcome', game.outcome)];
    ensure(
      Array.isArray(seats) && seats.every((seat) => setting.seats.includes(seat)),
      'malformed',
      () => `toAct gives ${brief(seats)}, but the seats in play are ${brief(setting.seats)}`,
    );
    if (!outcome) {
      ensure(
        seats.length > 0,
        'does-not-end',
        () => 'the game is stuck: nobody is to act, and it has no outcome',
      );
      return seats;
    }
    const { ranking } = outcome;
    ensure(
      !ranking || (ranking.every(Array.isArray) && isEqual(ranking.flat().sort(), this.#teams.toSorted())),
      'malformed',
      () => `the ranking ${brief(ranking)} must be a list of lists, with each of ${brief(this.#teams)} once`,
    );
    const named = [outcome.winner ?? [], outcome.ranking?.flat() ?? []].flat();
    ensure(
      typeof outcome.reason === 'string' && named.every((team) => this.#teams.includes(team)),
      'malformed',
      () =>
        `outcome gives ${brief(outcome)}, but it needs a reason, and may name only the teams ${brief(this.#teams)}`,
    );
    this.#look([]);
    return [];
  }

  /** A move as a random player would make it, with now and then a timeout or a resignation. */
  choose(seats: string[], player: Chance): Move {
    const { game, setting } = this;
    const gone = [...this.#out, ...(game.eliminated?.(this.#state) ?? [])];
    const staying = this.#teams.filter((team) => !gone.includes(team));
    if (staying.length > 2 && player.below(300) === 0) return { resigns: pick(player, staying) };
    const seat = pick(player, seats);
    const legal = this.#legal(seat);
    const hasTimer = game.timing(setting.options).kind !== 'none';
    // A loss on time would cut most games short.
    const timesOut = hasTimer && player.below(setting.seed % 4 === 0 ? 10 : 1000) === 0;
    return timesOut || this.#isOut(seat) ? { seat, timeOut: true } : { seat, action: pick(player, legal) };
  }

  /** Whether a move from another line of play can be made here. */
  allows(move: Move, seats: string[]): boolean {
    if ('resigns' in move) return !this.#out.includes(move.resigns);
    return (
      seats.includes(move.seat) &&
      ('timeOut' in move || this.#legal(move.seat).some((each) => isEqual(each, move.action)))
    );
  }

  make(move: Move): void {
    const { game } = this;
    if ('action' in move) this.#probe(move.seat);
    if ('action' in move && this.isThorough && this.moves.length < TURNS_FOR_A_BOT) this.#askBot(move.seat);
    this.moves.push(move);
    if ('resigns' in move) {
      this.#out.push(move.resigns);
      if (game.resign)
        this.#take(
          'resign',
          this.#twice('resign', (state, chance) => game.resign?.(state, move.resigns, chance)),
        );
    } else if ('timeOut' in move) {
      const timeOut = this.#isOut(move.seat)
        ? (...given: Parameters<Game['timeOut']>) => skipTurn(game, ...given)
        : game.timeOut.bind(game);
      this.#take(
        'timeOut',
        this.#twice('timeOut', (state, chance) => timeOut(state, move.seat, chance)),
      );
    } else {
      const action = this.#parse(move.action);
      const step = this.#twice('apply', (state, chance) => game.apply(state, move.seat, action, chance));
      ensure(
        json(action) === json(this.#parse(move.action)),
        'changes-arguments',
        () => 'apply changes its action',
      );
      this.#ensureAccepted(step, move.seat, move.action);
      this.forger.learn(move.action);
      this.#take('apply', step);
    }
  }

  #askBot(seat: string): void {
    const { game, setting } = this;
    const team = game.seats.find(({ id }) => id === seat)?.team ?? SPECTATORS;
    const events = game.bot?.remembers ? this.#events.filter(({ only = team }) => only === team) : [];
    const view = game.view(JSON.parse(this.#saved), team);
    this.calling = 'the bot';
    const action = game.bot?.choose(
      { level: USUAL_BOT, seat, options: setting.options, view, events },
      seededChance(setting.seed),
    );
    const parsed = action && game.action.safeParse(action).data;
    ensure(
      !game.bot || (parsed && !isRefusal(game.apply(this.#state, seat, parsed, this.#chance()))),
      'malformed',
      () => `the bot chooses ${brief(action)} for ${seat}, which is not legal`,
    );
  }

  #isOut(seat: string): boolean {
    return this.game.seats.some(({ id, team }) => id === seat && this.#out.includes(team));
  }

  #chance(): Chance {
    return drawsWith(this.game, this.setting.options)
      ? seededChance(Math.imul(this.setting.seed + 1, 7919) + 104_729 * this.moves.length)
      : noChance;
  }

  #ensureUnchanged(name: string): void {
    ensure(
      json(this.#state) === this.#saved,
      'changes-arguments',
      () => `${name} changes the state that it is given`,
    );
  }

  /** Calls a function that only looks at the state. A quick game notices a change at its next move, and then blames that. */
  #read<Result>(name: string, read: (state: unknown) => Result): Result {
    this.calling = name;
    const result = read.call(this.game, this.#state);
    if (!this.isThorough) return result;
    this.#ensureUnchanged(name);
    const again = atAnotherTime(() => read.call(this.game, JSON.parse(this.#saved)));
    ensure(
      isEqual(result, again),
      'not-deterministic',
      () => `${name} gives ${brief(result)} and then ${brief(again)} for the same state`,
    );
    return result;
  }

  /** The second call gets the state as a room would after a restart. */
  #twice<Result>(name: string, step: (state: unknown, chance: Chance) => Result): Result {
    this.calling = name;
    const result = step(this.#state, this.#chance());
    this.#ensureUnchanged(name);
    this.#ensureJson(`what ${name} returns`, result);
    const again = atAnotherTime(() => step(this.#saved && JSON.parse(this.#saved), this.#chance()));
    ensure(
      isEqual(result, again),
      'not-deterministic',
      () =>
        `${name} gives two results for the same state and draws; only its chance argument may be random, and it may not read the time`,
    );
    return result;
  }

  #ensureJson(what: string, value: unknown): void {
    const fault = notJsonIn(value, this.#passed);
    ensure(
      !fault,
      'not-json',
      () => `${what} is not JSON: ${fault?.replace(/^\./, '').replace(/^ /, 'it ')}`,
    );
  }

  #take(name: string, step: Step<unknown> | Refusal | undefined): void {
    if (!step || !('state' in step) || !Array.isArray(step.events))
      throw new Breach('malformed', `${name} must return {state, events}`);
    for (const event of step.events) {
      const { type, only } = event;
      ensure(
        typeof type === 'string' && !isRoomEvent(event),
        'malformed',
        () => `${name} gives the event ${brief(event)}, whose type is missing or is one of the room's own`,
      );
      ensure(
        only === undefined || this.#teams.includes(only),
        'malformed',
        () => `an event is only for ${brief(only)}, which is no team in play`,
      );
      ensure(
        only === undefined || this.game.hasSecrets,
        'leaks',
        () => 'an event has "only", but hasSecrets is false',
      );
    }
    [this.#state, this.#saved] = [step.state, json(step.state)];
    if (!this.isThorough) return;
    this.#events.push(...step.events);
    this.#look(step.events);
  }

  #look(events: Step<unknown>['events']): void {
    const { game } = this;
    const audiences = [SPECTATORS, ...this.#teams, REVEALED];
    const views = audiences.map((audience) => this.#read('view', (state) => game.view(state, audience)));
    const [open = {}] = views;
    for (const view of views) {
      ensure(
        typeof view === 'object' && view !== null && !Array.isArray(view),
        'malformed',
        () => 'view must return an object',
      );
      this.#ensureJson('a view', view);
    }
    const isAlike = views.slice(0, -1).every((view) => isEqual(view, open));
    ensure(
      game.hasSecrets || isAlike,
      'leaks',
      () => 'audiences have different views, but hasSecrets is false',
    );
    this.calling = 'text';
    for (const text of LANGUAGES.map((language) => game.text(language))) {
      // A patch takes a field away where it has become null.
      for (const view of views)
        text.picture(applyPatch({}, JSON.parse(json(view))), { colour: false, nameOf: String });
      for (const event of events) text.event(event, open, String);
    }
  }

  #legal(seat: string): Action[] {
    const legal = this.#read('legal', (state) => this.game.legal(state, seat));
    ensure(
      Array.isArray(legal) && legal.length > 0,
      'legal-and-apply',
      () => `${seat} is to act, but legal lists nothing`,
    );
    return legal;
  }

  #parse(action: Action): Action {
    this.#ensureJson('a legal action', action);
    const { data } = this.game.action.safeParse(structuredClone(action));
    if (!data)
      throw new Breach('legal-and-apply', `legal lists ${brief(action)}, which the action schema refuses`);
    return data;
  }

  #ensureAccepted(step: unknown, seat: string, action: Action): void {
    ensure(
      !isRefusal(step),
      'legal-and-apply',
      () => `legal lists ${brief(action)} for ${seat}, but apply refuses it`,
    );
  }

  /** Tries listed actions, and made-up ones. One that is not listed may pass only as another way to write one that is. */
  #probe(seat: string): void {
    const { game, forger } = this;
    const legal = this.#legal(seat);
    const tries = TRIED_AT_A_TURN[this.isThorough ? 'thorough' : 'quick'];
    const chance = seededChance(this.setting.seed + this.moves.length);
    const apply = (action: Action) => game.apply(this.#state, seat, action, this.#chance());
    const ensureUnchanged = (action: Action) => {
      if (this.isThorough) this.#ensureUnchanged(`apply, with ${brief(action)} from ${seat},`);
    };
    this.calling = 'apply';
    for (const action of this.isThorough ? legal.slice(0, tries) : []) {
      this.#ensureAccepted(apply(this.#parse(action)), seat, action);
      ensureUnchanged(action);
    }
    for (let tried = 0; tried < tries; tried++) {
      const forged = forger.forge(chance);
      const step = forged && !legal.some((each) => isEqual(each, forged)) && apply(forged);
      if (!forged || !step) continue;
      ensureUnchanged(forged);
      if (isRefusal(step)) continue;
      // Rules that are not deterministic would fail the next test too, and under the wrong name.
      this.#twice('apply', (state, draws) => game.apply(state, seat, forged, draws));
      const isListed = legal.some((each) => isEqual(apply(this.#parse(each)), step));
      ensure(
        isListed,
        'legal-and-apply',
        () => `apply accepts ${brief(forged)} from ${seat}, but legal does not list it`,
      );
    }
  }
}
