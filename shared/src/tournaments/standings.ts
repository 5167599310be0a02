import type { Format, TournamentGame } from '../protocol/tournament.ts';
import { gamesByMember, opponentIn, type Progress, scoreIn, seedsOf, sumOf } from './games.ts';
import { reachOf } from './knockout.ts';

// Points, tie-breaks and ranks. Unplayed rounds follow FIDE's tie-break regulations (C.07) of March 2026.

export const TIEBREAKS = {
  swiss: ['buchholzCut1', 'buchholz', 'sonnebornBerger'],
  'round-robin': ['directEncounter', 'sonnebornBerger', 'wins'],
  knockout: [],
  arena: ['wins', 'opponentsPoints'],
} as const satisfies Record<Format, readonly string[]>;

export type Tiebreak = (typeof TIEBREAKS)[Format][number];

/** One part of a sum. */
export interface Term {
  round: number;
  opponent?: string;
  /** Why it was not played. */
  unplayed?: 'bye' | 'absent' | 'forfeit';
  value: number;
  /** It is left out of the sum. */
  cut?: true;
}

export interface Standing {
  member: string;
  /** Those whom nothing separates share one. */
  rank: number;
  points: number;
  /** In the order in which they count. */
  tiebreaks: Partial<Record<Tiebreak, number>>;
  /** What each of those adds up. */
  terms: Partial<Record<Tiebreak | 'points', Term[]>>;
  /** The direct encounter, counted again among those whom it left level. */
  recounts?: number[];
}

type Terms = Standing['terms'];

const totalOf = (terms: Term[] = []) => sumOf(terms.map(({ value, cut }) => (cut ? 0 : value)));

function termOf(game: TournamentGame, member: string): Term {
  const unplayed = game.forfeit && 'forfeit';
  return { round: game.round, opponent: opponentIn(game, member), unplayed, value: scoreIn(game, member) };
}

/** A win counts 2 and a draw 1, and twice that after two wins running. */
function asArenaPoints(scores: Term[]): Term[] {
  return scores.map((term, index) => {
    const isOnStreak = scores[index - 1]?.value === 1 && scores[index - 2]?.value === 1;
    return { ...term, value: term.value * (isOnStreak ? 4 : 2) };
  });
}

/** What each finished game has brought a member, and in a Swiss each round without one. */
function pointTermsOf({ format, round, byes }: Progress, games: TournamentGame[], member: string): Term[] {
  const scores = games.filter(({ result }) => result).map((game) => termOf(game, member));
  if (format === 'arena') return asArenaPoints(scores);
  if (format !== 'swiss') return scores;
  const paired = new Set(games.map((game) => game.round));
  for (let each = 1; each <= round; each++) {
    const isBye = byes[each] === member;
    if (!paired.has(each))
      scores.push({ round: each, unplayed: isBye ? 'bye' : 'absent', value: Number(isBye) });
  }
  return scores.sort((a, b) => a.round - b.round);
}

/** A round that someone was not there for, as against one whose opponent was not. */
const isMissed = ({ unplayed, value }: Term) => unplayed !== undefined && value === 0;

function swissTerms({ round }: Progress, scores: Map<string, Term[]>): (member: string) => Terms {
  // To their opponents, someone who has left for good draws each round that they are no longer paired in.
  const adjusted = new Map(
    [...scores].map(([member, own]) => {
      const isPlaying = own.length < round;
      const sinceLeaving = isPlaying ? [] : own.slice(own.findLastIndex((term) => !isMissed(term)) + 1);
      return [member, totalOf(own) + sinceLeaving.filter(({ unplayed }) => unplayed === 'absent').length / 2];
    }),
  );
  return (member) => {
    const own = scores.get(member) ?? [];
    // An unplayed round counts as a game against someone with one's own points, up to a cap.
    const buchholz = own.map((term) => {
      const points = adjusted.get(term.opponent ?? '') ?? round / 2;
      return { ...term, value: term.unplayed ? Math.min(points, totalOf(own)) : points };
    });
    const missed = buchholz.filter((_, index) => own[index] && isMissed(own[index]));
    const [least] = (missed.length > 0 ? missed : buchholz).toSorted((a, b) => a.value - b.value);
    return {
      buchholzCut1: buchholz.map((term) => (term === least ? { ...term, cut: true } : term)),
      buchholz,
      sonnebornBerger: buchholz.map((term, index) => ({
        ...term,
        value: term.value * (own[index]?.value ?? 0),
      })),
    };
  };
}

