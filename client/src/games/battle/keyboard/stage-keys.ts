import { homeOf } from './choices.ts';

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
export function listenForKeys(stage: HTMLElement): () => void {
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
