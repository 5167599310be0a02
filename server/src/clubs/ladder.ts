import { DAY_MS } from '@turnhall/shared/contract/game';
import { placeIn } from '@turnhall/shared/contract/sides';
import {
  type ClubResult,
  type ClubState,
  type LadderRow,
  PROVISIONAL_DEVIATION,
} from '@turnhall/shared/protocol/club';
import glicko2 from 'glicko2-lite';

// Ratings are never stored. They are worked out from a club's results in their order, so no game can count twice.

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };
/** Glickman's τ, which bounds how fast volatility changes. */
const TAU = 0.5;
/** From Glicko-2's own scale to that of ratings. */
const SCALE = 173.7178;
const IDLE_PERIOD_MS = 7 * DAY_MS;
const POINTS_KEPT = 200;
const OPPONENTS_KEPT = 10;

/** One rating period. A `score` is 1, ½ or 0. */
export function rate(own: Rating, games: { rating: number; deviation: number; score: number }[]): Rating {
  const opponents = games.map(({ rating, deviation, score }): [number, number, number] => [
    rating,
    deviation,
    score,
  ]);
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, opponents, { tau: TAU });
  return { rating, deviation: rd, volatility: vol };
}

/** Each whole week without a game counts as an empty period, in which a rating grows less certain. */
function ratingAt(own: Form, at: number): Rating {
  const ms = Math.max(0, at - (own.points.at(-1)?.at ?? at));
  const growth = Math.floor(ms / IDLE_PERIOD_MS) * (SCALE * own.volatility) ** 2;
  const deviation = Math.min(UNRATED.deviation, Math.sqrt(own.deviation ** 2 + growth));
  return { rating: own.rating, deviation, volatility: own.volatility };
}

const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const toHundredths = (value: number) => Math.round(100 * value) / 100;

/** What the results say of one member in one game. */
export interface Form extends Rating {
  won: number;
  drawn: number;
  lost: number;
  /** After each of the latest rated games. */
  points: { at: number; rating: number }[];
  /** The rest is for pairing, and counts unrated games too. */
  games: number;
  /** The latest first. */
  opponents: string[];
  /** How many more times they have had the first team than another. */
  firstLead: number;
}

const noForm = (): Form => ({
  ...UNRATED,
  won: 0,
  drawn: 0,
  lost: 0,
  points: [],
  games: 0,
  opponents: [],
  firstLead: 0,
});

/** One game's ladder in one club. */
export class Ladder {
  readonly #forms = new Map<string, Form>();

  formOf(member: string): Form {
    return this.#forms.get(member) ?? noForm();
  }

  /** Each game is a rating period of its own. Each person is rated against each other side's mean, by their places. */
  add({ teams, outcome, rated, played, at }: ClubResult): void {
    if (!played) return;
    const people = Object.entries(teams).flatMap(([team, members], index) =>
      members.map(({ member }) => {
        const form = this.formOf(member);
        const before = ratingAt(form, at);
        return { member, team, isFirst: index === 0, form, before };
      }),
    );
    for (const { member, team, isFirst, form, before } of people) {
      const others = people.filter((each) => each.team !== team);
      this.#forms.set(member, form);
      form.games += 1;
      form.firstLead += isFirst ? 1 : -1;
      form.opponents = [...others.map((each) => each.member), ...form.opponents].slice(0, OPPONENTS_KEPT);
      if (!rated) continue;
      const place = placeIn(outcome, team);
      const games = [...new Set(others.map((each) => each.team))].map((other) => {
        const ratings = others.filter((each) => each.team === other).map((each) => each.before);
        return {
          rating: meanOf(ratings.map(({ rating }) => rating)),
          deviation: meanOf(ratings.map(({ deviation }) => deviation)),
          score: (1 + Math.sign(placeIn(outcome, other) - place)) / 2,
        };
      });
      const after = rate(before, games);
      Object.assign(form, after);
      form[outcome.winner === team ? 'won' : place > 1 ? 'lost' : 'drawn'] += 1;
      form.points = [...form.points.slice(1 - POINTS_KEPT), { at, rating: toHundredths(after.rating) }];
    }
  }

  /** The present members who have played a rated game, best first. */
  rows(members: ClubState['members'], now: number): LadderRow[] {
    const rows = [...this.#forms].flatMap(([member, form]): LadderRow[] => {
      const { won, drawn, lost } = form;
      const [name, played] = [members[member]?.name, won + drawn + lost];
      if (name === undefined || played === 0) return [];
      const { rating, deviation } = ratingAt(form, now);
      const provisional = deviation > PROVISIONAL_DEVIATION || undefined;
      const figures = { rating: toHundredths(rating), deviation: toHundredths(deviation) };
      return [{ member, name, ...figures, provisional, played, won, drawn, lost }];
    });
    return rows.sort((a, b) => b.rating - a.rating || b.played - a.played);
  }
}
