import { createHash } from 'node:crypto';
import type { Game } from '@turnhall/shared/contract/game';
import { type Answer, isFailure } from '@turnhall/shared/protocol/errors';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { isStoodIn, peopleOf, senderFor } from '@turnhall/shared/protocol/seating';
import type { Versioned } from '@turnhall/shared/protocol/state';
import { guess, type Question, type Thought } from '../bots/thought.ts';
import { type BotWork, botWorkOf } from './decide/bot-work.ts';
import type { Room } from './decide/room.ts';
import { readEvents } from './history.ts';
import type { RoomContext } from './room-model.ts';

/** A bot in time trouble spends at most this share of its time on the pause before its move. */
const PAUSE_SHARE = 1 / 60;

type Send = (sender: string, id: string, command: Command) => Promise<Answer<object>>;

/** Two nodes, or one before and after a restart, give a piece of work the same id, so it is done once. */
function idOf(room: Room, { seat, offer }: BotWork): string {
  return offer ? `${room.v}:${offer}` : `${room.turn}:${seat}`;
}

/** Has the bots of one room think off the event loop, and send what they choose as ordinary commands. */
export class BotDriver {
  #working: string | undefined;
  #cancelPause = () => {};

  constructor(
    private readonly context: RoomContext,
    private readonly game: Game,
    private readonly send: Send,
  ) {}

  get isBusy(): boolean {
    return this.#working !== undefined;
  }

  /** Starts on whatever this version leaves for a bot to do, and drops what it makes needless. */
  attend(room: Room): void {
    const work = botWorkOf(room);
    const id = work && idOf(room, work);
    if (id === this.#working) return;
    this.stop();
    if (!work || !id) return;
    this.#working = id;
    void this.#work(room, work, id)
      .catch((err) => this.context.logger.warn({ err, room: room.code }, 'A bot has to wait'))
      .finally(() => {
        // If the work is still there, the stored due time has a sweep try again.
        if (this.#working === id) this.#working = undefined;
      });
  }

  /** Drops work in hand that this version has no use for, and starts none. */
  dropUnless(room: Room): void {
    const work = this.isBusy ? botWorkOf(room) : undefined;
    if (!work || idOf(room, work) !== this.#working) this.stop();
  }

  stop(): void {
    this.#working = undefined;
    this.#cancelPause();
  }

  async #work(room: Room, work: BotWork, id: string): Promise<void> {
    const isWanted = () => this.#working === id;
    const [command] = await Promise.all([this.#choose(room, work, isWanted), this.#pause(room)]);
    if (!command || !isWanted()) return;
    const answer = await this.send(senderFor(work.seat), id, command);
    if (answer.ok || (answer.error.code !== 'illegal-action' && answer.error.code !== 'bad-request')) return;
    this.context.logger.error(
      { room: room.code, reason: answer.error.reason },
      'A bot chose what the rules refuse',
    );
    const [action] = this.game.legal(room.play, work.seat);
    await this.send(senderFor(work.seat), id, { type: 'act', seat: work.seat, turn: room.turn, action });
  }

  /** So that a person can follow. Seats that choose together share one pause between them. */
  #pause({ deadline, toAct, at }: Room): Promise<void> {
    const { clock, settings } = this.context;
    const left = deadline ? deadline.at - at : Number.POSITIVE_INFINITY;
    const ms = Math.min(
      settings.botPaceMs / Math.max(1, toAct.length),
      left * (deadline?.kind === 'clock' ? PAUSE_SHARE : 1 / 4),
    );
    return new Promise((resolve) => {
      if (ms <= 0) return resolve();
      const cancel = clock.after(ms, resolve);
      this.#cancelPause = () => {
        cancel();
        resolve();
      };
    });
  }

  async #choose(room: Room, work: BotWork, isWanted: () => boolean): Promise<Command | undefined> {
    const { seat, offer } = work;
    // A bot accepts every takeback and rematch.
    if (offer && offer !== 'draw') return { type: 'accept', what: offer };
    const thought = await this.#think(room, await this.#question(room, work), isWanted);
    if (!thought) return undefined;
    if ('action' in thought) return { type: 'act', seat, turn: room.turn, action: thought.action };
    return { type: thought.acceptsDraw ? 'accept' : 'decline', what: 'draw' };
  }

  async #think(room: Room, question: Question, isWanted: () => boolean): Promise<Thought | undefined> {
    const { bots, logger } = this.context;
    const isForPerson = peopleOf(room.seats).some(({ id }) => !isStoodIn(room.seats, id));
    // The second try is in a new worker.
    for (let tries = this.game.bot ? 2 : 0; tries > 0; tries--) {
      try {
        return await bots.ask(question, { isWanted, isForPerson });
      } catch (err) {
        logger.error({ err, room: room.code }, 'A bot failed');
      }
    }
    return guess(
      question.about === 'turn' ? this.game.legal(room.play, question.situation.seat) : [],
      question,
    );
  }

  async #question(room: Room, { seat, level, offer }: BotWork): Promise<Question> {
    const { clock } = this.context;
    const team = room.seats[seat]?.team ?? '';
    const events: Versioned[] = [];
    for (let more = this.game.bot?.remembers; more; ) {
      const page = await readEvents(this.context, room, team, { since: events.at(-1)?.v ?? 0 });
      if (isFailure(page)) break;
      events.push(...page.events);
      more = page.more;
    }
    const timeLeftMs = room.deadline && room.deadline.at - clock.now();
    // With the secret seed in it, nobody can run the same bot to learn what it has chosen in secret.
    const seed = createHash('sha256')
      .update(`${room.dice?.seed}:${room.code}:${room.turn}:${seat}`)
      .digest()
      .readInt32LE();
    return {
      game: room.game,
      rulesVersion: room.rulesVersion,
      situation: {
        level,
        seat,
        options: room.options,
        view: this.game.view(room.play, team),
        events,
        timeLeftMs,
      },
      seed,
      about: offer ? 'draw' : 'turn',
    };
  }
}
