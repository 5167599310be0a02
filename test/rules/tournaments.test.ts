import { apply, judge, nextCommand, timerOf } from '@turnhall/server/tournaments/decide';
import { writeTrf } from '@turnhall/server/tournaments/trf';
import { seededChance } from '@turnhall/shared/chance/chance';
import { roundsOf, runningGames } from '@turnhall/shared/tournaments/games';
import { bracketOf } from '@turnhall/shared/tournaments/knockout';
import { pairNext } from '@turnhall/shared/tournaments/pairing';
import { standingsOf } from '@turnhall/shared/tournaments/standings';
import { expect, test } from 'vitest';
import { breachesOf } from '../support/swiss-rules.ts';

const LIMITS = { maxTournamentEntrants: 500, maxArenaGames: 10_000 };
const peopleIn = ({ first, second }) => [first, second];
const sum = (values) => values.reduce((total, each) => total + each, 0);

/** A whole tournament through the server's own decisions, with things going wrong at random. `watch` sees each pairing. */
function runTournament(plan, count, seed, { corrects = false, watch = () => {} } = {}) {
  const chance = seededChance(seed);
  const anyOf = (list) => list[chance.below(list.length)];
  let state = {
    code: 'T',
    v: 0,
    at: 0,
    status: 'open',
    round: 0,
    entrants: {},
    games: {},
    byes: {},
    ...plan,
  };
  let [now, rooms, members] = [0, 0, count];

  function serve(command) {
    state = apply(state, { at: now, command });
  }

  function pair(round) {
    const paired = pairNext({ progress: state, round });
    watch(state, paired);
    const games = paired.games?.map((game) => ({
      round,
      room: game.result ? undefined : `R${++rooms}`,
      ...game,
    }));
    serve({ type: 'paired', paired: games ? { ...paired, round, games } : paired });
    if (state.opening) serve({ type: 'opened', v: state.opening.v });
  }

  function order(command, facts) {
    const own = { member: 'organiser', name: 'O', isOrganiser: true };
    const names = command.member && { [command.member]: command.member };
    const input = { at: now, by: 'o', id: 'i', command, facts: { own, names, ...facts } };
    const refusal = judge(state, input, LIMITS);
    if (!refusal) state = apply(state, input);
    if (state.pairing) pair(state.round + 1);
    return refusal;
  }

  for (let number = 1; number <= count; number++) order({ type: 'enter', member: `m${number}` });
  expect(order({ type: 'start' }, { seeds: Object.keys(state.entrants) })).toBeUndefined();
  const flaky = new Set(Object.keys(state.entrants).filter(() => chance.below(8) === 0));
  for (let step = 0; state.status !== 'ended'; step++) {
    expect(step).toBeLessThan(20_000);
    const timer = timerOf(state);
    const due = timer && now >= timer.at ? timer.command : nextCommand(state, LIMITS);
    if (due) {
      serve(due);
      if (due.type === 'pair') pair(due.round);
      continue;
    }
    now += 5000;
    const [event, game] = [chance.below(40), anyOf([...runningGames(state), undefined])];
    const someone = anyOf(Object.keys(state.entrants));
    if (event === 0 && members < 45) order({ type: 'enter', member: `m${++members}` });
    else if (event === 1) order({ type: 'withdraw', member: someone });
    else if (event <= 3) order({ type: 'enter', member: someone });
    else if (event <= 6 && corrects && rooms > 0)
      order({
        type: 'result',
        room: `R${1 + chance.below(rooms)}`,
        result: anyOf(['1-0', '0-1', 'draw', '0-0']),
      });
    else if (!game) order({ type: 'next-round' });
    else {
      const present = peopleIn(game).filter((member) => !flaky.has(member) || chance.below(3) === 0);
      const winner = present.length === 2 ? anyOf([...present, undefined]) : present[0];
      serve({
        type: 'ended',
        room: game.room,
        winner,
        isDraw: present.length === 2 && !winner,
        isForfeit: present.length < 2,
      });
    }
  }
  return state;
}

/** What holds of every format. Returns the games. */
function expectSound(state) {
  const games = Object.values(state.games);
  const rows = standingsOf(state);
  expect(games.filter(({ result }) => !result)).toEqual([]);
  expect(rows.map(({ member }) => member).sort()).toEqual(Object.keys(state.entrants).sort());
  const byes = state.format === 'swiss' ? Object.keys(state.byes).length : 0;
  const points = games.filter(({ result }) => result !== '0-0').length + byes;
  if (state.format !== 'arena') expect(sum(rows.map((row) => row.points))).toBe(points);
  const lines = writeTrf(
    state,
    'T',
    rows.map((row) => ({ ...row, name: row.member })),
  )
    .split('\r\n')
    .filter((line) => line.startsWith('001'));
  expect(sum(lines.map((line) => Number(line.slice(80, 84))))).toBe(points);
  for (const [index, line] of lines.entries())
    for (let at = 91; at < line.length; at += 10) {
      const opponent = lines[Number(line.slice(at, at + 4)) - 1];
      if (opponent) expect(Number(opponent.slice(at, at + 4))).toBe(index + 1);
    }
  return games;
}

function expectOnceARound(state) {
  for (const { games, bye } of roundsOf(state)) {
    const people = [...games.flatMap(peopleIn), bye];
    expect(new Set(people).size).toBe(people.length);
  }
}

