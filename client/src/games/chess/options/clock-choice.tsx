import { MOST_TURN_DAYS } from '@turnhall/shared/contract/game';
import type { ChessOptions } from '@turnhall/shared/games/chess/state';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import { useState } from 'preact/hooks';
import { DaysChoice, USUAL_DAYS } from '../../../room/time/days-choice.tsx';
import { Choices } from '../../../ui/choices.tsx';
import { t } from '../words.ts';

export type ChessTime = Pick<ChessOptions, 'clock' | 'turnDays'>;

const clockOf = (minutes: number, seconds: number) => ({
  initialSeconds: Math.round(minutes * 60),
  incrementSeconds: seconds,
});

export const USUAL_CLOCK = clockOf(10, 5);

const CUSTOM = { pace: 'custom', clock: clockOf(20, 10) } as const;
const BY_DAYS = { pace: 'days', clock: undefined } as const;

const PRESETS = [
  { pace: 'bullet', clock: clockOf(1, 0) },
  { pace: 'blitz', clock: clockOf(3, 2) },
  { pace: 'blitz', clock: clockOf(5, 0) },
  { pace: 'rapid', clock: clockOf(10, 0) },
  { pace: 'rapid', clock: USUAL_CLOCK },
  { pace: 'rapid', clock: clockOf(15, 10) },
  { pace: 'classical', clock: clockOf(30, 0) },
  { pace: 'none', clock: undefined },
  CUSTOM,
  BY_DAYS,
] as const;

const SIGNS: Record<string, string> = { none: '∞', custom: '…', days: `1–${MOST_TURN_DAYS}` };

interface AmountProps {
  label: string;
  initial: number;
  step: number;
  onChange(amount: number): void;
}

/** The most minutes, and the most seconds of increment, that the rules allow. */
const MOST = 180;

function Amount({ label, initial, step, onChange }: AmountProps) {
  const [text, setText] = useState(String(initial));
  return (
    <label>
      <span class="label">{label}</span>
      <input
        class="field"
        type="number"
        required
        min={0}
        max={MOST}
        step={step}
        value={text}
        onInput={({ currentTarget: { value } }) => {
          setText(value);
          onChange(Number(value));
        }}
      />
    </label>
  );
}

export function ClockChoice({ clock, turnDays, onChange }: ChessTime & { onChange(time: ChessTime): void }) {
  // A clock that was typed in is no preset's own object.
  const chosen = turnDays ? BY_DAYS : (PRESETS.find((preset) => isEqual(preset.clock, clock)) ?? CUSTOM);
  return (
    <>
      <Choices
        legend={t('form.clock')}
        values={PRESETS}
        chosen={chosen}
        onChoose={(preset) =>
          onChange(preset === BY_DAYS ? { turnDays: USUAL_DAYS } : { clock: preset.clock })
        }
      >
        {({ pace, clock }) => (
          <>
            {SIGNS[pace] ?? (clock && `${clock.initialSeconds / 60}+${clock.incrementSeconds}`)}
            <small>{t(`form.pace.${pace}`)}</small>
          </>
        )}
      </Choices>
      {turnDays && <DaysChoice days={turnDays} onChange={(days) => onChange({ turnDays: days })} />}
      {clock && chosen.pace === 'custom' && (
        <div class="custom-clock">
          <Amount
            label={t('form.minutes')}
            initial={clock.initialSeconds / 60}
            step={0.25}
            onChange={(minutes) => onChange({ clock: clockOf(minutes, clock.incrementSeconds) })}
          />
          <Amount
            label={t('form.increment')}
            initial={clock.incrementSeconds}
            step={1}
            onChange={(seconds) => onChange({ clock: clockOf(clock.initialSeconds / 60, seconds) })}
          />
        </div>
      )}
    </>
  );
}
