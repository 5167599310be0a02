import { useLayoutEffect, useRef } from 'preact/hooks';

const isFocusLost = () => document.activeElement === document.body;

/**
 * Keeps a keyboard's place. A player arrives just before the board, and when the control that had the focus
 * goes or is disabled, the focus waits at the top of the desk, just before whatever comes next.
 */
export function useKeptFocus(isPlayer: boolean) {
  const table = useRef<HTMLDivElement>(null);
  const desk = useRef<HTMLDivElement>(null);
  const last = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    if (isPlayer && isFocusLost()) table.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const control = last.current;
    if (!(control instanceof Element) || (control.isConnected && !control.matches(':disabled'))) return;
    if (isFocusLost() || document.activeElement === control) desk.current?.focus({ preventScroll: true });
  });
  function onFocusIn({ target }: FocusEvent) {
    last.current = target;
  }
  return { table, desk, onFocusIn };
}
