import { describe, expect, test } from 'vitest';
import { bracketOf, pairKnockout } from './knockout.ts';
import { pairRoundRobin } from './round-robin.ts';
import { standingsOf } from './standings.ts';

/** Each letter is an entrant. A round reads `AB 1-0, CD 0-1 forfeit, E`, where a lone letter has the bye. */
function progressOf(format, letters, ...rounds) {
  const [games, byes] = [[], {}];
  for (const [index, text] of rounds.entries()) {
    for (const [[first, second], result, forfeit] of text.split(', ').map((each) => each.split(' '))) {
      if (second) games.push({ round: index + 1, first, second, result, forfeit: forfeit && true });
      else byes[index + 1] = first;
    }
  }
  const entrants = Object.fromEntries([...letters].map((name, index) => [name, { name, seed: index + 1 }]));
  return { format, status: 'running', round: rounds.length, entrants, games: { ...games }, byes };
}

const tableOf = (...given) =>
  standingsOf(progressOf(...given)).map(({ member, rank, points, tiebreaks }) =>
    [rank, member, points, ...Object.values(tiebreaks)].join(' '),
  );

// The figures are worked out from FIDE's C.07 of March 2026: rank, entrant, points, and then the tie-breaks.
describe('a Swiss', () => {
  test('counts a forfeit as the opponent’s points or one’s own, whichever is less, and a leaver as drawing', () => {
    const rounds = ['AC 1-0, DB 0-1 forfeit, E', 'BA draw, ED 0-1, C', 'AD 1-0, CB 0-1'];
    expect(tableOf('swiss', 'ABCDE', ...rounds)).toEqual([
      '1 A 2.5 3.5 4.5 3.25',
      '1 B 2.5 3.5 4.5 3.25',
      '3 C 1 5 6 1',
      '4 D 1 4 5 1.5',
      '5 E 1 2 3 1',
    ]);
  });

  test('caps a bye at half the rounds, and cuts a missed round before the weakest opponent', () => {
    const rounds = ['PQ 1-0, R', 'XQ 1-0, PR draw', 'XP 1-0, RQ 1-0'];
    expect(tableOf('swiss', 'PQRX', ...rounds)).toEqual([
      '1 R 2.5 3 3 2.25',
      '2 X 2 1.5 3 1.5',
      '3 P 1.5 4.5 4.5 1.25',
      '4 Q 0 4.5 6 0',
    ]);
    expect(standingsOf(progressOf('swiss', 'PQRX', ...rounds))[1].terms.buchholzCut1).toEqual([
      { round: 1, unplayed: 'absent', value: 1.5, cut: true },
      { round: 2, opponent: 'Q', value: 0 },
      { round: 3, opponent: 'P', value: 1.5 },
    ]);
  });

  test('counts missed rounds as draws only if nothing but forfeited ones follow them', () => {
    const buchholzOfA = (...later) =>
      standingsOf(progressOf('swiss', 'ABCD', 'AB 1-0, CD 1-0', 'AC 1-0', ...later)).find(
        ({ member }) => member === 'A',
      ).terms.buchholz[0].value;
    expect([buchholzOfA(), buchholzOfA('BD 0-1 forfeit'), buchholzOfA('BD 0-1'), buchholzOfA('BD')]).toEqual([
      0.5, 0.5, 0, 0,
    ]);
  });
});

