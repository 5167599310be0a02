import { Listeners } from '@turnhall/shared/client/listeners';
import { EVERYONE, type Note, type PlayerNote } from '../cluster/notes.ts';
import { makeMessage, type Viewer } from '../log/broadcaster.ts';
import type { LogContext } from '../log/model.ts';

const CHECKED_AT_ONCE = 500;

export interface PlayerSocket extends Viewer {
  readonly tokenHash?: string;
  isLooking?: boolean;
  hangUp(): void;
}

/** A node listens to this while the player is looking at their list of games there. */
const lookingTopic = (player: string) => `looking:${player}`;

/** The sockets of each player on this node, and the news that must reach them from any node. */
export class PlayerSockets {
  /** Told the id of each player who is deleted, perhaps more than once. */
  readonly deletions = new Listeners<string>();
  /** It rises whenever a token may have ended, so that a socket which is on its way in can check its own again. */
  revocations = 0;
  readonly #byPlayer = new Map<string, PlayerSocket[]>();
  readonly #inboxWatchers = new Set<PlayerSocket>();
  readonly #looking = new Set<string>();
  #isInDoubt = false;
  #cutOffAt = 0;

  constructor(private readonly context: Pick<LogContext, 'store' | 'bus' | 'uptime'>) {}

  /** Whether anyone could want to hear of a change to their list. */
  get hasInboxWatchers(): boolean {
    return this.context.bus !== undefined || this.#inboxWatchers.size > 0;
  }

  add(socket: PlayerSocket): void {
    if (socket.player) this.#byPlayer.set(socket.player, [...this.#of(socket.player), socket]);
  }

  remove(socket: PlayerSocket): void {
    if (!socket.player) return;
    const others = this.#of(socket.player).filter((each) => each !== socket);
    if (others.length > 0) this.#byPlayer.set(socket.player, others);
    else this.#byPlayer.delete(socket.player);
    void this.watchInbox(socket, false);
  }

  watchInbox(socket: PlayerSocket, isOn: boolean): Promise<void> {
    if (isOn) this.#inboxWatchers.add(socket);
    else this.#inboxWatchers.delete(socket);
    return this.noteLook(socket);
  }

  /** Call it when a socket's `isLooking` has changed. */
  async noteLook({ player }: PlayerSocket): Promise<void> {
    if (!player) return;
    const isLooking = this.#of(player).some((each) => each.isLooking && this.#inboxWatchers.has(each));
    if (isLooking === this.#looking.has(player)) return;
    if (isLooking) {
      this.#looking.add(player);
      await this.context.bus?.subscribe(lookingTopic(player), () => {});
    } else {
      this.#looking.delete(player);
      this.context.bus?.unsubscribe(lookingTopic(player));
    }
  }

  /** Whether a page that is in front of the player, on any node, tells them of every change to their list. */
  async isLookingAtInbox(player: string): Promise<boolean> {
    return this.#looking.has(player) || Boolean(await this.context.bus?.listenersOf(lookingTopic(player)));
  }

  /** Tells this node and all the others. */
  announce(note: PlayerNote): void {
    this.hear(note);
    this.context.bus?.publish(EVERYONE, note);
  }

  hear(note: Note): void {
    switch (note.kind) {
      case 'renamed':
        for (const socket of this.#of(note.player.id))
          socket.send(makeMessage('player:changed', { player: note.player }));
        break;
      case 'signed-out':
        this.#hangUp(this.#of(note.player).filter(({ tokenHash = '' }) => note.tokens.includes(tokenHash)));
        break;
      case 'deleted':
        this.#hangUp(this.#of(note.player));
        this.deletions.tell(note.player);
        break;
      case 'inbox':
        this.#tellInboxes(note.rooms);
        break;
      case 'restored':
        this.#isInDoubt = true;
        for (const socket of this.#inboxWatchers) socket.send(makeMessage('inbox:changed', {}));
    }
  }

  /** While any node lacks Redis, and just after, notes may be lost. Every socket's token is then looked up again. */
  async reconcile(): Promise<void> {
    const { store, uptime } = this.context;
    if (!this.#isInDoubt && this.#cutOffAt === uptime.cutOffAt) return;
    const sockets = [...this.#byPlayer.values()].flat();
    [this.#isInDoubt, this.#cutOffAt] = [false, uptime.cutOffAt];
    try {
      while (sockets.length > 0) {
        const some = sockets.splice(0, CHECKED_AT_ONCE);
        const standing = await store.players.standingTokens(some.map(({ tokenHash = '' }) => tokenHash));
        this.#hangUp(some.filter(({ tokenHash = '' }) => !standing.has(tokenHash)));
      }
    } catch (error) {
      this.#isInDoubt = true;
      throw error;
    }
  }

  #of(player: string): PlayerSocket[] {
    return this.#byPlayer.get(player) ?? [];
  }

  #hangUp(sockets: PlayerSocket[]): void {
    this.revocations += 1;
    for (const socket of sockets) socket.hangUp();
  }

  #tellInboxes(changes: Record<string, string[]>): void {
    const roomsOf = new Map<PlayerSocket, string[]>();
    for (const [room, players] of Object.entries(changes)) {
      for (const socket of players.flatMap((player) => this.#of(player))) {
        if (this.#inboxWatchers.has(socket)) roomsOf.set(socket, [...(roomsOf.get(socket) ?? []), room]);
      }
    }
    for (const [socket, rooms] of roomsOf) socket.send(makeMessage('inbox:changed', { rooms }));
  }
}
