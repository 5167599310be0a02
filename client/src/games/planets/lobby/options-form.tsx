import type { PlanetsOptions } from '@turnhall/shared/games/planets/war';
import { useState } from 'preact/hooks';
import type { OptionsFormProps } from '../../../room/game-entry.ts';
import { BattleFields, USUAL_BATTLE } from '../../../room/team/options/battle-fields.tsx';
import { Form } from '../../../ui/form.tsx';
import { wordsOf } from '../../../words/page-words.ts';

/** A room's options, which the server has checked, or the usual ones. */
export function optionsFrom(options?: object): PlanetsOptions {
  return { ...USUAL_BATTLE, visitors: true, ...options };
}

const t = wordsOf('planetsLobby');

export function OptionsForm({ initial, onSubmit, children }: OptionsFormProps) {
  const [options, setOptions] = useState(optionsFrom(initial));
  return (
    <Form class="stack" onSubmit={() => onSubmit({ options })}>
      <BattleFields options={options} onChange={(changed) => setOptions(changed)} />
      <label class="check">
        <input
          type="checkbox"
          checked={options.visitors}
          onChange={(event) => setOptions({ ...options, visitors: event.currentTarget.checked })}
        />
        <span>
          {t('visitors')}
          <span class="hint">{t('visitors-hint')}</span>
        </span>
      </label>
      {children}
    </Form>
  );
}
