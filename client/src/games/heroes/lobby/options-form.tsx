import type { HeroesOptions } from '@turnhall/shared/games/heroes/fight';
import { useState } from 'preact/hooks';
import type { OptionsFormProps } from '../../../room/game-entry.ts';
import { BattleFields, USUAL_BATTLE } from '../../../room/team/options/battle-fields.tsx';
import { Form } from '../../../ui/form.tsx';

/** A room's options, which the server has checked, or the usual ones. */
export function optionsFrom(options?: object): HeroesOptions {
  return { ...USUAL_BATTLE, ...options };
}

export function OptionsForm({ initial, onSubmit, children }: OptionsFormProps) {
  const [options, setOptions] = useState(optionsFrom(initial));
  return (
    <Form class="stack" onSubmit={() => onSubmit({ options })}>
      <BattleFields options={options} onChange={(changed) => setOptions(changed)} />
      {children}
    </Form>
  );
}
