import { teamsOf } from '@turnhall/shared/contract/game';
import { chess } from '@turnhall/shared/games/chess/game';
import { heroes } from '@turnhall/shared/games/heroes/game';
import { planets } from '@turnhall/shared/games/planets/game';
import { expect, test } from 'vitest';
import { Ladder } from './ladder.ts';
import { checkTeams, planTables } from './tables.ts';

const people = (count) => Array.from({ length: count }, (_, index) => `m${index}`);

/** Rounds of chess in which the lower number always wins. */
function playRounds(count, rounds) {
  const ladder = new Ladder();
  return Array.from({ length: rounds }, () => {
    const tables = planTables(chess, people(count), false, (member) => ladder.formOf(member));
    for (const { white, black } of tables) {
      const teams = { white: [{ member: white[0] }], black: [{ member: black[0] }] };
      const outcome = { winner: white[0] < black[0] ? 'white' : 'black' };
      ladder.add({ teams, outcome, played: true, rated: true, at: 0 });
    }
    return tables;
  });
}

test.each([chess, heroes, planets])(
  'any number split for $id get full, even tables, and nobody sits twice',
  (game) => {
    for (let count = 2; count <= 60; count++) {
      const tables = planTables(game, people(count), true, (member) => new Ladder().formOf(member));
      const seated = tables.flatMap((teams) => Object.values(teams).flat());
      expect(new Set(seated).size, `${count} people`).toBe(game === chess ? count - (count % 2) : count);
      expect(seated).toHaveLength(new Set(seated).size);
      expect(tables).toHaveLength(Math.ceil(seated.length / game.seats.length));
      for (const teams of tables) {
        expect(checkTeams(game, teams)).toEqual({ teams });
        const [first, second] = teamsOf(game.seats).map((team) => teams[team].length);
        expect([Math.abs(first - second) <= 1, Math.min(first, second) > 0]).toEqual([true, true]);
      }
    }
  },
);

test('teams are even in strength', () => {
  const formOf = (member) => ({
    ...new Ladder().formOf(member),
    rating: 1000 + 100 * Number(member.slice(1)),
  });
  expect(planTables(heroes, people(4), true, formOf)).toEqual([{ a: ['m3', 'm0'], b: ['m2', 'm1'] }]);
});

test.each([4, 6, 7, 12, 25])('among %i, nobody has the same opponent in three rounds', (count) => {
  const pairs = playRounds(count, 3).flatMap((tables) =>
    tables.map((teams) => Object.values(teams).flat().sort().join()),
  );
  expect(new Set(pairs).size).toBe(pairs.length);
});

test('sitting out goes round, and two people take White in turn', () => {
  const byes = playRounds(5, 5).flatMap((tables) =>
    people(5).filter((member) => !tables.some((teams) => Object.values(teams).flat().includes(member))),
  );
  expect(byes.sort()).toEqual(people(5));
  expect(playRounds(2, 4).map(([{ white }]) => white[0])).toEqual(['m0', 'm1', 'm0', 'm1']);
});

test('a game of three to five sides seats everyone at as few tables as will do', () => {
  const game = { ...chess, minSeats: 3, seats: [...'abcde'].map((id) => ({ id, team: id })) };
  const sizesFor = (count) =>
    planTables(game, people(count), false, (member) => new Ladder().formOf(member)).map((teams) => {
      expect(checkTeams(game, teams)).toEqual({ teams });
      return Object.keys(teams).length;
    });
  expect([2, 3, 5, 6, 11].map(sizesFor)).toEqual([[], [3], [5], [3, 3], [4, 4, 3]]);
});

test('a ranking rates each side against each other', () => {
  const ladder = new Ladder();
  const teams = Object.fromEntries([...'abc'].map((member) => [member, [{ member }]]));
  const outcome = { winner: 'b', ranking: [['b'], ['c'], ['a']] };
  ladder.add({ teams, outcome, played: true, rated: true, at: 0 });
  const [a, b, c] = [...'abc'].map((member) => ladder.formOf(member).rating - 1500);
  expect(b).toBeGreaterThan(200);
  expect([a + b, c]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
});
