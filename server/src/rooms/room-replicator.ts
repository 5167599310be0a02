import type { Bus, Note } from '../cluster/bus.ts';
import type { CommandProcessor } from '../log/command-processor.ts';
import type { VersionedLog } from '../log/versioned-log.ts';
import type { Chat } from './chat.ts';
import type { PresenceTracker } from './presence.ts';

interface RoomParts {
  ledger: VersionedLog;
  processor: CommandProcessor;
  attendance: PresenceTracker;
  chat: Chat;
  onPresence(): void;
}

/** What fails here is read from the database at the next check, and a room's own fault has been logged. */
const leaveToNextCheck = () => {};

/** Keeps one node's copy of a room in step with the other nodes, for as long as it has viewers here. */
export class RoomReplicator {
  #opening: Promise<void> | undefined;
  #announced = '';

  constructor(
    private readonly bus: Bus,
    private readonly room: RoomParts,
  ) {}

  get isOpen(): boolean {
    return this.#opening !== undefined;
  }

  open(): Promise<void> {
    this.#opening ??= this.bus
      .subscribe(this.room.ledger.room.code, (note, node) => this.#hear(note, node))
      .then(() => {
        this.room.attendance.beginWatching();
        this.#announce(true);
      });
    return this.#opening;
  }

  close(): void {
    if (!this.#opening) return;
    this.#opening = undefined;
    this.announceChange();
    this.bus.unsubscribe(this.room.ledger.room.code);
    this.room.attendance.stopWatching();
  }

  announceChange(): void {
    if (JSON.stringify(this.room.attendance.here()) !== this.#announced) this.#announce(false);
  }

  /** Makes up for whatever notes were missed. */
  restore(): void {
    const { processor, chat, ledger, onPresence } = this.room;
    this.#announce(true);
    onPresence();
    processor.read(() => chat.refresh(ledger.room)).catch(leaveToNextCheck);
  }

  #announce(asks: boolean): void {
    const here = this.room.attendance.here();
    this.#announced = JSON.stringify(here);
    this.bus.publish(this.room.ledger.room.code, { kind: 'presence', ...here, asks });
  }

  #hear(note: Note, node: string): void {
    const { processor, chat, ledger, attendance, onPresence } = this.room;
    if (note.kind === 'entry') {
      processor.follow(note.entry).catch(leaveToNextCheck);
    } else if (note.kind === 'chat') {
      // Who may read it is judged by the latest version, so a late note cannot reach someone who has left the team.
      processor.read(() => chat.deliver(ledger.room, note.line)).catch(leaveToNextCheck);
    } else if (note.kind === 'presence') {
      attendance.noteElsewhere(ledger.room, node, note);
      if (note.asks) this.#announce(false);
      onPresence();
    }
  }
}
