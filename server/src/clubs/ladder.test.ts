import { DAY_MS } from '@turnhall/shared/contract/game';
import { expect, test } from 'vitest';
import { Ladder, rate, UNRATED } from './ladder.ts';

function resultOf(first, second, winner, more) {
  const team = (members) => [...members].map((member) => ({ member, name: member }));
  const teams = { first: team(first), second: team(second) };
  return { at: 0, teams, outcome: { winner, reason: 'agreement' }, played: true, rated: true, ...more };
}

function ladderAfter(...results) {
  const ladder = new Ladder();
  for (const result of results) ladder.add(result);
  return ladder;
}

const rosterOf = (members) => Object.fromEntries([...members].map((name) => [name, { name }]));

test('the example in Glickman’s paper comes out', () => {
  const { rating, deviation, volatility } = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { rating: 1400, deviation: 30, score: 1 },
    { rating: 1550, deviation: 100, score: 0 },
    { rating: 1700, deviation: 300, score: 0 },
  ]);
  // The paper rounds along the way, and so prints 1464.06, 151.52 and 0.05999.
  expect([rating.toFixed(2), deviation.toFixed(2), volatility.toFixed(6)]).toEqual([
    '1464.05',
    '151.52',
    '0.059996',
  ]);
});

test('both sides are rated from where they stood before the game, and those who left are not listed', () => {
  const ladder = ladderAfter(resultOf('a', 'b', 'second'), resultOf('c', 'd', undefined));
  const counts = { deviation: 290.32, provisional: true, played: 1, won: 0, drawn: 0, lost: 0 };
  expect(ladder.rows(rosterOf('abce'), 0)).toEqual([
    { ...counts, member: 'b', name: 'b', rating: 1662.31, won: 1 },
    { ...counts, member: 'c', name: 'c', rating: 1500, drawn: 1 },
    { ...counts, member: 'a', name: 'a', rating: 1337.69, lost: 1 },
  ]);
});

test('in a team, each is rated against the other team’s mean', () => {
  const ladder = ladderAfter(resultOf('c', 'x', 'first'));
  const { rating, deviation } = ladder.formOf('c');
  ladder.add(resultOf('ab', 'cd', 'first'));
  const mean = { rating: (rating + 1500) / 2, deviation: (deviation + 350) / 2, score: 1 };
  for (const member of 'ab') expect(ladder.formOf(member)).toMatchObject(rate(UNRATED, [mean]));
});

test('a friendly game and a forfeit change no rating', () => {
  const unrated = [{ rated: false }, { rated: false, played: false }].map((more) =>
    resultOf('a', 'b', 'first', more),
  );
  expect(ladderAfter(...unrated).rows(rosterOf('ab'), 0)).toEqual([]);
});

test('a rating stops being provisional with play, and is less certain after a long break', () => {
  const season = Array.from({ length: 15 }, () => resultOf('a', 'b', undefined));
  const after = (days) =>
    ladderAfter(...season, resultOf('a', 'b', undefined, { at: days * DAY_MS })).rows(rosterOf('a'), 0)[0];
  expect(ladderAfter(...season).rows(rosterOf('a'), 700 * DAY_MS)[0].provisional).toBe(true);
  expect([after(0).provisional, after(6).deviation, after(700).provisional]).toEqual([
    undefined,
    after(0).deviation,
    true,
  ]);
});
