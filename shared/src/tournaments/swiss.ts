import type { Pairing, Round } from '../protocol/tournament.ts';
import { gamesByMember, opponentIn, scoreIn, sidesIn, sumOf } from './games.ts';
import { cheapestPairs, type Option } from './matching.ts';

// Swiss pairing as one weighted matching. docs/tournaments.md states the rules in their order of weight.

export interface SwissInput {
  /** Those to pair now, the best seed first. */
  players: string[];
  rounds: Round[];
  totalRounds: number;
}

/** A side is 1 for the first team, and -1 for the second. */
interface Player {
  id: string;
  /** In half points, so that costs are whole numbers. */
  score: number;
  met: Set<string>;
  sides: number[];
  /** How many more times they have had the first side than the second. */
  lead: number;
  /** 0 before their first game. */
  due: number;
  /** The side that would be their third running, or their third more than the other. */
  barred: number[];
  mayHaveBye: boolean;
}

function playersOf({ players, rounds }: SwissInput): Player[] {
  const gamesOf = gamesByMember(rounds.flatMap(({ games }) => games));
  return players.map((id) => {
    const games = gamesOf(id);
    const byes = rounds.filter(({ bye }) => bye === id).length;
    const sides = sidesIn(games, id);
    const lead = sumOf(sides);
    return {
      id,
      score: 2 * (byes + sumOf(games.map((game) => scoreIn(game, id)))),
      met: new Set(games.filter(({ forfeit }) => !forfeit).map((game) => opponentIn(game, id))),
      sides,
      lead,
      due: -Math.sign(lead || (sides.at(-1) ?? 0)),
      barred: [1, -1].filter((side) => lead * side >= 2 || sumOf(sides.slice(-2)) === 2 * side),
      mayHaveBye: byes === 0 && !games.some((game) => game.forfeit && scoreIn(game, id) === 1),
    };
  });
}

/** The side that the higher player `a` should have, were neither barred. Nothing if neither has played. */
function dueSide(a: Player, b: Player): number {
  if (a.due !== b.due) return a.due || -b.due;
  if (Math.abs(a.lead) !== Math.abs(b.lead)) return Math.abs(a.lead) > Math.abs(b.lead) ? a.due : -a.due;
  for (let ago = 1; ago <= Math.min(a.sides.length, b.sides.length); ago++)
    if (a.sides.at(-ago) !== b.sides.at(-ago)) return b.sides.at(-ago) ?? 0;
  return a.due;
}

/** By place, the opponent that each would have if nothing stood in the way: in each group, the top half meets the bottom. */
function idealOpponents(ranked: Player[]): number[] {
  const ideal = ranked.map(() => ranked.length);
  const end = ranked.length - (ranked.length % 2);
  for (let from = 0; from < end; ) {
    let to = from;
    while (to < end && ranked[to]?.score === ranked[from]?.score) to += 1;
    // The odd one of a group is left over, and meets the top of the next.
    const half = Math.max(1, (to - from) >> 1);
    for (let place = from; place < from + half; place++)
      [ideal[place], ideal[place + half]] = [place + half, place];
    from += 2 * half;
  }
  return ideal;
}

/** In a large field, a matching among near opponents is tried first, since the time grows with the options. */
const LARGE_FIELD = 128;
const NEAR_PLACES = 24;

function pairUnder(ranked: Player[], mayBreakSides: (player: Player) => boolean): Round | undefined {
  const ideal = idealOpponents(ranked);
  const breaks = (player: Player, side: number) =>
    player.barred.includes(side) ? (mayBreakSides(player) ? 1 : Number.POSITIVE_INFINITY) : 0;
  const breaksIn = (a: Player, b: Player, side: number) => breaks(a, side) + breaks(b, -side);
  const distance = (a: number, b: number) => Math.abs(b - (ideal[a] ?? 0));

  const options: Option[] = [];
  for (const [a, higher] of ranked.entries()) {
    for (const [b, lower] of ranked.entries()) {
      const broken = Math.min(breaksIn(higher, lower, 1), breaksIn(higher, lower, -1));
      if (b <= a || higher.met.has(lower.id) || !Number.isFinite(broken)) continue;
      const missesSide = Number(higher.due !== 0 && higher.due === lower.due);
      const costs = [(higher.score - lower.score) ** 2, missesSide + broken, distance(a, b) + distance(b, a)];
      options.push({ a, b, costs });
    }
  }
  const near = options.filter(({ a, b }) => Math.min(b - a, distance(a, b), distance(b, a)) <= NEAR_PLACES);

  const bye = ranked.length;
  const count = bye + (bye % 2);
  function match(among: Option[], highestScore: number): [number, number][] | undefined {
    const byes = ranked.flatMap(({ score, mayHaveBye }, a) =>
      count > bye && mayHaveBye && score <= highestScore ? [{ a, b: bye, costs: [0, 0, 2 * (bye - a)] }] : [],
    );
    const pairs = cheapestPairs([...among, ...byes], count);
    return 2 * pairs.length === count ? pairs : undefined;
  }

  function toPairing(a: Player, b: Player, board: number): Pairing {
    const wanted = dueSide(a, b) || (board % 2 ? -1 : 1);
    const side = breaksIn(a, b, -wanted) < breaksIn(a, b, wanted) ? -wanted : wanted;
    return side === 1 ? { first: a.id, second: b.id } : { first: b.id, second: a.id };
  }

  const byeScores = count > bye ? ranked.filter((each) => each.mayHaveBye).map((each) => each.score) : [0];
  for (const score of new Set(byeScores.reverse())) {
    const pairs = (count > LARGE_FIELD && match(near, score)) || match(options, score);
    if (!pairs) continue;
    const round: Round = { games: [] };
    for (const [higher, lower] of pairs.map(([a, b]) => [ranked[a], ranked[b]])) {
      if (higher && lower) round.games.push(toPairing(higher, lower, round.games.length));
      else round.bye = higher?.id;
    }
    return round;
  }
  return undefined;
}

/** The next round, with the leaders on the first boards. Undefined where no pairing is allowed. */
export function pairSwiss(input: SwissInput): Round | undefined {
  const ranked = playersOf(input).sort((a, b) => b.score - a.score);
  const played = input.rounds.length;
  // A leader has more than half of the points that there were to win.
  const isLeader = ({ score }: Player) => score > played;
  return (
    pairUnder(ranked, () => false) ??
    (played + 1 >= input.totalRounds ? pairUnder(ranked, isLeader) : undefined)
  );
}
