import type { Player } from '@turnhall/shared/protocol/state';
import type { ChatRow, EntryRow } from '../storage/rows.ts';

// Apart from the bus, so that a server that is alone does not load Redis's client.

/** What nodes tell each other. Any note may be lost or overtaken: the database has the last word. */
export type Note =
  | { kind: 'entry'; entry: EntryRow }
  | { kind: 'chat'; line: ChatRow }
  /** Who is connected to a room on the sender. With `asks`, the other nodes answer in kind. */
  | ({ kind: 'presence'; asks: boolean } & Crowd)
  | { kind: 'listing' | 'alive' }
  | PlayerNote;

export interface Crowd {
  players: string[];
  /** Those of them whose pages are all hidden or unattended. */
  notLooking?: string[];
  anonymous: number;
}

export type PlayerNote =
  | { kind: 'renamed'; player: Player }
  /** `tokens` are hashes. */
  | { kind: 'signed-out'; player: string; tokens: string[] }
  | { kind: 'deleted'; player: string }
  /** For each room, the players in whose list it has changed. */
  | { kind: 'inbox'; rooms: Record<string, string[]> }
  /** The sender has been without Redis, so any of the above may have been lost. */
  | { kind: 'restored' };

export type NoteHandler = (note: Note, node: string) => void;

/** The topic that every node hears. Any other is a room's code, or is only listened to as a mark (`listenersOf`). */
export const EVERYONE = 'everyone';
