import type { ComponentChildren } from 'preact';
import { t } from '../words/page-words.ts';
import { Dialog } from './dialog.tsx';

interface ConfirmationProps {
  title: string;
  /** On the button that goes ahead. */
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. The focus starts on the way out. */
export function Confirmation({ title, action, onConfirm, onClose, children }: ConfirmationProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          {t('shell.cancel')}
        </button>
        <button type="button" class="button danger" onClick={onConfirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
