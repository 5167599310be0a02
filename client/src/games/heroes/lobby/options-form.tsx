import { useState } from 'preact/hooks';
import { Form } from '../../../design/form.tsx';
import { BattleFields } from '../../../room/team/options/battle-fields.tsx';
import type { OptionsFormProps } from '../../game-entry.ts';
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
