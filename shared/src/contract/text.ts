import type { GameWords } from '../words/room-words.ts';
import type { Action, GameEvent } from './game.ts';

/** A game in plain text and one language, for saved results and terminals. */
export interface GameText<View = object, Event extends GameEvent = GameEvent, Act extends Action = Action>
  extends GameWords {
  title: string;
  /** One of the game's own events as a sentence, if it needs one. `view` is from then or any time later. */
  event(event: Event, view: View): string | undefined;
  /** The whole game, line by line. Without this, it is each event's sentence. */
  account?(
    events: readonly GameEvent[],
    view: View,
    sentence: (event: GameEvent) => string | undefined,
  ): string[];
  /** The position, for a terminal. */
  picture(view: View, look: { team?: string; colour: boolean }): string[];
  /** What this seat may type now. */
  prompt(view: View, seat: string): string;
  /** A typed line as an action. It need not be legal: the server says why not. */
  parse(line: string, view: View, seat: string): Act | undefined;
}
