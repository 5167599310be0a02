import { CHOICE, homeOf } from './choices.ts';

/** What can take a choice away, short of removing it. */
const WATCHED = ['disabled', 'inert', 'data-target', 'data-offer'];

/**
 * A battle replaces its buttons at every step, which would drop the focus each time. This carries it from a choice
 * that is gone to the next, and never takes it from the chat, a dialog or a fighter that is being looked at.
 * It returns the way to stop.
 */
export function keepFocus(stage: HTMLElement): () => void {
  let last: { element: Element; wasChoice: boolean; section: Element | null } | undefined;
  let lastHome: HTMLElement | null = null;

  function note() {
    const element = document.activeElement;
    if (!element || element === document.body) return;
    last = { element, wasChoice: element.matches(CHOICE), section: element.closest('section') };
  }

  function isStranded(home: HTMLElement): boolean {
    const active = document.activeElement;
    if (active && active !== document.body && active !== last?.element) return false;
    if (!last) return !home.matches('.battle-ending');
    const { element, wasChoice } = last;
    // Someone who is writing would play a turn with their next space.
    if (element.closest('.chat')) return false;
    if (!element.isConnected || element.matches(':disabled') || element.closest('[inert]')) return true;
    if (wasChoice && !element.matches(CHOICE)) return true;
    return element.matches('.battle-controls') && home.matches(CHOICE);
  }

  function settle() {
    const home = homeOf(stage);
    // After a press on the bare page, the focus is nowhere, and the next turn may have it.
    const isOffered = home !== lastHome && home?.matches(CHOICE) && document.activeElement === document.body;
    lastHome = home;
    if (home && (isOffered || isStranded(home))) {
      // Several choices in one panel, as in a truce, are made one after another.
      const next = last?.section?.isConnected && last.section.querySelector<HTMLElement>('[data-offer]');
      (next || home).focus({ preventScroll: true });
    }
    note();
  }

  const observer = new MutationObserver(settle);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: WATCHED });
  document.addEventListener('focusin', note);
  settle();
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', note);
  };
}