describe('a round robin', () => {
  const textOf = (count, round, total) =>
    pairRoundRobin([...'12345678'.slice(0, count)], round, total)
      .games.map(({ first, second }) => first + second)
      .join(' ');

  test('follows the Berger tables', () => {
    const rounds = (count) => [1, 2, 3, 4, 5].map((round) => textOf(count, round));
    expect(rounds(6)).toEqual(['16 25 34', '64 53 12', '26 31 45', '65 14 23', '36 42 51']);
    expect(rounds(5)).toEqual(['25 34', '53 12', '31 45', '14 23', '42 51']);
  });

  test.each([4, 6, 8])('twice round with %i, gives nobody one side three times running', (count) => {
    const total = 2 * (count - 1);
    const games = Array.from({ length: total }, (_, index) =>
      textOf(count, index + 1, total).split(' '),
    ).flat();
    expect(new Set(games).size).toBe(count * (count - 1));
    for (let seed = 1; seed <= count; seed++) {
      const sides = games.map((game) => game.indexOf(`${seed}`)).filter((side) => side >= 0);
      expect(sides.join('')).not.toMatch(/000|111/);
    }
  });

  test('breaks a tie by the direct encounter before Sonneborn-Berger, and counts a forfeit as a game', () => {
    const rounds = ['AD 1-0, BC 0-1 forfeit', 'DC 1-0, AB 0-1', 'BD 1-0, CA 0-1'];
    expect(tableOf('round-robin', 'ABCD', ...rounds)).toEqual([
      '1 B 2 1 3 2',
      '2 A 2 0 2 2',
      '3 D 1 1 1 1',
      '4 C 1 0 2 1',
    ]);
  });

  test('counts the direct encounter again among those whom it leaves level, and a bye as nothing', () => {
    // A, B, C and D all have 2. Among themselves A and B have 2, and C and D have 1.
    const rounds = [
      'BA 1-0, DC 1-0, E',
      'AC 1-0, BD 1-0',
      'AD 1-0, CB 1-0',
      'AE 0-0, BE 0-0, CE 1-0, DE 1-0',
    ];
    const ranked = standingsOf(progressOf('round-robin', 'ABCDE', ...rounds));
    expect(ranked.map(({ member, rank, recounts }) => [rank, member, ...recounts].join(' '))).toEqual([
      '1 B 1',
      '2 A 0',
      '3 D 1',
      '4 C 0',
      '5 E',
    ]);
  });
});

test('an arena doubles after two wins running, up to the first game that is not won', () => {
  const rounds = ['AB 1-0', 'AC 1-0', 'AB 1-0', 'AC draw', 'AB 1-0', 'BC 1-0'];
  expect(tableOf('arena', 'ABC', ...rounds)).toEqual(['1 A 12 4 8', '2 B 2 1 37', '3 C 1 0 26']);
});

describe('a knockout', () => {
  const pairsOf = (round, ...given) =>
    pairKnockout(progressOf('knockout', ...given), round).map(({ first, second }) => first + second);

  test('gives the byes to the top seeds, who can meet only in the final', () => {
    const [first] = bracketOf(progressOf('knockout', 'ABCDEF'));
    expect(first.map(({ people }) => people.join(''))).toEqual(['A', 'DE', 'B', 'CF']);
    expect(pairsOf(1, 'ABCDEF')).toEqual(['DE', 'CF']);
  });

  test('plays a draw again with the sides swapped, and after two lets the higher seed go on', () => {
    expect(pairsOf(1, 'ABCD', 'AD draw, BC')).toEqual(['DA']);
    expect(pairsOf(2, 'ABCD', 'AD draw, BC 0-1, DA draw')).toEqual(['CA']);
  });

  test('gives a bye after a double forfeit, and has no winner after one in the final', () => {
    const ranksOf = (...rounds) => tableOf('knockout', 'ABCD', ...rounds);
    expect(ranksOf('AD 0-0 forfeit, BC 0-1')).toEqual(['1 C 1', '2 A 0', '2 B 0', '2 D 0']);
    expect(ranksOf('AD 1-0, BC 1-0', 'AB 0-0 forfeit')).toEqual(['2 A 1', '2 B 1', '3 C 0', '3 D 0']);
  });

  test('has no winner if it is finished after one draw in the final', () => {
    const ended = { ...progressOf('knockout', 'AB', 'AB draw'), status: 'ended' };
    expect(standingsOf(ended).map(({ rank }) => rank)).toEqual([1, 1]);
  });

  test('keeps a final that was paired before a semi-final was corrected', () => {
    const [, [final]] = bracketOf(progressOf('knockout', 'ABCD', 'AD 0-1, BC 1-0', 'AB 1-0'));
    expect(final).toMatchObject({ people: ['A', 'B'], winner: 'A' });
    expect(tableOf('knockout', 'ABCD', 'AD 0-1, BC 1-0', 'AB 1-0')).toEqual([
      '1 A 1',
      '2 B 1',
      '3 C 0',
      '3 D 1',
    ]);
  });
});
