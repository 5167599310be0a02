import { memberAt, placeOf } from '@turnhall/shared/protocol/club';
import type { Answer } from '@turnhall/shared/protocol/errors';
import type { Answers } from '@turnhall/shared/protocol/messages';
import type { TournamentCommand } from '@turnhall/shared/protocol/schemas';
import { seedsOf } from '@turnhall/shared/tournaments/games';
import { type Standing, standingsOf } from '@turnhall/shared/tournaments/standings';
import type { Viewer } from '../log/broadcaster.ts';
import type { Driver } from '../log/command-processor.ts';
import { LiveLog } from '../log/live-log.ts';
import type { LogContext } from '../log/model.ts';
import type { VersionedLog } from '../log/versioned-log.ts';
import { type Facts, namedIn, type Tournament, timerOf } from './decide.ts';
import { jobPrefixOf, type TournamentSender, type TournamentTypes } from './tournament-model.ts';

/** A pairing, the club's opening of its rooms, and the news of that. */
const JOBS_TO_A_ROUND = 3;

function makeDriver({ uptime }: LogContext, log: VersionedLog<TournamentTypes>): Driver<TournamentTypes> {
  function observe({ id, club, ladder }: TournamentSender, command: TournamentCommand): Facts {
    const member = placeOf(club, id);
    const place = club.members[member ?? ''];
    if (member === undefined || !place) return {};
    const names = namedIn(command, member).flatMap((each) => {
      const named = memberAt(club, each);
      return named ? [[each, named.name]] : [];
    });
    return {
      own: { member, name: place.name, isOrganiser: place.role === 'organiser' },
      names: Object.fromEntries(names),
      seeds: ladder && seedsOf(log.state).sort((a, b) => ladder.formOf(b).rating - ladder.formOf(a).rating),
    };
  }

  return {
    observe,
    // The server opens a tournament's rooms unasked, so what leads to them is counted instead.
    charge: (sender, command) =>
      sender.charge(command.type === 'enter' ? namedIn(command).length : Number(command.type === 'result')),
    /** An outage is made up for before any time runs out. */
    dueCommand(now) {
      const timer = timerOf(log.state);
      const ms = timer ? uptime.downtimeSince(log.state.at) : 0;
      if (ms > 0) return { type: 'delay', ms };
      return timer && now >= timer.at ? timer.command : undefined;
    },
  };
}

/** A tournament in memory: it answers each request of the protocol. */
export class LiveTournament extends LiveLog<TournamentTypes> {
  #ranked: { state: Tournament; standings: Standing[] } | undefined;

  constructor(context: LogContext, log: VersionedLog<TournamentTypes>) {
    super(context, log, makeDriver(context, log));
  }

  override get isGone(): boolean {
    return this.log.state.deleted === true;
  }

  /** An organiser's answer waits for a first attempt at what the command sets going, such as a round's rooms. */
  async command(
    sender: TournamentSender,
    id: string,
    command: TournamentCommand,
  ): Promise<Answer<{ v: number }>> {
    const answer = await this.processor.submit(sender, id, command);
    if (answer.ok && namedIn(command).length === 0)
      for (let job = 0; job < JOBS_TO_A_ROUND; job++)
        await this.context.jobs.attempted(jobPrefixOf(this.log.state.code));
    return answer;
  }

  async join(viewer: Viewer): Promise<Answers['tournament:join']> {
    return { ...(await this.watch(viewer)), now: this.context.clock.now() };
  }

  /** Worked out once for each version that anyone asks about. */
  standings(): Promise<{ state: Tournament; standings: Standing[] }> {
    return this.processor.read(() => {
      const { state } = this.log;
      if (this.#ranked?.state !== state) this.#ranked = { state, standings: standingsOf(state) };
      return this.#ranked;
    });
  }
}
