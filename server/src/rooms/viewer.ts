import type { Broadcasts } from '@turnhall/shared/protocol/messages';

/** One message for any number of viewers. The transport keeps its encoding here, to make it only once. */
export interface Message<Name extends keyof Broadcasts = keyof Broadcasts> {
  name: Name;
  payload: Broadcasts[Name];
  encoded?: string;
}

export interface Viewer {
  /** Absent for someone without a token. */
  readonly player: string | undefined;
  send(message: Message): void;
}
