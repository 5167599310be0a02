import { useState } from 'preact/hooks';
import type { OptionsFormProps } from '../../../room/game-entry.ts';
import { BattleFields } from '../../../room/team/options/battle-fields.tsx';
import { Form } from '../../../ui/form.tsx';
import { optionsFrom } from './options.ts';

export function OptionsForm({ initial, onSubmit, children }: OptionsFormProps) {
  const [options, setOptions] = useState(optionsFrom(initial));
  return (
    <Form class="stack" onSubmit={() => onSubmit({ options })}>
      <BattleFields options={options} onChange={(changed) => setOptions(changed)} />
      {children}
    </Form>
  );
}
