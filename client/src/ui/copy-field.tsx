import { mdiCheck, mdiContentCopy } from '@mdi/js';
import { useRef, useState } from 'preact/hooks';
import { copyField } from '../browser/clipboard.ts';
import { t } from '../words/page-words.ts';
import { Icon } from './icon.tsx';

interface CopyFieldProps {
  label: string;
  text: string;
  /** What is said once it is copied. */
  copied: string;
  /** What is said until then. */
  hint?: string;
}

export function CopyField({ label, text, copied, hint }: CopyFieldProps) {
  const [isCopied, setCopied] = useState<boolean>();
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    if (field.current) setCopied(await copyField(field.current));
  }

  return (
    <>
      <div class="row">
        <input
          ref={field}
          class="field"
          readOnly
          value={text}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button primary" onClick={copy}>
          <Icon path={isCopied ? mdiCheck : mdiContentCopy} />
          {t('copy.do')}
        </button>
      </div>
      <p class="hint" role="status">
        {isCopied === undefined ? hint : isCopied ? copied : t('copy.by-hand')}
      </p>
    </>
  );
}
