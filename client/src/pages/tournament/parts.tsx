import { DAY_MS, type Game } from '@turnhall/shared/contract/game';
import { MOST_ROUNDS, type Result, type TournamentPlan } from '@turnhall/shared/protocol/tournament';
import { cycleLength } from '@turnhall/shared/tournaments/round-robin';
import { roundsFor, unlessStartable } from '@turnhall/shared/tournaments/schedule';
import { useId, useState } from 'preact/hooks';
import { language } from '../../words/language.ts';
import { t as page, roomWords } from '../../words/page-words.ts';
import { Fault, tournamentWords } from '../club/parts.tsx';

// What several parts of a tournament's pages show.

export const t = tournamentWords;

const ROWS_AT_FIRST = 30;
const MINUTE_MS = 60_000;
const UNITS = [
  ['week', 7 * DAY_MS],
  ['day', DAY_MS],
  ['hour', 60 * MINUTE_MS],
  ['minute', MINUTE_MS],
] as const;

export function pointsText(points: number): string {
  const [whole, quarter] = [Math.floor(points), '¼½¾'.charAt(4 * (points % 1) - 1)];
  return `${whole === 0 && quarter ? '' : whole}${quarter}`;
}

export const resultText = (result: Result) => (result === 'draw' ? '½–½' : result.replace('-', '–'));

/** In the largest unit of which it has one, to the nearest half. */
export function durationText(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms >= each) ?? ['second', 1000];
  return (Math.round((2 * ms) / size) / 2).toLocaleString(language(), {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
}

/** How many of a long list's rows to show, and the button that shows more. */
export function useRows(total: number) {
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  const more = total > shown && (
    <button type="button" class="button small not-printed" onClick={() => setShown(4 * shown)}>
      {page('hall.more')}
    </button>
  );
  return { shown, more };
}

interface SelectProps<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  onChoose(value: Value): void;
  children(value: Value): string;
}

export function Select<Value>({ label, values, chosen, onChoose, children }: SelectProps<Value>) {
  const id = useId();
  return (
    <div>
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="member-choice field"
        value={values.indexOf(chosen)}
        onChange={({ currentTarget }) =>
          values.slice(currentTarget.selectedIndex).slice(0, 1).forEach(onChoose)
        }
      >
        {values.map((value, index) => (
          <option key={index} value={index}>
            {children(value)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface RoundsFieldProps {
  people: number;
  rounds?: number;
  /** Leaving the number to the start is no longer a choice. */
  isFixed?: boolean;
  onChoose(rounds: number | undefined): void;
}

export function RoundsField({ people, rounds, isFixed, onChoose }: RoundsFieldProps) {
  const most = Math.max(rounds ?? 1, Math.min(MOST_ROUNDS, cycleLength(people)));
  const numbers = Array.from({ length: most }, (_, index) => index + 1);
  const usual = t('rounds.usual', { number: roundsFor({ format: 'swiss' }, people) ?? 0 });
  return (
    <Select
      label={t('rounds')}
      values={isFixed ? numbers : [undefined, ...numbers]}
      chosen={rounds}
      onChoose={onChoose}
    >
      {(count) => (count === undefined ? usual : t('rounds.count', { count }))}
    </Select>
  );
}

/** A round lasts as long as its slowest game: nearly all of both clocks, or a long game at a third of each turn's time. */
function roundMsOf(rules: Game, options: object): number | undefined {
  const timing = rules.timing(options);
  const turns = rules.duel ? 80 : 9 * rules.seats.length;
  if (timing.kind === 'none') return undefined;
  if (timing.kind === 'clock') return 0.9 * (2 * timing.initialMs + turns * timing.incrementMs);
  return (turns / 3) * (timing.kind === 'turn' ? timing.turnMs : timing.days * DAY_MS);
}

type Shape = Pick<TournamentPlan, 'format' | 'options' | 'rounds' | 'twice' | 'minutes' | 'breakSeconds'>;

/** How long it will take with so many people, or why it cannot be played. */
export function Estimate({ plan, people, rules }: { plan: Shape; people: number; rules?: Game }) {
  const refusal = unlessStartable(plan, people);
  if (refusal)
    return people < 2 ? (
      <p class="hint">{roomWords.error(refusal.error)}</p>
    ) : (
      <Fault text={roomWords.error(refusal.error)} />
    );
  if (!rules) return null;
  const [rounds, roundMs] = [roundsFor(plan, people), roundMsOf(rules, plan.options)];
  const pauseMs = MINUTE_MS + 1000 * (plan.breakSeconds ?? 60);
  const ms =
    roundMs && (rounds ? rounds * (roundMs + pauseMs) : (plan.minutes ?? 0) * MINUTE_MS + roundMs / 2);
  const time = ms && durationText(Math.ceil(ms / (5 * MINUTE_MS)) * 5 * MINUTE_MS);
  return (
    <p class="notice" role="status">
      {rounds && `${t('rounds.count', { count: rounds })}. `}
      {time ? t('estimate', { time }) : t('estimate.untimed')}
    </p>
  );
}