/** Each member's games against the rest of the group, or none at all unless they have all met. */
function encountersAmong(group: string[], scores: Map<string, Term[]>): Term[][] {
  const members = new Set(group);
  const among = group.map(
    (member) => scores.get(member)?.filter(({ opponent }) => members.has(opponent ?? '')) ?? [],
  );
  const haveAllMet = among.every(
    (terms) => new Set(terms.map(({ opponent }) => opponent)).size === group.length - 1,
  );
  return haveAllMet ? among : group.map(() => []);
}

function recountsOf(member: string, group: string[], scores: Map<string, Term[]>): number[] {
  const totals = encountersAmong(group, scores).map((terms) => totalOf(terms));
  const own = totals[group.indexOf(member)] ?? 0;
  const level = group.filter((_, index) => totals[index] === own);
  return level.length > 1 && level.length < group.length
    ? [own, ...recountsOf(member, level, scores)]
    : [own];
}

/** Higher is better, and the first difference decides. */
function compare(a: number[], b: number[]): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index < 0 ? 0 : (b[index] ?? 0) - (a[index] ?? 0);
}

/** Everyone who has entered, the best first. */
export function standingsOf(progress: Progress): Standing[] {
  const { format } = progress;
  const members = seedsOf(progress);
  const gamesOf = gamesByMember(Object.values(progress.games));
  const scores = new Map(members.map((member) => [member, pointTermsOf(progress, gamesOf(member), member)]));
  const points = new Map(members.map((member) => [member, totalOf(scores.get(member))]));
  const pointsOf = (member = '') => points.get(member) ?? 0;
  const swiss = format === 'swiss' ? swissTerms(progress, scores) : undefined;
  const reach = format === 'knockout' ? reachOf(progress) : undefined;

  function tiebreaksOf(member: string): Pick<Standing, 'terms' | 'recounts'> {
    if (swiss) return { terms: swiss(member) };
    const own = gamesOf(member).flatMap((game) => (game.result ? termOf(game, member) : []));
    const wins = own.filter(({ value }) => value === 1);
    const opponentsPoints = own.map((term) => ({ ...term, value: pointsOf(term.opponent) }));
    if (format !== 'round-robin') return { terms: format === 'arena' ? { wins, opponentsPoints } : {} };
    const level = members.filter((each) => pointsOf(each) === pointsOf(member));
    const directEncounter = encountersAmong(level, scores)[level.indexOf(member)];
    const sonnebornBerger = own.map((term) => ({ ...term, value: term.value * pointsOf(term.opponent) }));
    const [, ...recounts] = recountsOf(member, level, scores);
    return { terms: { directEncounter, sonnebornBerger, wins }, recounts };
  }

  const rows = members.map((member) => {
    const { terms, recounts } = tiebreaksOf(member);
    const totals = TIEBREAKS[format].map((name): [Tiebreak, number] => [name, totalOf(terms[name])]);
    const [first = 0, ...rest] = totals.map(([, total]) => total);
    const { round = 0, isOut = false } = reach?.get(member) ?? {};
    const key = reach ? [round, Number(!isOut)] : [pointsOf(member), first, ...(recounts ?? []), ...rest];
    const standing = { member, points: pointsOf(member), tiebreaks: Object.fromEntries(totals), recounts };
    return { key, isOut, standing: { ...standing, terms: { points: scores.get(member), ...terms } } };
  });
  rows.sort((a, b) => compare(a.key, b.key));
  let rank = 0;
  return rows.map(({ key, isOut, standing }, index) => {
    if (index === 0 || compare(rows[index - 1]?.key ?? [], key) !== 0) rank = index + 1;
    // Where both finalists forfeit, nobody is first.
    return { ...standing, rank: isOut ? Math.max(2, rank) : rank };
  });
}
