import { mdiFileUploadOutline } from '@mdi/js';
import { useRef, useState } from 'preact/hooks';
import { Form } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { wordsOf } from '../../words/page-words.ts';
import { useFileDrop } from './use-file-drop.ts';

const t = wordsOf('importing');

const EXAMPLE = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6';

export function ImportForm({ isBusy, onFiles }: { isBusy: boolean; onFiles(files: Blob[]): void }) {
  const [text, setText] = useState('');
  const chooser = useRef<HTMLInputElement>(null);
  const isOver = useFileDrop(onFiles);
  return (
    <Form class="import-form panel" onSubmit={() => onFiles([new Blob([text])])}>
      <div class="import-drop" data-over={isOver || undefined}>
        <Icon path={mdiFileUploadOutline} />
        <strong>{t('drop')}</strong>
        <button type="button" class="button" disabled={isBusy} onClick={() => chooser.current?.click()}>
          {t('choose')}
        </button>
        <span class="hint">{t('limits')}</span>
        <input
          ref={chooser}
          type="file"
          hidden
          multiple
          onChange={({ currentTarget }) => {
            onFiles([...(currentTarget.files ?? [])]);
            // So that the same file, once mended, can be chosen again.
            currentTarget.value = '';
          }}
        />
      </div>
      <div class="import-paste">
        <label>
          <span class="label">{t('paste')}</span>
          <textarea
            class="field"
            required
            autocapitalize="off"
            spellcheck={false}
            placeholder={EXAMPLE}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary" disabled={isBusy}>
          {t('submit')}
        </button>
      </div>
    </Form>
  );
}
