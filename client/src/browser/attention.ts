import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** A page that is left open on a desk must not keep notifications from its owner's phone. */
const UNATTENDED_MS = 3 * 60_000;

/** Whether the page is in front of someone: it is shown, has the focus, and has been touched lately. */
export const isLooking = signal(false);

let timer: ReturnType<typeof setTimeout> | undefined;

const isInFront = () => !document.hidden && document.hasFocus();

function note(isThere: boolean): void {
  isLooking.value = isThere;
  clearTimeout(timer);
  timer = setTimeout(() => (isLooking.value = false), UNATTENDED_MS);
}

for (const type of ['focus', 'blur', 'visibilitychange', 'pointermove', 'wheel'])
  addEventListener(type, () => note(isInFront()), { passive: true });
for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => note(true), { passive: true });
note(isInFront());

/** Whether news needs a notification. A missed one costs more than a needless one, so any sign of absence will do. */
export const isLookingAway = () => !isLooking.peek() || !isInFront();

/** Whether the page shows something that it must not be taken away from, such as a game that its reader is playing. */
export const isEngaged = signal(false);

let engagements = 0;

export function useEngagement(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    engagements += 1;
    isEngaged.value = true;
    return () => {
      engagements -= 1;
      isEngaged.value = engagements > 0;
    };
  }, [isOn]);
}

export function isTyping(): boolean {
  const field = document.activeElement;
  const isText =
    field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.type === 'text');
  return isText && field.value !== '';
}
