import { pageFacts } from './page-facts.ts';

/**
 * Everything that the page keeps in a browser. This is a stored format: a returning visitor still has
 * yesterday's values, so add keys freely, but never rename one or change what it holds.
 */
const SLOTS = {
  /** JSON: `{player: {id, name}, token}`. */
  identity: ['localStorage', 'turnhall.identity'],
  /** The same, for a tab that plays as someone else. */
  tabIdentity: ['sessionStorage', 'turnhall.tab-identity'],
  /** JSON: `[{player: {id, name}, token, wasUsual?}]`, the players that this browser holds beside its usual one. */
  otherPlayers: ['localStorage', 'turnhall.other-players'],
  /** JSON: `{code}` or `{key}`, from the link that this tab was opened with, until it is used or turned down. */
  tabArrival: ['sessionStorage', 'turnhall.tab-arrival'],
  /** JSON: `{club, card}`, likewise. */
  tabCard: ['sessionStorage', 'turnhall.tab-card'],
  /** The id of the player who has turned down the offer of a recovery key. */
  keyDeclined: ['localStorage', 'turnhall.key-declined'],
  /** The code of the room in which this tab last took a seat. */
  tabRoom: ['sessionStorage', 'turnhall.tab-room'],
  /** The code of the room whose opening story this tab last began. */
  tabStory: ['sessionStorage', 'turnhall.tab-story'],
  /** JSON: `[{room, text, isToTeam, readers, waiting?}]`, the unsent chat lines of this tab. */
  tabDrafts: ['sessionStorage', 'turnhall.tab-drafts'],
  /** JSON: `[{source, tree, path}]`, what this tab has added on the analysis board, the latest last. */
  tabStudies: ['sessionStorage', 'turnhall.tab-studies'],
  /** JSON: `[{room, commitment, sittings: [{player, id}], isLate?}]`, the latest room last. */
  fairness: ['localStorage', 'turnhall.fairness'],
  /** `easy`, `normal` or `hard`. */
  botLevel: ['localStorage', 'turnhall.bot-level'],
  /** The first-turn hints that are done with, such as `chess` or `heroes-draft`, with spaces between. */
  hints: ['localStorage', 'turnhall.hints'],
  /** JSON: `[{id, name}]`, the latest last. */
  mutedPlayers: ['localStorage', 'turnhall.muted-players'],
  /** A language's code, such as `en`. */
  language: ['localStorage', 'turnhall.language'],
  /** `light` or `dark`. */
  theme: ['localStorage', 'turnhall.theme'],
  /** `baize`, `walnut`, `slate` or `newsprint`. */
  boardTheme: ['localStorage', 'turnhall.board-theme'],
  /** `on` or `off`. */
  sound: ['localStorage', 'turnhall.sound'],
  /** `on` or `off`. */
  announcer: ['localStorage', 'turnhall.announcer'],
  /** `on` or `off`. */
  notifications: ['localStorage', 'turnhall.notifications'],
  /** A game's id and the index of one of its quick choices, with a space between. */
  quickPlay: ['localStorage', 'turnhall.quick-play'],
} as const;

export type Slot = keyof typeof SLOTS;

/** Where storage is blocked or full, a value still lasts as long as the page. */
const unsaved = new Map<Slot, string | undefined>();

/**
 * One origin may have several servers under sub-paths, and one tab several players in named frames. A page that is
 * neither has the plain keys.
 */
const SUFFIX = [pageFacts.basePath, globalThis.window && window.top !== window && window.name]
  .map((part) => (part ? ` ${part}` : ''))
  .join('');

const keyOf = (slot: Slot) => SLOTS[slot][1] + SUFFIX;

export function recall(slot: Slot): string | undefined {
  if (unsaved.has(slot)) return unsaved.get(slot);
  const [[area], key] = [SLOTS[slot], keyOf(slot)];
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. */
export function remember(slot: Slot, value: string | undefined): void {
  const [[area], key] = [SLOTS[slot], keyOf(slot)];
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, value);
    unsaved.delete(slot);
  } catch {
    unsaved.set(slot, value);
  }
}

/** Calls `listener` when another tab has changed the slot. */
export function watchSlot(slot: Slot, listener: () => void): void {
  addEventListener('storage', ({ key }) => key === keyOf(slot) && listener());
}
