/** What a player can choose just now: an action, a target, or whatever a game's scene marks as on offer. */
export const CHOICE = '.action-bar button:enabled, [data-target], [data-offer]';

/** Where the focus belongs: on the first choice, else on the controls while they wait, else on the result. */
export function homeOf(stage: HTMLElement): HTMLElement | null {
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
