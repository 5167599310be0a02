import { mdiKeyboardReturn } from '@mdi/js';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Form } from '../../../ui/form.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { Play } from '../play/use-play.ts';
import { t } from '../words.ts';

export function MoveField({ submit, canMove }: Pick<Play, 'submit' | 'canMove'>) {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string>();

  useLayoutEffect(() => setRefusal(undefined), [canMove]);

  function send() {
    if (!text.trim()) return;
    const why = submit(text);
    setRefusal(why);
    if (why === undefined) setText('');
  }

  return (
    <Form class="move-field" onSubmit={send}>
      <div class="row">
        <input
          class="field"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-label={t('moves.type')}
          aria-invalid={refusal !== undefined}
          placeholder={t('moves.type-example')}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setRefusal(undefined);
          }}
        />
        <button type="submit" class="icon-button" aria-label={t('moves.play')}>
          <Icon path={mdiKeyboardReturn} />
        </button>
      </div>
      <p class="fault" role="alert">
        {refusal}
      </p>
    </Form>
  );
}
