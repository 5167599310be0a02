import type { Pairing, Result, TournamentGame, TournamentState } from '../protocol/tournament.ts';

// What every format asks of a list of games.

/** The part of a tournament from which its pairings and standings follow. */
export type Progress = Pick<
  TournamentState,
  'format' | 'status' | 'round' | 'rounds' | 'entrants' | 'games' | 'byes'
>;

const SCORES: Record<Result, [number, number]> = {
  '1-0': [1, 0],
  '0-1': [0, 1],
  draw: [0.5, 0.5],
  '0-0': [0, 0],
};

/** 1, ½ or 0, and 0 until the game has a result. */
export function scoreIn({ first, result }: Pairing, member: string): number {
  return result ? SCORES[result][member === first ? 0 : 1] : 0;
}

export function opponentIn({ first, second }: Pairing, member: string): string {
  return member === first ? second : first;
}

export const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

/** Each member's games, in their order. */
export function gamesByMember<Game extends Pairing>(games: Game[]): (member: string) => Game[] {
  const lists = new Map<string, Game[]>();
  for (const game of games)
    for (const member of [game.first, game.second])
      if (!lists.get(member)?.push(game)) lists.set(member, [game]);
  return (member) => lists.get(member) ?? [];
}

export function runningGames({ games }: Pick<Progress, 'games'>): TournamentGame[] {
  return Object.values(games).filter(({ result }) => !result);
}

export function roundsOf({ round, games, byes }: Progress): { games: TournamentGame[]; bye?: string }[] {
  const rounds = Array.from({ length: round }, (_, index) => ({
    games: Array.of<TournamentGame>(),
    bye: byes[index + 1],
  }));
  for (const game of Object.values(games)) rounds[game.round - 1]?.games.push(game);
  return rounds;
}

/** Everyone who has entered, the best seed first. */
export function seedsOf({ entrants }: Pick<Progress, 'entrants'>): string[] {
  return Object.entries(entrants)
    .sort(([, a], [, b]) => a.seed - b.seed)
    .map(([member]) => member);
}

/** The entrants who have not withdrawn, the best seed first. */
export function activeSeedsOf(progress: Pick<Progress, 'entrants'>): string[] {
  return seedsOf(progress).filter((member) => !progress.entrants[member]?.withdrawn);
}

/** For each game that was played: 1 on the first side, and -1 on the second. */
export function sidesIn(games: Pairing[], member: string): number[] {
  return games.filter(({ forfeit }) => !forfeit).map(({ first }) => (first === member ? 1 : -1));
}
