import { useLayoutEffect, useRef, useState } from 'preact/hooks';

// A press must do what was under the finger when its owner decided to press.

/** About how long it takes to notice that a control has changed, and longer than the gap in a double tap. */
const REACTION_MS = 400;
/** On a slow link, someone who has seen nothing happen presses again about this much later. */
const IMPATIENCE_MS = 1500;
const NEAR_PX = 24;

/**
 * Drops the second click of a double one, wherever it lands, since the first may have put another control there.
 * A control that is meant to be pressed quickly has `data-repeats`.
 */
export function ignoreDoublePresses(): void {
  let last: { at: number; x: number; y: number } | undefined;
  let isTouch = false;

  function onClick(event: MouseEvent) {
    const { detail: count, timeStamp: at, clientX: x, clientY: y, target } = event;
    // A key or a screen reader made it.
    if (count === 0) return;
    // Not every browser counts taps.
    const isSecond = isTouch ? last && at - last.at < REACTION_MS : count > 1;
    if (last && isSecond && Math.hypot(x - last.x, y - last.y) < NEAR_PX) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = target instanceof Element && target.closest('button, a');
    last = control && !control.closest('[data-repeats], [role="grid"]') ? { at, x, y } : undefined;
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('click', onClick, true);
  addEventListener(
    'keydown',
    (event) => {
      const isOnButton =
        event.target instanceof Element && event.target.matches('button:not([data-repeats])');
      if (event.repeat && event.key === 'Enter' && isOnButton) event.preventDefault();
    },
    true,
  );
}

/**
 * The value for `data-arming`, which keeps the pointer off the controls inside for a moment after `meaning` changes.
 * With `isNew`, their first appearance counts as a change. One that now `undoes` the press before waits longer.
 */
export function useArming(meaning: unknown, { isNew = false, undoes = false } = {}): true | undefined {
  const armedFor = useRef(isNew ? undefined : { meaning });
  const [, setArmings] = useState(0);
  useLayoutEffect(() => {
    if (armedFor.current && armedFor.current.meaning === meaning) return undefined;
    armedFor.current = undefined;
    const timer = setTimeout(
      () => {
        armedFor.current = { meaning };
        setArmings((count) => count + 1);
      },
      undoes ? IMPATIENCE_MS : REACTION_MS,
    );
    return () => clearTimeout(timer);
  }, [meaning]);
  return armedFor.current && armedFor.current.meaning === meaning ? undefined : true;
}
