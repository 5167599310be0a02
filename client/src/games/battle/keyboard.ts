import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** What a player can choose just now: an action, a target, or whatever a game's scene marks as on offer. */
const CHOICE = '.action-bar button:enabled, [data-target], [data-offer]';

/** Where the focus belongs: on the first choice, else on the controls while they wait, else on the result. */
function homeOf(stage: HTMLElement): HTMLElement | null {
  const homes = [
    '[data-target]',
    '.action-bar button:enabled',
    '[data-offer]',
    '.battle-controls',
    '.battle-ending',
  ];
  for (const selector of homes) {
    const home = stage.querySelector<HTMLElement>(selector);
    if (home) return home;
  }
  return null;
}

/** What can take a choice away, short of removing it. */
const WATCHED = ['disabled', 'inert', 'data-target', 'data-offer'];

/**
 * A battle replaces its buttons at every step, which would drop the focus each time. This carries it from a choice
 * that is gone to the next, and never takes it from the chat, a dialog or a fighter that is being looked at.
 * It returns the way to stop.
 */
function keepFocus(stage: HTMLElement): () => void {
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

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The arrow keys go round the first of these groups that the focus is in. */
const GROUPS = ['.action-bar button', '[data-target]', '[data-offer]', '.unit-card'];

function step(stage: HTMLElement, from: HTMLElement, by: number): boolean {
  const selector = GROUPS.find((group) => from.matches(group));
  if (!selector) return false;
  const group = [...stage.querySelectorAll<HTMLElement>(selector)];
  group.at((group.indexOf(from) + by) % group.length)?.focus();
  return true;
}

/** Arrows move among like things, and Escape leads from the scene back to the actions. Returns the way to stop. */
function listenForKeys(stage: HTMLElement): () => void {
  function onKeyDown(event: KeyboardEvent) {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || target.closest('dialog') || event.altKey || event.metaKey) return;
    const by = STEPS[key];
    if (by !== undefined && step(stage, target, by)) event.preventDefault();
    if (key === 'Escape' && target.closest('.battle-scene')) homeOf(stage)?.focus();
  }
  stage.addEventListener('keydown', onKeyDown);
  return () => stage.removeEventListener('keydown', onKeyDown);
}

/** Makes a stage playable by keys alone. A replay has keys of its own, and nothing to choose. */
export function useKeyboard(stage: RefObject<HTMLElement | null>, isReplay: boolean): void {
  useLayoutEffect(() => {
    if (!stage.current || isReplay) return undefined;
    const stops = [keepFocus(stage.current), listenForKeys(stage.current)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [isReplay]);
}
