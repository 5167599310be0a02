import { mdiCheck, mdiContentCopy } from '@mdi/js';
import { useRef, useState } from 'preact/hooks';
import { partText } from '../words/page-words.ts';
import { Icon } from './icon.tsx';

/** Copies a field's text, and says whether that worked. If not, the text is left selected. */
async function copyField(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no `navigator.clipboard`.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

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
          {partText('copy.do')}
        </button>
      </div>
      <p class="hint" role="status">
        {isCopied === undefined ? hint : isCopied ? copied : partText('copy.by-hand')}
      </p>
    </>
  );
}
