import { DAY_MS, type Game, teamsOf } from '@turnhall/shared/contract/game';
import { type Answer, type Failure, fail, isFailure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { isRoomCode } from '@turnhall/shared/protocol/room-code';
import type { CheckedRequest, TournamentCommand } from '@turnhall/shared/protocol/schemas';
import {
  type Format,
  TOURNAMENT_NAME_LENGTH,
  type TournamentPlan,
} from '@turnhall/shared/protocol/tournament';
import { pairNext } from '@turnhall/shared/tournaments/pairing';
import type { ClubRegistry } from '../clubs/club-registry.ts';
import type { Club } from '../clubs/decide.ts';
import { unlessShort } from '../limits/refusals.ts';
import { LogRegistry } from '../log/log-registry.ts';
import type { Model } from '../log/model.ts';
import { checkGame } from '../rooms/decide/input.ts';
import type { RoomContext } from '../rooms/room-model.ts';
import type { JobRow } from '../storage/rows.ts';
import type { TaskThread } from '../system/task-thread.ts';
import type { ServerCommand, Tournament } from './decide.ts';
import { LiveTournament } from './live-tournament.ts';
import { PAIRING_JOB, type TournamentTypes } from './tournament-model.ts';

/** Past this another node may pair too, which does no harm: only one pairing can be stored. */
const PAIRING_LEASE_MS = 5000;
/** So few are paired in less time than a thread takes to start. */
const PAIRED_ON_THE_SPOT = 32;
const USUAL_SHOW_UP_SECONDS = 120;
/** An arena's usual length: in minutes, or in days where a turn takes days. */
const USUAL_ARENA_LENGTH = 30;
const ONLY_FOR: [keyof TournamentPlan, Format[]][] = [
  ['rounds', ['swiss', 'round-robin', 'knockout']],
  ['twice', ['round-robin']],
  ['minutes', ['arena']],
];

export type PairingTasks = { pairNext: typeof pairNext };

export interface TournamentContext extends RoomContext {
  pairings: Pick<TaskThread<PairingTasks>, 'run'>;
}

/** A wish with its defaults filled in, or what is wrong with it. */
export function checkPlan(
  games: readonly Game[],
  wish: CheckedRequest<'tournament:create'>,
): TournamentPlan | Failure {
  const checked = checkGame(games, wish);
  if (isFailure(checked)) return checked;
  const { game, options } = checked;
  const teams = teamsOf(game.seats).length;
  if (teams !== 2)
    return fail(
      'bad-request',
      `game: a tournament needs a game of two teams, and ${game.id} has ${teams}`,
      'bad-teams',
    );
  const { name, format, rated, rounds, twice, breakSeconds } = wish;
  const [stray] = ONLY_FOR.find(([field, formats]) => wish[field] && !formats.includes(format)) ?? [];
  if (stray) return fail('bad-request', `${stray}: has no meaning in the format ${format}`);
  const timing = game.timing(options);
  const turnSeconds = timing.kind === 'days' ? (timing.days * DAY_MS) / 1000 : undefined;
  const usualMinutes = turnSeconds ? (USUAL_ARENA_LENGTH * DAY_MS) / 60_000 : USUAL_ARENA_LENGTH;
  const times = {
    minutes: format === 'arena' ? (wish.minutes ?? usualMinutes) : undefined,
    showUpSeconds: wish.showUpSeconds ?? turnSeconds ?? USUAL_SHOW_UP_SECONDS,
    breakSeconds: format === 'arena' ? undefined : breakSeconds,
  };
  return (
    unlessShort('name', name ?? '', TOURNAMENT_NAME_LENGTH) ?? {
      name,
      game: game.id,
      options,
      format,
      rated,
      rounds,
      twice,
      ...times,
    }
  );
}

/** All the tournaments of a server. */
export class TournamentRegistry extends LogRegistry<TournamentTypes, LiveTournament> {
  constructor(
    protected override readonly context: TournamentContext,
    model: Model<TournamentTypes>,
    private readonly clubs: ClubRegistry,
  ) {
    super(context, model, (log) => new LiveTournament(context, log));
    context.jobs.handle(PAIRING_JOB, (job) => this.#pair(job), PAIRING_LEASE_MS);
  }

  /** What cannot be a code is not worth a query. */
  override use<Result>(
    code: string,
    task: (live: LiveTournament) => Promise<Result>,
  ): Promise<Result | Failure> {
    return isRoomCode(code) ? super.use(code, task) : Promise.resolve(this.model.notFound);
  }

  /** Its club as it is now. A tournament goes with its club, even before it has heard. */
  async clubOf({ club: code }: Tournament): Promise<Club | Failure> {
    const club = await this.clubs.use(code, (live) => live.processor.read(() => live.latest));
    return isFailure(club) || club.deleted ? this.model.notFound : club;
  }

  /** The club is read outside the tournament's queue, so that neither ever waits for the other. */
  async command(
    state: Tournament,
    sender: { id: string; charge(club: Club, rooms: number): Promise<Failure | undefined> },
    id: string,
    command: TournamentCommand,
  ): Promise<Answer<{ v: number }>> {
    const rated =
      command.type === 'start'
        ? await this.clubs.use(state.club, (live) => live.ladder(state.game))
        : undefined;
    const club = await this.clubOf(state);
    if (isFailure(club)) return club;
    if (rated && isFailure(rated)) return refuse('no-tournament');
    const charge = (rooms: number) => sender.charge(club, rooms);
    return this.use(state.code, (live) =>
      live.command({ id: sender.id, club, ladder: rated?.ladder, charge }, id, command),
    );
  }

  async #pair({ id, code, payload }: JobRow): Promise<void> {
    const progress = await this.use(code, (live) => live.processor.read(() => live.latest));
    const command = isFailure(progress)
      ? undefined
      : await this.#pairingOf(progress, JSON.parse(payload).round);
    const outcome =
      command && (await this.use(code, (live) => live.processor.finishJob(id, command).then(Object)));
    if (!outcome || isFailure(outcome)) await this.context.jobs.finish(id);
  }

  async #pairingOf(progress: Tournament, round: number): Promise<ServerCommand> {
    const { pairings, entropy, store } = this.context;
    const isLarge = Object.keys(progress.entrants).length > PAIRED_ON_THE_SPOT;
    const paired = isLarge
      ? await pairings.run('pairNext', { progress, round })
      : pairNext({ progress, round });
    if (typeof paired === 'string') return { type: 'paired', paired };
    for (;;) {
      const games = paired.games.map((game) => ({
        round,
        room: game.result ? undefined : entropy.roomCode(),
        ...game,
      }));
      // The club cannot draw again, since these codes are stored before it hears of them.
      if (!(await store.snapshots.hasAny(games.flatMap(({ room }) => room ?? []))))
        return { type: 'paired', paired: { round, games, bye: paired.bye } };
    }
  }
}
