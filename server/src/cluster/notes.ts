import type { ChatRow, LogRow } from '../storage/tables.ts';

/** What nodes tell each other. Any note may be lost or overtaken: the database has the last word. */
export type Note =
  | { kind: 'entry'; entry: LogRow }
  | { kind: 'chat'; line: ChatRow }
  /** Who is connected to a room on the sender. With `asks`, the other nodes answer in kind. */
  | { kind: 'presence'; players: string[]; anonymous: number; asks: boolean }
  | { kind: 'listing' | 'alive' }
  | { kind: 'deleted'; player: string };

export type Hearer = (note: Note, node: string) => void;

/** The topic that every node hears. Each other topic is a room's code. */
export const EVERYONE = 'everyone';
