import type { ComponentType } from 'preact';

/** How a game shows its seats. Their names come from its `words`. */
export interface SeatLooks {
  /** Fills a square. */
  SeatArt: ComponentType<{ seat: string; isTaken: boolean }>;
  /** The inside of the dialog in which people meet a seat's character. */
  SeatProfile: ComponentType<{ seat: string; options: object }>;
}
