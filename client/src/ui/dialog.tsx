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
  /** Lies over the positioned box around it, and leaves the rest of the page in use. */
  isLocal?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. Escape closes it, and unless it is local, the browser holds the focus inside. */
export function Dialog({ title, onClose, onEdit, isLocal, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (isLocal) element?.show();
    else element?.showModal();
    // The focus may have gone to a button at the foot of a small box.
    if (isLocal) element?.firstElementChild?.scrollTo(0, 0);
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      data-local={isLocal || undefined}
      onInput={onEdit}
      onKeyDown={({ key }) => isLocal && key === 'Escape' && onClose()}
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
