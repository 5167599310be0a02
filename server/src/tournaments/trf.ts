import type { TournamentGame, TournamentState } from '@turnhall/shared/protocol/tournament';
import { opponentIn, roundsOf, scoreIn, seedsOf, sumOf } from '@turnhall/shared/tournaments/games';
import type { Standing } from '@turnhall/shared/tournaments/standings';

// FIDE's Tournament Report File, as of 2016 (TRF16). Its fields stand in fixed columns, counted in characters.

const TYPES = {
  swiss: 'Individual: Swiss-System',
  'round-robin': 'Individual: Round-Robin',
  knockout: 'Individual: Knockout',
  arena: 'Individual: Arena',
};
const NAME_WIDTH = 33;

/** A round's result for one entrant: the opponent's seed, the side, and FIDE's sign for how it went. */
export interface Cell {
  opponent: number;
  side: 'w' | 'b' | '-';
  sign: string;
  points: number;
}

const NOT_PAIRED: Cell = { opponent: 0, side: '-', sign: 'Z', points: 0 };

function cellOf({ entrants }: TournamentState, game: TournamentGame, member: string): Cell {
  const points = scoreIn(game, member);
  const played = points === 0.5 ? '=' : `${points}`;
  return {
    opponent: entrants[opponentIn(game, member)]?.seed ?? 0,
    side: game.first === member ? 'w' : 'b',
    sign: game.result ? (game.forfeit ? '-+'.charAt(points) : played) : ' ',
    points,
  };
}

/**
 * Each entrant's results in columns, with both sides of a game in the same one. A column is a round, but a knockout's
 * replays add one, and an arena's games go into the first that both their people have free.
 */
export function columnsOf(state: TournamentState): Map<string, Cell[]> {
  const rows = new Map(seedsOf(state).map((member): [string, Cell[]] => [member, []]));
  const width = () => Math.max(0, ...[...rows.values()].map((cells) => cells.length));
  const fill = (member: string, length: number) => {
    const cells = rows.get(member) ?? [];
    while (cells.length < length) cells.push(NOT_PAIRED);
    return cells;
  };
  for (const { games, bye } of roundsOf(state)) {
    const from = state.format === 'arena' ? 0 : width();
    for (const game of games) {
      const people = [game.first, game.second];
      const column = Math.max(from, ...people.map((member) => rows.get(member)?.length ?? 0));
      for (const member of people) fill(member, column).push(cellOf(state, game, member));
    }
    if (bye !== undefined && state.format === 'swiss')
      fill(bye, from).push({ ...NOT_PAIRED, sign: 'U', points: 1 });
  }
  const length = width();
  for (const member of rows.keys()) fill(member, length);
  return rows;
}

const dateOf = (at: number) => new Date(at).toISOString().slice(0, 10).replaceAll('-', '/');

/** Its points are always chess's own, even in an arena. */
export function writeTrf(
  state: TournamentState,
  title: string,
  rows: (Standing & { name: string })[],
): string {
  const columns = columnsOf(state);
  const seedOf = (member: string) => state.entrants[member]?.seed ?? 0;
  const four = (value: number | string) => `${value}`.padStart(4);

  function playerLine({ member, name, rank }: (typeof rows)[number]): string {
    const cells = columns.get(member) ?? [];
    const points = sumOf(cells.map((cell) => cell.points));
    const letters = [...name].slice(0, NAME_WIDTH);
    const padded = letters.join('') + ' '.repeat(NAME_WIDTH - letters.length);
    // The blanks are sex and title, and then rating, federation, FIDE number and date of birth.
    const head = `001 ${four(seedOf(member))}${' '.repeat(6)}${padded}${' '.repeat(33)}`;
    const results = cells.map(({ opponent, side, sign }) => `  ${four(opponent || '0000')} ${side} ${sign}`);
    return `${head}${four(points.toFixed(points < 100 ? 1 : 0))} ${four(rank)}${results.join('')}`;
  }

  const lines = [
    `012 ${title}`,
    state.startedAt && `042 ${dateOf(state.startedAt)}`,
    state.endedAt && `052 ${dateOf(state.endedAt)}`,
    `062 ${rows.length}`,
    `092 ${TYPES[state.format]}`,
    ...rows.toSorted((a, b) => seedOf(a.member) - seedOf(b.member)).map(playerLine),
  ];
  return lines.flatMap((line) => (line ? `${line}\r\n` : [])).join('');
}
