import { findGame, type Outcome, teamsOf } from '@turnhall/shared/contract/game';
import type { Failure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import type { TournamentCommand } from '@turnhall/shared/protocol/schemas';
import type { Pairing, TournamentState } from '@turnhall/shared/protocol/tournament';
import { removalJobOf } from '../clubs/club-model.ts';
import type { Club } from '../clubs/decide.ts';
import type { Ladder } from '../clubs/ladder.ts';
import type { OpenCommand, TournamentOpening, TournamentRequest } from '../clubs/tournament-tables.ts';
import { makeJob } from '../jobs/job-runner.ts';
import { makeCreated } from '../log/entries.ts';
import type { Consequences, Model } from '../log/model.ts';
import type { RoomContext } from '../rooms/room-model.ts';
import {
  apply,
  type Facts,
  findGameAt,
  type Input,
  judge,
  nextCommand,
  type ServerCommand,
  type Tournament,
  timerOf,
} from './decide.ts';

// Tournaments as a kind of versioned log, and all that a tournament's change writes beside its entry.

/** The kind of job that works out a pairing. */
export const PAIRING_JOB = 'pairing';

export interface TournamentSender {
  id: string;
  /** Both as they stood when the command came. The ladder is read only for a start. */
  club: Club;
  ladder?: Ladder;
  /** Asked last, before their command is stored, with the number of rooms that it counts as. */
  charge(rooms: number): Promise<Failure | undefined>;
}

export interface TournamentTypes {
  state: Tournament;
  view: TournamentState;
  command: TournamentCommand;
  serverCommand: ServerCommand;
  facts: Facts;
  sender: TournamentSender;
}

/** The ids of the jobs that a tournament waits for begin so. */
export const jobPrefixOf = (code: string) => `tournament:${code}:`;

export function openTournament(model: Model<TournamentTypes>, { code, club, plan, at }: TournamentOpening) {
  const empty = { status: 'open' as const, round: 0, entrants: {}, games: {}, byes: {} };
  return makeCreated(
    model,
    { snapshotFormat: 1, code, v: 0, at, club, ...plan, ...empty },
    { creator: club },
  );
}

/** A result as the ending of a game between these two teams. */
export function outcomeOf({ result, forfeit }: Pairing, [first, second]: string[]): Outcome {
  const winner = result === '1-0' ? first : result === '0-1' ? second : undefined;
  return { winner, reason: forfeit ? 'forfeit' : result === '0-0' ? 'aborted' : 'adjudicated' };
}

function viewOf(state: Tournament): TournamentState {
  const { club, name, game, options, format, rated, rounds, twice, minutes, showUpSeconds, breakSeconds } =
    state;
  const {
    status,
    round,
    entrants,
    games,
    byes,
    pairing,
    nextAt,
    endsAt,
    closing,
    startedAt,
    endedAt,
    deleted,
  } = state;
  const plan = { name, game, options, format, rated, rounds, twice, minutes, showUpSeconds, breakSeconds };
  const times = { nextAt, endsAt, startedAt, endedAt };
  return { club, ...plan, status, round, entrants, games, byes, pairing, closing, ...times, deleted };
}

export function makeTournamentModel({ games, settings }: RoomContext): Model<TournamentTypes> {
  /** It is asked at every request, and goes through all the games. */
  const nextCommands = new WeakMap<Tournament, ServerCommand | undefined>();

  function nextCommandOf(state: Tournament): ServerCommand | undefined {
    if (!nextCommands.has(state)) nextCommands.set(state, nextCommand(state, settings));
    return nextCommands.get(state);
  }

  function rulesOf({ code, game: id }: Tournament) {
    const game = findGame(games, id);
    if (!game) throw new Error(`Tournament ${code} needs the game ${id}.`);
    return game;
  }

  function openingOf(
    state: Tournament,
    { v, round, games }: NonNullable<Tournament['opening']>,
  ): OpenCommand {
    const { code: tournament, game, options, rated } = state;
    const [one = '', two = ''] = teamsOf(rulesOf(state).seats);
    const tables = games.flatMap(({ room, first, second }) =>
      room ? { room, teams: { [one]: [first], [two]: [second] } } : [],
    );
    const slow = rulesOf(state).timing(options).kind === 'days' || undefined;
    const showUpMs = Math.ceil(1000 * state.showUpSeconds);
    return { type: 'open', tournament, v, round, game, options, rated, slow, showUpMs, tables };
  }

  function consequencesOf(before: Tournament, state: Tournament, { command }: Input): Consequences {
    const { code, club, v, at, status, opening } = state;
    if (state.deleted) return { jobs: [removalJobOf(state)] };
    const prefix = `${jobPrefixOf(code)}${v}:`;
    const requests: TournamentRequest[] = [];
    if (opening?.v === v) requests.push(openingOf(state, opening));
    if (status !== before.status) requests.push({ type: 'listing', tournament: code, status });
    const [, game] = (command.type === 'result' && findGameAt(state, command.room)) || [];
    const verdicts = game?.room
      ? [{ room: game.room, verdict: { v, outcome: outcomeOf(game, teamsOf(rulesOf(state).seats)) } }]
      : [];
    for (const each of verdicts) requests.push({ type: 'verdict', ...each, by: game?.decided?.by ?? '' });
    const jobs = requests.map((request) =>
      makeJob(prefix + request.type, { kind: 'club', code: club }, request, at),
    );
    if (state.pairing && !before.pairing) {
      const round = command.type === 'pair' ? command.round : state.round + 1;
      jobs.push(makeJob(prefix + PAIRING_JOB, { kind: PAIRING_JOB, code }, { round }, at));
    }
    const club_verdicts = verdicts.map(({ room, verdict }) => ({
      club,
      room,
      verdict: JSON.stringify(verdict),
    }));
    return { jobs, rows: { club_verdicts } };
  }

  const replay = (state: Tournament, input: Input) => ({ state: apply(state, input), events: [] });

  return {
    kind: 'tournament',
    notFound: refuse('no-tournament'),
    parseSnapshot(text) {
      const state: Tournament = JSON.parse(text);
      if (state.snapshotFormat !== 1)
        throw new Error('The snapshot has a newer format than this Turnhall knows.');
      return state;
    },
    decide: (state, input) =>
      (input.by !== undefined && judge(state, input, settings)) || replay(state, input),
    replay,
    nextCommand: nextCommandOf,
    dueAt: (state) => (nextCommandOf(state) ? state.at : timerOf(state)?.at),
    indexOf: () => ({}),
    isIndexChanged: (_, { deleted }) => deleted === true,
    consequencesOf,
    audienceOf: () => 'everyone',
    viewOf,
  };
}
