import { makePatch } from '@turnhall/shared/protocol/merge-patch';
import type { Broadcasts } from '@turnhall/shared/protocol/messages';
import { eventsFor } from './entries.ts';
import type { Change, LogTypes, Model } from './model.ts';

/** Among so few viewers, the order in which they are served makes no difference. */
const FEW = 8;

/** One message for any number of viewers. The socket layer keeps its encodings here, to make each only once. */
export interface Message {
  name: string;
  payload: object;
  text?: string;
  frame?: Uint8Array;
  /** How many it has been sent to. The first are served at once, and the rest of a crowd in slices. */
  recipients?: number;
}

export interface Viewer {
  /** Absent for someone without a token. */
  readonly player: string | undefined;
  /** False while a page says that it is hidden or unattended. */
  readonly isLooking?: boolean;
  send(message: Message): void;
}

export function makeMessage<Name extends keyof Broadcasts>(name: Name, payload: Broadcasts[Name]): Message {
  return { name, payload };
}

/** Sends each version of a log to its viewers, as one patch for each audience. */
export class Broadcaster<Types extends LogTypes> {
  readonly viewers = new Set<Viewer>();
  /** What each audience sees of the version last published. */
  #views = new Map<string, Types['view']>();

  readonly #updateName: string;

  constructor(private readonly model: Model<Types>) {
    this.#updateName = `${model.kind}:update`;
  }

  /** `state` must be the version last published. */
  viewOf(state: Types['state'], audience: string): Types['view'] {
    return this.#cached(this.#views, state, audience);
  }

  /** Filtering comes before diffing, so a patch cannot hold a secret. */
  publish(before: Types['state'], { state, events }: Change<Types>): void {
    const { model } = this;
    const viewsBefore = this.#views;
    this.#views = new Map();
    const updates = new Map<string, Message>();
    for (const viewer of this.#inOrder(state)) {
      const was = model.audienceOf(before, viewer.player);
      const is = model.audienceOf(state, viewer.player);
      const reread = was !== is && viewer.player && model.hasWiderPast?.(state, viewer.player, before.v);
      const route = was === is ? is : `${was}>${is} ${reread}`;
      let update = updates.get(route);
      if (!update) {
        const patch = makePatch(this.#cached(viewsBefore, before, was), this.viewOf(state, is));
        const payload: Record<string, unknown> = {
          v: state.v,
          patch,
          events: eventsFor(events, state.v, is),
        };
        // Not in the literal, which a computed key makes several times slower.
        payload[model.kind] = state.code;
        if (reread) payload.reread = true;
        update = { name: this.#updateName, payload };
        updates.set(route, update);
      }
      viewer.send(update);
    }
  }

  #inOrder(state: Types['state']): Iterable<Viewer> {
    if (this.viewers.size <= FEW) return this.viewers;
    const players = new Set<string | undefined>(this.model.servedFirst?.(state));
    const first: Viewer[] = [];
    const others: Viewer[] = [];
    for (const viewer of this.viewers) (players.has(viewer.player) ? first : others).push(viewer);
    return first.concat(others);
  }

  #cached(views: Map<string, Types['view']>, state: Types['state'], audience: string): Types['view'] {
    let view = views.get(audience);
    if (!view) {
      view = this.model.viewOf(state, audience);
      views.set(audience, view);
    }
    return view;
  }
}
