import type { Broadcasts } from '@turnhall/shared/protocol/messages';

/** One message for any number of viewers. The transport keeps its encodings here, to make each only once. */
export interface Message<Name extends keyof Broadcasts = keyof Broadcasts> {
  name: Name;
  payload: Broadcasts[Name];
  text?: string;
  frame?: Uint8Array;
  /** How many it has been sent to. The first are served at once, and the rest of a crowd in slices. */
  recipients?: number;
}

export interface Viewer {
  /** Absent for someone without a token. */
  readonly player: string | undefined;
  send(message: Message): void;
}
