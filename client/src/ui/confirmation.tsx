import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../words/page-words.ts';
import { Dialog } from './dialog.tsx';

interface ConfirmationProps {
  title: string;
  /** On the button that goes ahead. */
  action: string;
  /** On the way out, if not the usual word. */
  cancel?: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. The focus starts on the way out. */
export function Confirmation({ title, action, cancel, onConfirm, onClose, children }: ConfirmationProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          {cancel ?? t('shell.cancel')}
        </button>
        <button type="button" class="button danger" onClick={onConfirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}

interface ConfirmedButtonProps extends Omit<ConfirmationProps, 'onClose'> {
  class: string;
  hint: string;
  disabled?: boolean;
}

/** A button that asks first. If its `action` changes while it asks, the question closes unanswered. */
export function ConfirmedButton({
  class: className,
  hint,
  disabled,
  onConfirm,
  children,
  ...words
}: ConfirmedButtonProps) {
  const [askedFor, setAskedFor] = useState<string>();
  const close = () => setAskedFor(undefined);

  function confirm() {
    // First, so that a refusal is not shown behind the dialog.
    close();
    onConfirm();
  }

  return (
    <>
      <button type="button" class={className} disabled={disabled} onClick={() => setAskedFor(words.action)}>
        {children}
      </button>
      {askedFor === words.action && (
        <Confirmation {...words} onConfirm={confirm} onClose={close}>
          <p>{hint}</p>
        </Confirmation>
      )}
    </>
  );
}
