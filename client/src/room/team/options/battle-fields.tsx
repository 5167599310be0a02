import './battle-fields.css';
import {
  BATTLE_RULES,
  type BattleOptions,
  DEFAULT_BATTLE_RULES,
  DEFAULT_TURN_SECONDS,
} from '@turnhall/shared/battle/rules';
import { useState } from 'preact/hooks';
import { Choices } from '../../../ui/choices.tsx';
import { t as page, wordsOf } from '../../../words/page-words.ts';
import { DaysChoice, USUAL_DAYS } from '../../time/days-choice.tsx';

const t = wordsOf('team');

export const USUAL_BATTLE: BattleOptions = { rules: DEFAULT_BATTLE_RULES, turnSeconds: DEFAULT_TURN_SECONDS };

const TURN_SECONDS = [15, 30, 45, 60, 120];

type Time = number | 'days';

function labelOf(time: Time): string {
  if (time === 'days') return page('slow.choice');
  return time > 0 ? t('timer.seconds', { seconds: time }) : t('timer.none');
}

interface BattleFieldsProps<Options> {
  options: Options;
  onChange(options: Options): void;
}

/** The rules and the timer. A game's other options pass through untouched. */
export function BattleFields<Options extends BattleOptions>({
  options,
  onChange,
}: BattleFieldsProps<Options>) {
  // A room made by a program may have a time that is not among the usual ones.
  const [times] = useState((): Time[] => [...new Set([...TURN_SECONDS, options.turnSeconds, 0]), 'days']);
  return (
    <>
      <div class="rules-field">
        <Choices
          legend={t('rules')}
          values={BATTLE_RULES}
          chosen={options.rules}
          onChoose={(rules) => onChange({ ...options, rules })}
        >
          {(rules) => (
            <>
              {t(`rules.${rules}`)}
              <small>{t(`rules.${rules}-hint`)}</small>
            </>
          )}
        </Choices>
      </div>
      <Choices<Time>
        legend={t('timer')}
        values={times}
        chosen={options.turnDays ? 'days' : options.turnSeconds}
        onChoose={(time) =>
          onChange({
            ...options,
            turnSeconds: time === 'days' ? 0 : time,
            turnDays: time === 'days' ? USUAL_DAYS : undefined,
          })
        }
      >
        {labelOf}
      </Choices>
      {options.turnDays && (
        <DaysChoice days={options.turnDays} onChange={(turnDays) => onChange({ ...options, turnDays })} />
      )}
    </>
  );
}
