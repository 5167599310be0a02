import './battle-fields.css';
import { BATTLE_RULES, DEFAULT_BATTLE_RULES, DEFAULT_TURN_SECONDS } from '@turnhall/shared/battle/rules';
import { useState } from 'preact/hooks';
import { Choices } from '../../../ui/choices.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import type { BattleOptions } from './battle-options.ts';

const t = wordsOf('team');

export const USUAL_BATTLE: BattleOptions = { rules: DEFAULT_BATTLE_RULES, turnSeconds: DEFAULT_TURN_SECONDS };

const TURN_SECONDS = [15, 30, 45, 60, 120];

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
  const [times] = useState(() => [...new Set([...TURN_SECONDS, options.turnSeconds, 0])]);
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
      <Choices
        legend={t('timer')}
        values={times}
        chosen={options.turnSeconds}
        onChoose={(turnSeconds) => onChange({ ...options, turnSeconds })}
      >
        {(seconds) => (seconds > 0 ? t('timer.seconds', { seconds }) : t('timer.none'))}
      </Choices>
    </>
  );
}
