import './dialog.css';
import { mdiClose } from '@mdi/js';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../words/page-words.ts';
import { IconButton } from './icon.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  /** Called when any field in it is edited. */
  onEdit?(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser holds the focus inside, and closes it on Escape. */
export function Dialog({ title, onClose, onEdit, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onInput={onEdit}
      // The event comes later, also for a dialog that was closed by being replaced with another.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        isPressOutside.current = event.target === event.currentTarget;
      }}
      // Not on the press itself, or the second half of a double click would close what the first has opened.
      onClick={(event) => isPressOutside.current && event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-body stack">
        <h2 id={titleId}>{title}</h2>
        {children}
        <IconButton path={mdiClose} label={t('shell.close')} onClick={onClose} />
      </div>
    </dialog>
  );
}
