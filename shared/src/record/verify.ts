import { commitTo, GENERATOR } from '../chance/fairness.ts';
import {
  drawsWith,
  findGame,
  type Game,
  type GameEvent,
  type GameRecord,
  type Outcome,
  RECORD_FORMAT,
  REVEALED,
  teamsOf,
} from '../contract/game.ts';
import { rankWithout } from '../contract/sides.ts';
import { isEqual } from '../protocol/merge-patch.ts';
import { isRoomEvent } from '../protocol/state.ts';
import { recordSchema } from './record-schema.ts';
import { type Replayed, replay } from './replay.ts';

/** What whoever is checking saw for themselves before the game. */
export interface Witness {
  commitment?: string;
  /** The ids of the commands by which they sat. */
  ids?: string[];
}

type VerifyFault =
  'not-a-record' | 'newer-record' | 'not-ended' | 'seed' | 'commitment' | 'own-id' | 'step' | 'outcome';

export type Verdict =
  | { ok: true; record: GameRecord; steps: number; draws: number }
  /** `detail` is English, for programmers. `step` counts from 1. */
  | { ok: false; fault: VerifyFault; detail: string; step?: number; v?: number };

type Failed = Extract<Verdict, { ok: false }>;

const failed = (fault: VerifyFault, detail: string): Failed => ({ ok: false, fault, detail });
const show = (value: unknown) => JSON.stringify(value)?.slice(0, 300) ?? 'nothing';

function checkDice({ fairness, options }: GameRecord, game: Game, witness: Witness): Failed | undefined {
  if (!drawsWith(game, options)) return undefined;
  if (!fairness?.seed) return failed('seed', 'the record shows no seed');
  if (fairness.generator !== GENERATOR)
    return failed('newer-record', `its draws come from ${fairness.generator}`);
  if (commitTo(fairness.seed) !== fairness.commitment)
    return failed('seed', `its hash is ${commitTo(fairness.seed)}`);
  if (witness.commitment !== undefined && witness.commitment !== fairness.commitment) {
    return failed('commitment', `the record has ${fairness.commitment}`);
  }
  const missing = witness.ids?.find((id) => !fairness.ids?.includes(id));
  return missing === undefined ? undefined : failed('own-id', `${missing} is not among the ids`);
}

/** Whether a room could have ended so when its rules had not. */
function isRoomsEnding(
  { winner, reason }: Outcome,
  game: Game,
  options: object,
  teams: string[],
  last: GameEvent[],
  hadTimeouts: boolean,
): boolean {
  const resignation = last.filter(isRoomEvent).find((event) => event.type === 'resign');
  switch (reason) {
    case 'resignation':
      return resignation?.type === 'resign' && winner === teams.find((team) => team !== resignation.team);
    case 'abandoned':
      return winner === undefined || ((game.duel !== undefined || hadTimeouts) && teams.includes(winner));
    case 'agreement':
    case 'abandoned-draw':
      return game.duel !== undefined && winner === undefined;
    case 'adjudicated':
      return (
        last.some(({ type }) => type === 'adjudicated') && (winner === undefined || teams.includes(winner))
      );
    case 'out-of-time':
      return game.timing(options).kind === 'clock' && teams.includes(winner ?? '');
    case 'forfeit':
      return winner === undefined || teams.includes(winner);
    default:
      return (reason === 'aborted' || reason === 'too-long') && winner === undefined;
  }
}

function checkEnding(record: GameRecord, game: Game, state: unknown): Failed | undefined {
  const { outcome, imported, steps, view } = record;
  // Offers of a rematch may follow the end.
  const last =
    steps.findLast((step) => step.action || !step.events.every((event) => 'what' in event))?.events ?? [];
  const roomEvents = steps.flatMap(({ events }) => events).filter(isRoomEvent);
  const ends = roomEvents.filter(({ type }) => type === 'end');
  if (!outcome || !isEqual(ends, [{ type: 'end', ...outcome }]) || last.at(-1)?.type !== 'end') {
    return failed('outcome', `it is given as ${show(outcome)}, but the steps end with ${show(ends)}`);
  }
  const teams = teamsOf(Object.values(record.seats));
  const out = roomEvents.flatMap((event) => (event.type === 'side-out' ? event.team : []));
  // A ranking that the rules did not give follows from who has left.
  const ending =
    (state === undefined ? undefined : game.outcome(state)) ??
    (outcome.ranking && out.length > 0 ? { reason: outcome.reason } : undefined);
  const byRules = ending && rankWithout(ending, teams, out);
  const hadTimeouts = roomEvents.some(({ type }) => type === 'timeout');
  if (
    !imported &&
    (byRules
      ? !isEqual(byRules, outcome)
      : outcome.ranking || !isRoomsEnding(outcome, game, record.options, teams, last, hadTimeouts))
  ) {
    return failed('outcome', `it is given as ${show(outcome)}, but the rules give ${show(byRules)}`);
  }
  const final = state === undefined ? undefined : game.view(state, REVEALED);
  return isEqual(final, view) ? undefined : failed('outcome', 'the final view is not where the steps lead');
}

/** How a step that was played again differs from its record, if it does. */
export function faultIn({ step, events, objection }: Replayed): string | undefined {
  const recorded = step.events.filter((event) => !isRoomEvent(event));
  const differs = [...recorded, undefined].findIndex((event, index) => !isEqual(event, events[index]));
  return (
    objection ??
    (differs < 0
      ? undefined
      : `the record has ${show(recorded[differs])}, but the rules give ${show(events[differs])}`)
  );
}

function checkSteps(record: GameRecord, game: Game): Verdict {
  let state: unknown;
  let steps = 0;
  let draws = 0;
  for (const replayed of replay(game, record)) {
    steps += 1;
    const detail = faultIn(replayed);
    if (detail) return { ...failed('step', detail), step: steps, v: replayed.step.v };
    ({ state, draws } = replayed);
  }
  return checkEnding(record, game, state) ?? { ok: true, record, steps, draws };
}

/** Checks the seed against its commitment, plays the record again, and confirms every draw and the outcome. */
export function verifyRecord(data: unknown, games: readonly Game[], witness: Witness = {}): Verdict {
  if (typeof data !== 'object' || data === null || !('format' in data) || data.format !== RECORD_FORMAT) {
    return failed('not-a-record', `its "format" is not "${RECORD_FORMAT}"`);
  }
  if ('formatVersion' in data && Number(data.formatVersion) > 1)
    return failed('newer-record', `its format is version ${data.formatVersion}`);
  const parsed = recordSchema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return failed('not-a-record', `${issue?.path.join('.')}: ${issue?.message}`);
  }
  const record = parsed.data;
  const game = findGame(games, record.game, record.rulesVersion);
  if (!game) return failed('newer-record', `it needs version ${record.rulesVersion} of ${record.game}`);
  if (record.status !== 'ended') return failed('not-ended', `its status is ${record.status}`);
  if (record.imported && drawsWith(game, record.options))
    return failed('not-a-record', 'a game with chance cannot be imported');
  // An imported game may start from a position that no room could.
  const options = record.imported ? record.options : game.options.safeParse(record.options).data;
  if (!isEqual(options, record.options)) return failed('not-a-record', `${record.game} has no such options`);
  try {
    return checkDice(record, game, witness) ?? checkSteps(record, game);
  } catch (error) {
    return failed(
      'not-a-record',
      `the rules cannot follow it (${error instanceof Error ? error.message : error})`,
    );
  }
}