function expectNobodyWithdrawn(state, { games = [] }) {
  const seated = games.filter(({ result }) => !result).flatMap(peopleIn);
  expect(seated.filter((member) => state.entrants[member].withdrawn)).toEqual([]);
}

const FIELDS = Array.from({ length: 39 }, (_, index) => index + 2);
const breakOf = (count) => (count % 2 ? 30 : undefined);

test.each(FIELDS)('a Swiss of %i keeps its rules', (count) => {
  function watch(state, paired) {
    expectNobodyWithdrawn(state, paired);
    if (!paired.games) return;
    expect(breachesOf(roundsOf(state), paired, state.round + 1 === state.rounds)).toEqual([]);
    const active = Object.values(state.entrants).filter(({ withdrawn }) => !withdrawn);
    expect(2 * paired.games.length + Number(paired.bye !== undefined)).toBe(active.length);
  }
  const state = runTournament({ format: 'swiss', breakSeconds: breakOf(count) }, count, count, { watch });
  expectSound(state);
  expectOnceARound(state);
  expect(state.closing === 'complete').toBe(state.round === state.rounds);
});

test.each(FIELDS)('in a round robin of %i, everyone meets everyone', (count) => {
  const twice = count <= 12 && count % 3 === 0;
  const plan = { format: 'round-robin', twice, breakSeconds: breakOf(count) };
  const state = runTournament(plan, count, count, { watch: expectNobodyWithdrawn });
  const games = expectSound(state);
  expectOnceARound(state);
  const size = Object.keys(state.entrants).length;
  const pairs = new Set(games.map((game) => peopleIn(game).sort().join()));
  if (state.closing === 'complete')
    expect([pairs.size, games.length]).toEqual([(size * (size - 1)) / 2, pairs.size * (twice ? 2 : 1)]);
  else expect(Object.values(state.entrants).filter(({ withdrawn }) => !withdrawn)).toEqual([]);
});

test.each(FIELDS)('in a knockout of %i, a loser plays no more and all but the winner have lost', (count) => {
  const plan = { format: 'knockout', breakSeconds: breakOf(count) };
  const state = runTournament(plan, count, count, { watch: expectNobodyWithdrawn });
  const out = new Set();
  const drawn = new Map();
  for (const game of expectSound(state)) {
    const { first, second, result } = game;
    expect(peopleIn(game).filter((member) => out.has(member))).toEqual([]);
    const isReplay = drawn.get(second) === first;
    const lower = peopleIn(game).sort((a, b) => state.entrants[b].seed - state.entrants[a].seed)[0];
    const losers = { '1-0': [second], '0-1': [first], '0-0': [first, second], draw: isReplay ? [lower] : [] }[
      result
    ];
    if (result === 'draw') drawn.set(first, second);
    for (const loser of losers) out.add(loser);
  }
  const left = Object.keys(state.entrants).filter((member) => !out.has(member));
  expect(standingsOf(state).flatMap(({ member, rank }) => (rank === 1 ? member : []))).toEqual(left);
  expect([Object.keys(state.entrants).length, left]).toEqual([
    count,
    [bracketOf(state).at(-1)[0].winner ?? []].flat(),
  ]);
});

test.each(FIELDS)('an arena of %i pairs only the free, and no two twice running', (count) => {
  function watch(state, paired) {
    expectNobodyWithdrawn(state, paired);
    expect([state.at < state.endsAt, paired.games.length > 0]).toEqual([true, true]);
    const active = Object.values(state.entrants).filter(({ withdrawn }) => !withdrawn);
    for (const game of paired.games)
      for (const [member, opponent] of [peopleIn(game), peopleIn(game).reverse()]) {
        const last = Object.values(state.games).findLast((each) => peopleIn(each).includes(member));
        if (last)
          expect([Boolean(last.result), active.length > 2 && peopleIn(last).includes(opponent)]).toEqual([
            true,
            false,
          ]);
      }
  }
  const state = runTournament({ format: 'arena', minutes: 12 }, count, count, { watch });
  const games = expectSound(state);
  for (const { member, points } of standingsOf(state)) {
    let [total, streak] = [0, 0];
    for (const { first, result } of games.filter((game) => peopleIn(game).includes(member))) {
      const isWon = result === (first === member ? '1-0' : '0-1');
      total += (isWon ? 2 : Number(result === 'draw')) * (streak >= 2 ? 2 : 1);
      streak = isWon ? streak + 1 : 0;
    }
    expect(points).toBe(total);
  }
});

test.each(['swiss', 'round-robin', 'knockout', 'arena'])(
  'the format %s ends and adds up, however its results are corrected',
  (format) => {
    for (let seed = 0; seed < 150; seed++) {
      const plan = {
        format,
        minutes: format === 'arena' ? 3 : undefined,
        breakSeconds: format === 'arena' ? undefined : breakOf(seed),
      };
      const state = runTournament(plan, 2 + (seed % 11), seed, { corrects: true });
      expectSound(state);
      if (format === 'knockout' && state.closing === 'complete')
        expect(standingsOf(state).filter(({ rank }) => rank === 1).length).toBeLessThanOrEqual(1);
    }
  },
);
