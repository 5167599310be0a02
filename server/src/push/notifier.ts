import { teamsOf } from '@turnhall/shared/contract/game';
import { chooseLanguage, type Language } from '@turnhall/shared/languages/language';
import { makeTranslator } from '@turnhall/shared/languages/translator';
import { isFailure } from '@turnhall/shared/protocol/errors';
import type { PushMessage } from '@turnhall/shared/protocol/messages';
import { makeRoomWords } from '@turnhall/shared/protocol/room-words';
import { holderIdOf } from '@turnhall/shared/protocol/seating';
import { makeJob } from '../jobs/job-runner.ts';
import type { Limiter } from '../limits/limiter.ts';
import { nextSlice } from '../log/entries.ts';
import type { PlayerSockets } from '../players/player-sockets.ts';
import { holds, isAwaited, type Notice } from '../rooms/decide/notices.ts';
import type { Room } from '../rooms/decide/room.ts';
import { gameOf } from '../rooms/game-of.ts';
import { NOTICE_JOB, type RoomContext } from '../rooms/room-model.ts';
import type { RoomRegistry } from '../rooms/room-registry.ts';
import type { JobRow } from '../storage/rows.ts';
import { PUSH_TIMEOUT_MS, sendPush, vapidKeysOf } from './push-request.ts';
import { isEndpointAllowed } from './subscriptions.ts';

const PUSH_JOB = 'push';
/** Before each further attempt, unless the service names its own pause. */
const PAUSES_MS = [10_000, 60_000, 600_000, 3_600_000];
const REMINDER_PAUSE_MS = 600_000;
/** The badge counts turns among this many of the player's newest games. */
const GAMES_COUNTED = 100;

interface Delivery {
  notice: Notice;
  endpoint: string;
  count: number;
}

/**
 * Takes a room's notices to people's browsers, in two kinds of job. The first decides whether to send, and in one
 * commit turns into one job for each subscription. Those are tried apart, so no browser is told twice for another's sake.
 */
export class Notifier {
  constructor(
    private readonly context: RoomContext,
    private readonly rooms: RoomRegistry,
    private readonly sockets: PlayerSockets,
    private readonly limiter: Limiter,
  ) {}

  start(): void {
    this.context.jobs.handle(NOTICE_JOB, (job) => this.#decide(job));
    this.context.jobs.handle(PUSH_JOB, (job, stopping) => this.#deliver(job, stopping), 2 * PUSH_TIMEOUT_MS);
  }

  async #decide(job: JobRow): Promise<unknown> {
    const { store, clock, jobs } = this.context;
    const notice: Notice = JSON.parse(job.payload);
    const { player } = notice;
    const subscriptions = await store.subscriptions.ofPlayer(player);
    if (subscriptions.length === 0 || !(await this.#roomIfTrue(job, notice))) return jobs.finish(job.id);
    const isLooking = await this.rooms.isLooking(job.code, player);
    // The job stays, and a node that has the room's viewers finds it in its next sweep.
    if (isLooking === undefined) return undefined;
    if (isLooking) return jobs.finish(job.id);
    // Any page tells of the other kinds. A reminder comes only once, so it waits until they have left.
    if (await this.sockets.isLookingAtInbox(player))
      return this.#postpone(job, notice, notice.kind === 'deadline' ? REMINDER_PAUSE_MS : undefined);
    // A notice that is over the rate waits, since the latest of a run is the one that matters.
    const tooMany = await this.limiter.spend('ratePlayerNotices', `${player} ${job.code}`);
    if (tooMany) return this.#postpone(job, notice, tooMany.error.retryAfterMs);

    const own = await this.rooms.unfinishedOf(player, { limit: GAMES_COUNTED });
    const count = isFailure(own) ? 0 : own.rooms.filter(({ yourTurn }) => yourTurn).length;
    const pushes = subscriptions.map(({ endpoint }, index) => {
      const delivery: Delivery = { notice, endpoint, count };
      return makeJob(`${job.id}:${index}`, { kind: PUSH_JOB, code: job.code }, delivery, clock.now());
    });
    if ((await store.commit({ entries: [], finishedJob: job.id, jobs: pushes })) === 'stored')
      void jobs.run(pushes);
    return undefined;
  }

  async #deliver(job: JobRow, stopping: AbortSignal): Promise<unknown> {
    const { store, clock, jobs, settings, logger } = this.context;
    const delivery: Delivery = JSON.parse(job.payload);
    const { notice, endpoint } = delivery;
    // Encrypting and signing take about as long as a slice of any other work.
    await nextSlice(this.context, PUSH_JOB);
    const subscription = (await store.subscriptions.ofPlayer(notice.player)).find(
      (each) => each.endpoint === endpoint,
    );
    const room = await this.#roomIfTrue(job, notice);
    if (!subscription || !room || !isEndpointAllowed(endpoint, settings)) return jobs.finish(job.id);

    const message = this.#write(delivery, room, chooseLanguage([subscription.language]));
    const push = {
      subscription,
      message,
      keys: await vapidKeysOf(store),
      lifeMs: notice.until - clock.now(),
    };
    const { verdict, cause, retryAfterMs } = await sendPush(push, clock, stopping);
    if (verdict === 'gone') await store.subscriptions.remove([subscription]);
    // Whoever has an endpoint can use it, so only its host is logged.
    else if (verdict !== 'sent')
      logger.warn({ service: new URL(endpoint).host, cause }, 'A push service did not take a message');
    const pauseMs = verdict === 'retry' ? PAUSES_MS[job.attempts] : undefined;
    return this.#postpone(job, notice, pauseMs && (retryAfterMs ?? pauseMs));
  }

  async #roomIfTrue({ code }: JobRow, notice: Notice): Promise<Room | undefined> {
    const room = this.context.clock.now() < notice.until ? await this.rooms.peek(code) : undefined;
    return room && holds(notice, room) ? room : undefined;
  }

  /** Only names and times, which any spectator sees. */
  #write({ notice: { kind, player }, count }: Delivery, room: Room, lang: Language): PushMessage {
    const { games, clock, settings } = this.context;
    const t = makeTranslator('push', () => lang);
    const game = gameOf(games, room);
    const text = game.text(lang);
    const seats = Object.values(room.seats);
    const own = seats.find((seat) => holderIdOf(seat) === player)?.team;
    const sides = teamsOf(seats)
      .filter((team) => team !== own)
      .map((team) => {
        const first = seats.find((seat) => seat.team === team && holderIdOf(seat));
        return (first?.player ?? first?.reserved)?.name ?? text.team(team);
      });
    const parts = [t('against', { game: text.title, names: sides.join(', ') })];
    if (room.deadline?.kind === 'days' && isAwaited(room, player)) {
      const time = makeRoomWords(() => lang).daysLeft(room.deadline.at - clock.now());
      parts.push(time ? t('time-left', { time }) : t('last-hour'));
    }
    const title = t(kind === 'started' && isAwaited(room, player) ? 'started-with-turn' : kind);
    return {
      kind,
      room: room.code,
      url: `${settings.basePath}/r/${room.code}`,
      title,
      body: parts.join(' · '),
      lang,
      count,
    };
  }

  /** Without a pause, or with one that outlasts the notice, the job ends instead. */
  #postpone(job: JobRow, { until }: Notice, pauseMs: number | undefined): Promise<unknown> {
    const due_at = this.context.clock.now() + (pauseMs ?? Number.POSITIVE_INFINITY);
    return due_at < until
      ? this.context.store.jobs.postpone(job.id, { due_at, attempts: job.attempts + 1 })
      : this.context.jobs.finish(job.id);
  }
}
