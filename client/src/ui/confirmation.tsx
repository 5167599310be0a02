import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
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
  /** Where the button's own text does not say enough. */
  label?: string;
  hint: string;
  disabled?: boolean;
}

/** A button that asks first. If what it would do changes while it asks, the question closes unanswered. */
export function ConfirmedButton({
  class: className,
  label,
  hint,
  disabled,
  onConfirm,
  children,
  ...words
}: ConfirmedButtonProps) {
  const [askedFor, setAskedFor] = useState<string>();
  const question = `${words.action} ${hint}`;
  // Or it would open again by itself, were the change undone.
  useLayoutEffect(() => setAskedFor(undefined), [question]);
  const close = () => setAskedFor(undefined);

  function confirm() {
    // First, so that a refusal is not shown behind the dialog.
    close();
    onConfirm();
  }

  return (
    <>
      <button
        type="button"
        class={className}
        aria-label={label}
        disabled={disabled}
        onClick={() => setAskedFor(question)}
      >
        {children}
      </button>
      {askedFor === question && (
        <Confirmation {...words} onConfirm={confirm} onClose={close}>
          <p>{hint}</p>
        </Confirmation>
      )}
    </>
  );
}
