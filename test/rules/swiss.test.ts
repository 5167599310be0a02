import { readFileSync } from 'node:fs';
import { seededChance } from '@turnhall/shared/chance/chance';
import { pairSwiss } from '@turnhall/shared/tournaments/swiss';
import { describe, expect, test } from 'vitest';
import { publicData } from '../support/public-data.ts';
import { breachesOf, dueSideOf, pointsOf } from '../support/swiss-rules.ts';

const fieldOf = (count) => Array.from({ length: count }, (_, index) => `p${index + 1}`);
const peopleIn = ({ games, bye }) => [
  ...games.flatMap(({ first, second }) => [first, second]),
  ...(bye ? [bye] : []),
];
const pairsIn = ({ games }) => games.map(({ first, second }) => [first, second].sort().join()).sort();
const spreadOf = (rounds, { games }) =>
  games.reduce(
    (sum, { first, second }) => sum + (pointsOf(rounds, first) - pointsOf(rounds, second)) ** 2,
    0,
  );

const folder = publicData('.');

describe.skipIf(!folder)('the public Swiss files', () => {
  test('are matched, round by round from the same history', () => {
    const counts = { rounds: 0, asNear: 0, ours: 0, theirs: 0 };
    for (const { players: count, rounds: all } of JSON.parse(
      readFileSync(new URL('swiss.json', folder), 'utf8'),
    )) {
      for (const [index, theirs] of all.entries()) {
        const rounds = all.slice(0, index);
        const players = fieldOf(count).filter((player) => peopleIn(theirs).includes(player));
        const ours = pairSwiss({ players, rounds, totalRounds: all.length });
        expect(peopleIn(ours).sort()).toEqual(players.toSorted());
        expect(breachesOf(rounds, ours, index + 1 === all.length)).toEqual([]);
        if (index === 0) expect(pairsIn(ours)).toEqual(pairsIn(theirs));
        counts.rounds += 1;
        counts.asNear += Number(spreadOf(rounds, ours) <= spreadOf(rounds, theirs));
        for (const [name, { games }] of Object.entries({ ours, theirs }))
          for (const { first, second } of games)
            counts[name] +=
              Number(dueSideOf(rounds, first) === 'b') + Number(dueSideOf(rounds, second) === 'w');
      }
    }
    expect(counts.rounds).toBe(368);
    expect(counts.asNear / counts.rounds).toBeGreaterThanOrEqual(0.95);
    expect(counts.ours).toBeLessThanOrEqual(1.1 * counts.theirs);
  });
});

function* everyRound([player, ...rest], mayHaveBye) {
  if (player === undefined) return yield { games: [] };
  if (mayHaveBye) for (const round of everyRound(rest, false)) yield { ...round, bye: player };
  for (const other of rest)
    for (const round of everyRound(
      rest.filter((each) => each !== other),
      mayHaveBye,
    ))
      for (const [first, second] of [
        [player, other],
        [other, player],
      ])
        yield { ...round, games: [{ first, second }, ...round.games] };
}

function withResults({ games, bye }, chance) {
  const results = ['1-0', '0-1', 'draw', '1-0', '0-1', '0-0'];
  return {
    bye,
    games: games.map((game) => {
      const result = results[chance.below(results.length)];
      return {
        ...game,
        result,
        forfeit: result === '0-0' || (result !== 'draw' && chance.below(8) === 0) || undefined,
      };
    }),
  };
}

test('a pairing is found wherever there is one, with the lowest bye and then the nearest scores', () => {
  const chance = seededChance(20);
  let deadEnds = 0;
  for (let run = 0; run < 150; run++) {
    const field = fieldOf(3 + chance.below(5));
    for (const rounds = []; rounds.length < field.length; ) {
      const players = field.filter(() => chance.below(10) > 0);
      const isLast = rounds.length + 1 === field.length;
      const all = [...everyRound(players, players.length % 2 === 1)];
      const strict = all.filter((round) => breachesOf(rounds, round, false).length === 0);
      const allowed =
        strict.length > 0 ? strict : all.filter((round) => breachesOf(rounds, round, isLast).length === 0);
      const ours = pairSwiss({ players, rounds, totalRounds: field.length });
      expect(ours === undefined).toBe(allowed.length === 0);
      deadEnds += Number(!ours);
      if (!ours) break;
      const costOf = (round) =>
        1000 * (round.bye ? pointsOf(rounds, round.bye) : 0) + spreadOf(rounds, round);
      expect([breachesOf(rounds, ours, isLast), costOf(ours)]).toEqual([
        [],
        Math.min(...allowed.map(costOf)),
      ]);
      rounds.push(withResults(ours, chance));
    }
  }
  expect(deadEnds).toBeGreaterThan(10);
});

test('a large field keeps the rules, and its top half meets its bottom half', () => {
  const [chance, players, rounds] = [seededChance(5), fieldOf(201), []];
  while (rounds.length < 7) {
    const round = pairSwiss({ players, rounds, totalRounds: 9 });
    expect([new Set(peopleIn(round)).size, breachesOf(rounds, round, false)]).toEqual([201, []]);
    rounds.push(withResults(round, chance));
  }
  expect(rounds[0]).toMatchObject({ bye: 'p201' });
  expect(rounds[0].games.slice(0, 2)).toMatchObject([
    { first: 'p1', second: 'p101' },
    { first: 'p102', second: 'p2' },
  ]);
});
