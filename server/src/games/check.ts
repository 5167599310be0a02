import { createContext, runInContext } from 'node:vm';
import { seededChance, shuffle } from '@turnhall/shared/chance/chance';
import { type GameDefinition, versionsOf } from '@turnhall/shared/contract/define';
import { type Game, teamsOf } from '@turnhall/shared/contract/game';
import { messageOf } from '../system/errors.ts';
import { Breach, type FaultKind, type Move, Playthrough, type Setting } from './playthrough.ts';
import { ActionForger } from './wrong-actions.ts';

export interface CheckOptions {
  /** How many to play. Without it, 2,000, or fewer once they have had 200,000 steps between them. */
  games?: number;
  /** Of the first game. Each later one has the next. */
  seed?: number;
  /** The game's options, where not its defaults. */
  options?: object;
}

export interface GameFault extends Setting {
  kind: FaultKind;
  message: string;
  /** The fewest that were found to lead to it. */
  steps: Move[];
}

export interface CheckReport {
  games: number;
  steps: number;
  fault?: GameFault;
}

const USUAL = { games: 2000, steps: 200_000 };
/** A room ends a game that has twice as many versions. */
const LONGEST_GAME = 10_000;
/** Games are thorough until they have had this many steps, which the first of any run is. */
const THOROUGH_STEPS = 2000;
/** For one game. Only a function that hangs gets here. */
const TIMEOUT_MS = 20_000;
const SHRINKING_STEPS = 20_000;
const STEPS_SHOWN = 40;

/** With `minSeats`, any number of the seats and any of them, as a lobby may leave them. */
function settingOf(game: Game, seed: number, options: object): Setting {
  const { seats, minSeats = seats.length } = game;
  const chance = seededChance(~seed);
  const chosen = shuffle(chance, seats).slice(0, minSeats + (seed % (seats.length - minSeats + 1)));
  const isPlayable = teamsOf(chosen).length >= Math.min(2, minSeats, teamsOf(seats).length);
  return {
    seed,
    options,
    seats: seats.filter((seat) => !isPlayable || chosen.includes(seat)).map(({ id }) => id),
  };
}

class Checker {
  steps = 0;
  readonly #forger: ActionForger;
  readonly #watchdog = createContext();

  constructor(private readonly game: Game) {
    this.#forger = new ActionForger(game);
  }

  /** Plays a game by its seed, or else by `script`, for at most `most` steps. */
  play(
    setting: Setting,
    { isThorough = true, most = LONGEST_GAME, script = Array.of<Move>() },
  ): GameFault | undefined {
    const run = new Playthrough(this.game, setting, this.#forger, isThorough);
    const player = seededChance(setting.seed);
    this.#watchdog.run = () => {
      run.start();
      for (let seats = run.toAct(); seats.length > 0; seats = run.toAct()) {
        if (run.moves.length === LONGEST_GAME)
          throw new Breach('does-not-end', `the game has not ended after ${LONGEST_GAME} steps`);
        const move = script[run.moves.length] ?? run.choose(seats, player);
        if (run.moves.length > most || (script.length > 0 && !run.allows(move, seats))) return;
        run.make(move);
      }
    };
    try {
      runInContext('run()', this.#watchdog, { timeout: TIMEOUT_MS });
      return undefined;
    } catch (error) {
      const fault = (kind: FaultKind, message: string) => ({ ...setting, kind, message, steps: run.moves });
      if (error instanceof Breach) return fault(error.kind, error.message);
      return Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
        ? fault('does-not-end', `the game is still in ${run.calling} after ${TIMEOUT_MS / 1000} seconds`)
        : fault('throws', `${run.calling} throws: ${messageOf(error)}`);
    } finally {
      this.steps += run.moves.length;
    }
  }

  /** Looks for a shorter way to the same kind of fault: in other seeds, and then by leaving steps out. */
  shorten(found: GameFault): GameFault {
    if (found.kind === 'does-not-end' && !found.message.includes('stuck')) return found;
    // A quick game may have blamed a later function than the one at fault.
    let best = this.play(found, { script: found.steps, most: found.steps.length }) ?? found;
    const budget = this.steps + SHRINKING_STEPS;
    const attempt = (setting: Setting, script?: Move[]) => {
      const other = this.play(setting, { script, most: best.steps.length - 1 });
      if (other?.kind === best.kind && other.steps.length < best.steps.length) best = other;
    };
    for (
      let seed = found.seed + 1;
      seed <= found.seed + 300 && this.steps < budget - SHRINKING_STEPS / 2;
      seed++
    )
      attempt(settingOf(this.game, seed, found.options));
    for (const size of [8, 5, 4, 3, 2, 1])
      for (let from = best.steps.length - size; from >= 0 && this.steps < budget; from--)
        attempt(best, best.steps.toSpliced(from, size));
    return best;
  }
}

/** Plays seeded games at random, and stops at the first fault. Of a list of versions it plays the latest. */
export function checkGame(
  definition: GameDefinition | readonly GameDefinition[],
  { games, seed = 0, options = {} }: CheckOptions = {},
): CheckReport {
  const game = versionsOf(definition).reduce((_, each) => each);
  const parsed = game.options.safeParse(options);
  const [issue] = parsed.error?.issues ?? [];
  if (!parsed.success)
    throw new Error(
      `its options refuse ${JSON.stringify(options)} (${issue?.path.join('.')}: ${issue?.message})`,
    );
  const checker = new Checker(game);
  let played = 0;
  for (; played < (games ?? USUAL.games) && (games !== undefined || checker.steps < USUAL.steps); played++) {
    const { steps } = checker;
    const fault = checker.play(settingOf(game, seed + played, parsed.data), {
      isThorough: steps < THOROUGH_STEPS,
    });
    if (fault) return { games: played + 1, steps: checker.steps, fault: checker.shorten(fault) };
  }
  return { games: played, steps: checker.steps };
}

const KINDS: Record<FaultKind, string> = {
  'not-deterministic': 'is not deterministic',
  'changes-arguments': 'changes its arguments',
  'not-json': 'has data that is not JSON',
  'legal-and-apply': 'disagrees between legal and apply',
  'does-not-end': 'does not end',
  leaks: 'could leak a secret',
  throws: 'throws',
  malformed: 'breaks the contract',
};

export function describeFault({ kind, message, seed, seats, options, steps }: GameFault): string {
  const lines = steps.slice(0, STEPS_SHOWN).map((move, index) => {
    const text =
      'resigns' in move
        ? `${move.resigns} resigns`
        : `${move.seat} ${'action' in move ? JSON.stringify(move.action) : 'runs out of time'}`;
    return `  ${index + 1}. ${text}`;
  });
  return [
    `The game ${KINDS[kind]}: ${message}.`,
    `With seed ${seed}, the seats ${seats.join(', ')} and the options ${JSON.stringify(options)}, ${steps.length > 0 ? 'after these steps:' : 'before any step.'}`,
    ...lines,
    ...(steps.length > STEPS_SHOWN ? [`  and ${steps.length - STEPS_SHOWN} more`] : []),
  ].join('\n');
}
