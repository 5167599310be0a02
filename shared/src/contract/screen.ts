import type { Language } from '../languages/language.ts';
import type { ActionOf, EventOf, OptionsOf, Outcome, ViewOf } from './game.ts';

/** All that a game's own screen is given. Each change in the room brings a new one. */
export interface Table<Rules> {
  /** The reader's own: their team's, a spectator's, or at the end and in a replay one that hides nothing. */
  view: ViewOf<Rules>;
  options: OptionsOf<Rules>;
  /** The game's own events that the reader may see, the oldest first. */
  events: EventOf<Rules>[];
  /** Those in play, in the game's order. `name` is the person's or the bot's. */
  seats: { id: string; team: string; name: string; isMine: boolean; isToAct: boolean }[];
  /** The reader's seat that is to act now, if one is. */
  seat?: string;
  /** What that seat may do. It is empty for a moment after each change, and while an action is on its way. */
  legal: ActionOf<Rules>[];
  /** Acts for that seat, and says whether the action was taken. The page shows a refusal by itself. */
  act(action: ActionOf<Rules>): Promise<boolean>;
  outcome?: Outcome;
  language: Language;
}

/** What `Game.screen` fetches. */
export interface ScreenModule<Rules, Element> {
  /** Called at first and after every change, always with the same element. */
  default(element: Element, table: Table<Rules>): void;
  /** Called when the screen goes. */
  close?(element: Element): void;
}
