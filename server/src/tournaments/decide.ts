import type { Failure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import type { TournamentCommand } from '@turnhall/shared/protocol/schemas';
import type {
  EarlyEnding,
  Entrant,
  Result,
  TournamentGame,
  TournamentState,
} from '@turnhall/shared/protocol/tournament';
import { hasArenaPair } from '@turnhall/shared/tournaments/arena';
import { activeSeedsOf, roundsOf, runningGames, scoreIn, seedsOf } from '@turnhall/shared/tournaments/games';
import {
  entryRefusalOf,
  isBetweenRounds,
  needsReplay,
  roundsFor,
  unlessStartable,
} from '@turnhall/shared/tournaments/schedule';
import type { ClubNews } from '../clubs/tournament-tables.ts';
import { unlessWithin } from '../limits/refusals.ts';
import type { Input as LogInput } from '../log/model.ts';
import type { Limits } from '../system/limit-settings.ts';

// A tournament's decisions, all pure. Games come in three steps, each a commit that leaves a job for the next: `pair`
// asks for a pairing, `paired` stores it and asks the club for its rooms, and `opened` shows the games.

const FORFEITS_BEFORE_WITHDRAWAL = 2;

export interface PairedRound {
  round: number;
  games: TournamentGame[];
  bye?: string;
}

export interface Tournament extends TournamentState {
  snapshotFormat: 1;
  code: string;
  v: number;
  at: number;
  /** What was paired at version `v`. Nobody sees it until its rooms exist. */
  opening?: PairedRound & { v: number };
}

export type ServerCommand =
  | ClubNews
  | { type: 'pair'; round: number }
  | { type: 'paired'; paired: PairedRound | EarlyEnding }
  | { type: 'break' | 'end' }
  | { type: 'close'; why: NonNullable<TournamentState['closing']> }
  | { type: 'delay'; ms: number };

/** What the club said when the command came. */
export interface Facts {
  /** The sender's place, if they have one. */
  own?: { member: string; name: string; isOrganiser: boolean };
  /** The names of those whom the command is about, if they are members. */
  names?: Record<string, string>;
  /** The entrants, the best rated first. */
  seeds?: string[];
}

export type Input = LogInput<{ command: TournamentCommand; serverCommand: ServerCommand; facts: Facts }>;
type PlayerInput = Extract<Input, { by: string }>;

/** Whom an `enter` or a `withdraw` is about. */
export function namedIn(command: TournamentCommand, own = ''): string[] {
  if (command.type !== 'enter' && command.type !== 'withdraw') return [];
  const named = [command.member ?? [], (command.type === 'enter' && command.members) || []].flat();
  return named.length > 0 ? [...new Set(named)] : [own];
}

export function findGameAt({ games }: Tournament, room: string): [number, TournamentGame] | undefined {
  const [id, game] = Object.entries(games).findLast(([, each]) => each.room === room) ?? [];
  return game && [Number(id), game];
}

export function judge(
  state: Tournament,
  { command, facts }: PlayerInput,
  limits: Limits,
): Failure | undefined {
  const { own, names = {} } = facts ?? {};
  if (state.deleted) return refuse('no-tournament');
  if (!own) return refuse('not-member');
  const named = namedIn(command, own.member);
  if (!own.isOrganiser && !(named.length === 1 && named[0] === own.member)) return refuse('not-organiser');
  const newcomers = named.filter((member) => !Object.hasOwn(state.entrants, member));
  const isOver = state.status === 'ended' || state.closing !== undefined;
  switch (command.type) {
    case 'enter': {
      if (named.some((member) => !Object.hasOwn(names, member))) return refuse('no-member');
      const reason = entryRefusalOf(state, newcomers.length);
      const count = Object.keys(state.entrants).length + newcomers.length;
      return reason ? refuse(reason) : unlessWithin(limits, 'maxTournamentEntrants', count);
    }
    case 'withdraw':
      if (newcomers.some((member) => !Object.hasOwn(names, member))) return refuse('no-member');
      return state.status === 'ended' ? refuse('tournament-over') : undefined;
    case 'start':
      if (state.status !== 'open') return refuse(isOver ? 'tournament-over' : 'tournament-started');
      return unlessStartable(
        { ...state, rounds: command.rounds ?? state.rounds },
        Object.keys(state.entrants).length,
      );
    case 'next-round':
      return isBetweenRounds(state) ? undefined : refuse(isOver ? 'tournament-over' : 'round-unfinished');
    case 'result':
      return findGameAt(state, command.room) ? undefined : refuse('no-such-game');
    case 'finish':
      return undefined;
  }
}

/** The server command that a tournament calls for, whatever the time. */
export function nextCommand(state: Tournament, limits: Limits): ServerCommand | undefined {
  const { status, format, round, rounds = 0 } = state;
  if (status !== 'running' || state.pairing) return undefined;
  const isPlaying = runningGames(state).length > 0;
  if (state.closing) return isPlaying ? undefined : { type: 'end' };
  if (format === 'arena') {
    if (Object.keys(state.games).length >= limits.maxArenaGames)
      return { type: 'close', why: 'too-many-games' };
    if (hasArenaPair(state)) return { type: 'pair', round: round + 1 };
  }
  if (needsReplay(state)) return { type: 'pair', round };
  if (isPlaying) return undefined;
  if (format !== 'arena' && round >= rounds) return { type: 'close', why: 'complete' };
  if (activeSeedsOf(state).length === 0) return { type: 'close', why: 'too-few' };
  if (format === 'arena') return undefined;
  // Nobody needs a break after a round in which nobody played.
  if (
    !roundsOf(state)
      .at(-1)
      ?.games.some(({ room }) => room)
  )
    return { type: 'pair', round: round + 1 };
  return state.breakSeconds !== undefined && state.nextAt === undefined ? { type: 'break' } : undefined;
}

/** When the passing of time calls for `command`. */
export function timerOf({
  nextAt,
  endsAt,
  closing,
  round,
}: Tournament): { at: number; command: ServerCommand } | undefined {
  if (closing) return undefined;
  if (nextAt !== undefined) return { at: nextAt, command: { type: 'pair', round: round + 1 } };
  return endsAt === undefined ? undefined : { at: endsAt, command: { type: 'close', why: 'complete' } };
}

/** The tournament's next version, or the very same one if the input changes nothing. */
export function apply(state: Tournament, input: Input): Tournament {
  if (state.deleted) return state;
  const next = { ...state, v: state.v + 1, at: input.at };
  const changed =
    input.by === undefined ? applyServerCommand(next, input.command) : applyPlayerCommand(next, input);
  return changed === next ? state : changed;
}

function changeEntrant(state: Tournament, member: string, changes: Partial<Entrant>): Tournament {
  const entrant = state.entrants[member];
  return entrant
    ? { ...state, entrants: { ...state.entrants, [member]: { ...entrant, ...changes } } }
    : state;
}

function withGames(state: Tournament, added: TournamentGame[]): Tournament {
  const count = Object.keys(state.games).length;
  const numbered = added.map((game, index) => [count + index + 1, game]);
  return { ...state, games: { ...state.games, ...Object.fromEntries(numbered) } };
}

/** A late entrant who takes a round robin's empty place has forfeited to those who met that place before. */
function withByesAsForfeits(state: Tournament): Tournament {
  const seeds = seedsOf(state);
  if (state.format !== 'round-robin' || seeds.length % 2) return state;
  const forfeits = Object.entries(state.byes).map(
    ([round, first]): TournamentGame => ({
      round: Number(round),
      first,
      second: seeds.at(-1) ?? '',
      result: '1-0',
      forfeit: true,
    }),
  );
  return forfeits.length > 0 ? { ...withGames(state, forfeits), byes: {} } : state;
}

function enter(state: Tournament, names: Record<string, string>): Tournament {
  const entering = Object.entries(names).filter(
    ([member]) => state.entrants[member]?.withdrawn ?? !state.entrants[member],
  );
  if (entering.length === 0) return state;
  let last = Math.max(0, ...Object.values(state.entrants).map(({ seed }) => seed));
  const entered = entering.map(([member, name]) => [
    member,
    { name, seed: state.entrants[member]?.seed ?? ++last },
  ]);
  return withByesAsForfeits({ ...state, entrants: { ...state.entrants, ...Object.fromEntries(entered) } });
}

/** Before the start it leaves no trace. Afterwards their results stay, and so does a game that they are in. */
function withdraw(state: Tournament, member: string, changes: Partial<Entrant>): Tournament {
  if (!Object.hasOwn(state.entrants, member) || state.entrants[member]?.withdrawn === changes.withdrawn)
    return state;
  const { [member]: _, ...entrants } = state.entrants;
  return state.status === 'open' ? { ...state, entrants } : changeEntrant(state, member, changes);
}

function start(state: Tournament, seeds: string[]): Tournament {
  const seeded = seeds.map((member, index) => [member, { ...state.entrants[member], seed: index + 1 }]);
  return {
    ...state,
    status: 'running',
    entrants: Object.fromEntries(seeded),
    rounds: roundsFor(state, seeds.length),
    startedAt: state.at,
    endsAt: state.minutes && state.at + Math.ceil(state.minutes * 60_000),
  };
}

/** Only someone's latest game bears on whether they are still there. */
function setResult(state: Tournament, id: number, game: TournamentGame): Tournament {
  let next = { ...state, games: { ...state.games, [id]: game } };
  const later = Object.values(state.games).filter(({ round }) => round > game.round);
  for (const member of [game.first, game.second]) {
    const entrant = state.entrants[member];
    if (!entrant || later.some(({ first, second }) => first === member || second === member)) continue;
    if (!game.forfeit || scoreIn(game, member) > 0) {
      const withdrawn = entrant.withdrawn === 'absent' ? undefined : entrant.withdrawn;
      if (entrant.missed) next = changeEntrant(next, member, { missed: undefined, withdrawn });
    } else if (!state.games[id]?.result) {
      const missed = (entrant.missed ?? 0) + 1;
      const withdrawn = entrant.withdrawn ?? (missed >= FORFEITS_BEFORE_WITHDRAWAL ? 'absent' : undefined);
      next = changeEntrant(next, member, { missed, withdrawn });
    }
  }
  return next;
}

const withPairing = (state: Tournament): Tournament => ({ ...state, pairing: true, nextAt: undefined });

function applyPlayerCommand(state: Tournament, { command, facts }: PlayerInput): Tournament {
  switch (command.type) {
    case 'enter':
      return enter(state, facts?.names ?? {});
    case 'withdraw':
      return withdraw(state, command.member ?? facts?.own?.member ?? '', { withdrawn: 'left' });
    case 'start':
      return start({ ...state, rounds: command.rounds ?? state.rounds }, facts?.seeds ?? []);
    case 'next-round':
      return withPairing(state);
    case 'finish':
      return state.closing ? state : applyServerCommand(state, { type: 'close', why: 'finished' });
    case 'result': {
      const [id = 0, game] = findGameAt(state, command.room) ?? [];
      const [{ result }, forfeit] = [command, command.forfeit || undefined];
      if (!game || (game.result === result && game.forfeit === forfeit)) return state;
      const decided = { by: facts?.own?.name ?? '', was: game.decided?.was ?? game.result };
      return setResult(state, id, { ...game, result, forfeit, decided });
    }
  }
}

function show(state: Tournament, { round, games, bye }: PairedRound): Tournament {
  const isNothing = state.format === 'arena' && games.length === 0;
  return withByesAsForfeits({
    ...withGames(state, games),
    round: isNothing ? state.round : round,
    byes: bye === undefined ? state.byes : { ...state.byes, [round]: bye },
    pairing: undefined,
    opening: undefined,
  });
}

function takePairing(state: Tournament, paired: PairedRound | EarlyEnding): Tournament {
  if (state.closing) return { ...state, pairing: undefined };
  if (typeof paired === 'string') return { ...state, pairing: undefined, closing: paired };
  return paired.games.some(({ room }) => room)
    ? { ...state, opening: { ...paired, v: state.v } }
    : show(state, paired);
}

/** A game's ending may overtake the news that its room is open. An organiser's result stands. */
function takeEnding(
  state: Tournament,
  { room, winner, isDraw, isForfeit }: Extract<ClubNews, { type: 'ended' }>,
): Tournament {
  const shown = state.opening?.games.some((game) => game.room === room) ? show(state, state.opening) : state;
  const [id = 0, game] = findGameAt(shown, room) ?? [];
  if (!game || game.result) return shown;
  const undecided: Result = isDraw ? 'draw' : '0-0';
  const result = winner === undefined ? undecided : winner === game.first ? '1-0' : '0-1';
  return setResult(shown, id, { ...game, result, forfeit: isForfeit || undefined });
}

function applyServerCommand(state: Tournament, command: ServerCommand): Tournament {
  switch (command.type) {
    case 'pair':
      return withPairing(state);
    case 'paired':
      return takePairing(state, command.paired);
    case 'opened':
      return state.opening?.v === command.v ? show(state, state.opening) : state;
    case 'ended':
      return takeEnding(state, command);
    case 'removed':
      return withdraw(state, command.member, { withdrawn: 'removed', name: command.name });
    case 'break':
      return { ...state, nextAt: state.at + Math.ceil(1000 * (state.breakSeconds ?? 0)) };
    case 'delay': {
      const { nextAt, endsAt } = state;
      return { ...state, nextAt: nextAt && nextAt + command.ms, endsAt: endsAt && endsAt + command.ms };
    }
    case 'close': {
      const closed = { ...state, closing: command.why, nextAt: undefined };
      return state.status === 'open' ? applyServerCommand(closed, { type: 'end' }) : closed;
    }
    case 'end':
      return { ...state, status: 'ended', endedAt: state.at };
    case 'delete': {
      const nothing = {
        name: undefined,
        entrants: {},
        games: {},
        byes: {},
        pairing: undefined,
        opening: undefined,
      };
      return { ...state, ...nothing, status: 'ended', closing: 'finished', deleted: true };
    }
  }
}
