import type { Pairing } from '../protocol/tournament.ts';
import { activeSeedsOf, gamesByMember, opponentIn, type Progress, sidesIn, sumOf } from './games.ts';
import { cheapestPairs, type Option } from './matching.ts';
import { standingsOf } from './standings.ts';

/** Each of those who are free is offered this many of the others, down the standings. */
const NEAREST = 12;

function waitingRoomOf(progress: Progress) {
  const gamesOf = gamesByMember(Object.values(progress.games));
  const active = activeSeedsOf(progress);
  const hasJustMet = (a: string, b: string) =>
    gamesOf(a)
      .slice(-1)
      .some((game) => opponentIn(game, a) === b);
  return {
    gamesOf,
    free: active.filter((member) => gamesOf(member).every(({ result }) => result)),
    // Two who are alone in an arena have nobody else.
    mayMeet: (a: string, b: string) => active.length === 2 || !(hasJustMet(a, b) || hasJustMet(b, a)),
  };
}

/** Whether `pairArena` would pair anyone. */
export function hasArenaPair(progress: Progress): boolean {
  const { free, mayMeet } = waitingRoomOf(progress);
  const some = free.slice(0, NEAREST);
  return some.some((a, index) => some.slice(index + 1).some((b) => mayMeet(a, b)));
}

/** Pairs those who are free, near in rank. If someone must wait, it is whoever was paired last. */
export function pairArena(progress: Progress): Pairing[] {
  const { free, mayMeet, gamesOf } = waitingRoomOf(progress);
  const isFree = new Set(free);
  const ranked = standingsOf(progress).flatMap(({ member }, place) =>
    isFree.has(member) ? [{ member, place, since: gamesOf(member).at(-1)?.round ?? 0 }] : [],
  );
  const waits = [...new Set(ranked.map(({ since }) => since))].sort((a, b) => a - b);
  const options = ranked.flatMap((higher, a) =>
    ranked.slice(a + 1, a + 1 + NEAREST).flatMap((lower, below): Option[] => {
      const costs = [
        waits.indexOf(higher.since) + waits.indexOf(lower.since),
        (lower.place - higher.place) ** 2,
      ];
      return mayMeet(higher.member, lower.member) ? [{ a, b: a + 1 + below, costs }] : [];
    }),
  );
  const sidesOf = (member: string) => sidesIn(gamesOf(member), member);
  // Whoever has had the first side less gets it, and then whoever did not have it last.
  const claimOf = (member: string) => -2 * sumOf(sidesOf(member)) - (sidesOf(member).at(-1) ?? 0) / 2;
  return cheapestPairs(options, ranked.length).map((places) => {
    const [first = '', second = ''] = places
      .map((place) => ranked[place]?.member ?? '')
      .sort((a, b) => claimOf(b) - claimOf(a));
    return { first, second };
  });
}
