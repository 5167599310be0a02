import { isDraw } from '@turnhall/shared/contract/game';
import { type ClubState, type ClubTable, type Verdict, withVerdict } from '@turnhall/shared/protocol/club';
import type { TournamentPlan, TournamentState } from '@turnhall/shared/protocol/tournament';
import type { GameResult } from '../rooms/decide/input.ts';

// A club's side of its tournaments, all pure. A tournament pairs, and the club opens the tables, since only it knows
// who holds each place. The two tell each other everything by jobs, which may overtake one another.

const ENDED_LISTED = 50;
const STATUSES = ['open', 'running', 'ended'];

export interface TournamentHost extends ClubState {
  at: number;
  /** The codes of the ended tournaments that are no longer listed. */
  pastTournaments: string[];
}

/** What a club's own commit needs to make a tournament. */
export interface TournamentOpening {
  code: string;
  club: string;
  plan: TournamentPlan;
  at: number;
}

export interface OpenCommand extends Pick<ClubTable, 'game' | 'options' | 'rated' | 'slow' | 'round'> {
  type: 'open';
  tournament: string;
  /** The tournament's version that asks. */
  v: number;
  showUpMs: number;
  tables: Pick<ClubTable & { room: string }, 'room' | 'teams'>[];
}

/** What a tournament asks of its club. */
export type TournamentRequest =
  | OpenCommand
  | { type: 'listing'; tournament: string; status: TournamentState['status'] }
  | { type: 'verdict'; room: string; verdict: Verdict; by: string };

/** What a club tells a tournament. `winner` is a member. */
export type ClubNews =
  | { type: 'opened'; v: number }
  | { type: 'ended'; room: string; winner?: string; isDraw: boolean; isForfeit: boolean }
  | { type: 'removed'; member: string; name: string }
  | { type: 'delete' };

export function unfinishedTournaments({ tournaments }: ClubState): string[] {
  return Object.keys(tournaments).filter((code) => tournaments[code]?.status !== 'ended');
}

export function endingOf({ teams }: ClubTable, { room, outcome }: GameResult): ClubNews {
  const winner = outcome.winner && teams[outcome.winner]?.[0];
  return { type: 'ended', room, winner, isDraw: isDraw(outcome), isForfeit: outcome.reason === 'forfeit' };
}

function relist<Club extends TournamentHost>(
  club: Club,
  code: string,
  status: TournamentState['status'],
): Club {
  const listed = club.tournaments[code];
  if (!listed || STATUSES.indexOf(status) <= STATUSES.indexOf(listed.status)) return club;
  const all = Object.entries({ ...club.tournaments, [code]: { ...listed, status, at: club.at } });
  const ended = all.filter(([, each]) => each.status === 'ended').sort(([, a], [, b]) => b.at - a.at);
  const past = ended.slice(ENDED_LISTED).map(([each]) => each);
  return {
    ...club,
    tournaments: Object.fromEntries(all.filter(([each]) => !past.includes(each))),
    pastTournaments: [...club.pastTournaments, ...past],
  };
}

/** The stored results have the verdict already. This brings what the state shows of them into line. */
function takeVerdict<Club extends TournamentHost>(club: Club, room: string, verdict: Verdict): Club {
  const [table, result] = [club.tables[room], club.recent[room]];
  if (table)
    return verdict.v > (table.verdict?.v ?? 0)
      ? { ...club, tables: { ...club.tables, [room]: { ...table, verdict } } }
      : club;
  const recent = result ? { ...club.recent, [room]: withVerdict(result, verdict) } : club.recent;
  return { ...club, recent, corrections: club.corrections + 1 };
}

export function applyTournamentRequest<Club extends TournamentHost>(
  club: Club,
  request: TournamentRequest,
): Club {
  if (club.deleted) return club;
  switch (request.type) {
    case 'open': {
      const { game, options, rated, slow, tournament, round } = request;
      const table = { game, options, rated, slow, tournament, round, at: club.at };
      const opened = request.tables.map(({ room, teams }) => [room, { ...table, teams }]);
      return { ...club, tables: { ...club.tables, ...Object.fromEntries(opened) } };
    }
    case 'listing':
      return relist(club, request.tournament, request.status);
    case 'verdict':
      return takeVerdict(club, request.room, request.verdict);
  }
}
