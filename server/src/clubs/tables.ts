import { DAY_MS, type Game, teamsOf } from '@turnhall/shared/contract/game';
import { fewestSides } from '@turnhall/shared/contract/sides';
import { type ClubState, type ClubTable, membersAt } from '@turnhall/shared/protocol/club';
import { type Failure, fail } from '@turnhall/shared/protocol/errors';
import type { Arrangement } from '../rooms/decide/arrangement.ts';
import { reservationFor } from '../rooms/decide/club-table.ts';
import type { Form } from './ladder.ts';

// Who plays whom at a club's tables, and the rooms that those become. All of it is pure.

type Teams = ClubTable['teams'];
type FormOf = (member: string) => Form;

/** How long people have to sit, where a turn does not take days. */
const SIT_MS = { live: 10 * 60_000, untimed: DAY_MS };
/** Meeting one's latest opponent again is as bad as a gap of this many rating points; an earlier one, less so. */
const REMATCH_COST = 3000;
/** Each pair looks this far down the list for a pair to swap with. */
const PAIRS_COMPARED = 8;

const seatsIn = ({ seats }: Game, team: string) => seats.filter((seat) => seat.team === team);

/** The teams in the game's own order, or what is wrong with them. */
export function checkTeams(game: Game, teams: Teams): { teams: Teams } | Failure {
  const all = teamsOf(game.seats);
  const names = all.filter((name) => Object.hasOwn(teams, name));
  const wrong = (message: string) => fail('bad-request', `command.teams: ${message}`, 'bad-teams');
  if (Object.keys(teams).length > names.length || names.length < fewestSides(game))
    return wrong(
      game.minSeats === undefined
        ? `must have the teams ${all.join(' and ')}`
        : `must have at least ${fewestSides(game)} of the teams ${all.join(', ')}`,
    );
  const crowded = names.find((name) => (teams[name]?.length ?? 0) > seatsIn(game, name).length);
  if (crowded !== undefined) return wrong(`${crowded} has only ${seatsIn(game, crowded).length} seats`);
  const everyone = Object.values(teams).flat();
  if (new Set(everyone).size < everyone.length) return wrong('must not name a member twice');
  return { teams: Object.fromEntries(names.map((name) => [name, teams[name] ?? []])) };
}

/** Neighbours in rating, and then whatever swaps spare people an opponent whom they have just had. */
function pairUp(ranked: string[], formOf: FormOf): [string, string][] {
  const cost = ([a, b]: [string, string]) => {
    const gamesAgo = formOf(a).opponents.indexOf(b);
    return (
      Math.abs(formOf(a).rating - formOf(b).rating) + (gamesAgo < 0 ? 0 : REMATCH_COST / (1 + gamesAgo / 2))
    );
  };
  const pairs = ranked.flatMap((a, index): [string, string][] =>
    index % 2 ? [] : [[a, ranked[index + 1] ?? '']],
  );
  for (const index of pairs.keys()) {
    for (let other = Math.max(0, index - PAIRS_COMPARED); other <= index + PAIRS_COMPARED; other++) {
      const [one, two] = [pairs[index], pairs[other]];
      if (!one || !two || one === two) continue;
      const [[a, b], [c, d]] = [one, two];
      const ways: [string, string][][] = [
        [one, two],
        [
          [a, c],
          [b, d],
        ],
        [
          [a, d],
          [b, c],
        ],
      ];
      const total = (way: [string, string][]) => way.reduce((sum, pair) => sum + cost(pair), 0);
      const best = ways.reduce((least, way) => (total(way) < total(least) ? way : least));
      [pairs[index], pairs[other]] = [best[0] ?? one, best[1] ?? two];
    }
  }
  return pairs;
}

/** As few tables as will do, of like sizes. At each, the best picks first and the next two go to the other side, and so on. */
function splitUp(ranked: string[], teamSize: number): string[][][] {
  const rest = [...ranked];
  const tables: string[][][] = [];
  for (let left = Math.ceil(rest.length / (2 * teamSize)); left > 0; left--) {
    const pairs = Math.ceil(Math.floor(rest.length / 2) / left);
    const people = rest.splice(0, left === 1 ? rest.length : 2 * Math.min(pairs, teamSize));
    tables.push([0, 1].map((side) => people.filter((_, place) => Math.ceil(place / 2) % 2 === side)));
  }
  return tables;
}

/** Counts those whom a member is still playing, in slow games, as their latest opponents. */
export function withOpenTables({ tables }: Pick<ClubState, 'tables'>, game: string, formOf: FormOf): FormOf {
  const forms = new Map<string, Form>();
  const current = (member: string) => forms.get(member) ?? formOf(member);
  for (const table of Object.values(tables)) {
    if (table.game !== game || !table.started) continue;
    for (const side of Object.values(table.teams)) {
      const others = membersAt(table).filter((member) => !side.includes(member));
      for (const member of side)
        forms.set(member, { ...current(member), opponents: [...others, ...current(member).opponents] });
    }
  }
  return current;
}

/** One member a side, at as few tables as will do, of like sizes and ratings. */
function seatRound(game: Game, members: string[], formOf: FormOf): Teams[] {
  const sides = teamsOf(game.seats);
  const count = Math.min(
    Math.ceil(members.length / sides.length),
    Math.floor(members.length / fewestSides(game)),
  );
  const playing = members
    .toSorted((a, b) => formOf(a).games - formOf(b).games)
    .slice(0, count * sides.length);
  playing.sort((a, b) => formOf(b).rating - formOf(a).rating);
  return Array.from({ length: count }, (_, table) => {
    const people = playing.splice(0, Math.ceil(playing.length / (count - table)));
    people.sort((a, b) => formOf(a).firstLead - formOf(b).firstLead);
    return Object.fromEntries(people.map((member, place) => [sides[place], [member]]));
  });
}

/** Seats members at a game's tables. If any must sit out, it is whoever has played most. */
export function planTables(game: Game, members: string[], inTeams: boolean, formOf: FormOf): Teams[] {
  if (teamsOf(game.seats).length !== 2) return seatRound(game, members, formOf);
  const [first = '', second = ''] = teamsOf(game.seats);
  const teamSize = inTeams ? Math.min(seatsIn(game, first).length, seatsIn(game, second).length) : 1;
  if (members.length < 2) return [];
  const byGames = members.toSorted((a, b) => formOf(a).games - formOf(b).games);
  const playing = teamSize === 1 && members.length % 2 ? byGames.slice(0, -1) : byGames;
  const ranked = playing.sort((a, b) => formOf(b).rating - formOf(a).rating);
  const tables =
    teamSize === 1 ? pairUp(ranked, formOf).map(([a, b]) => [[a], [b]]) : splitUp(ranked, teamSize);
  const lead = (side: string[]) => side.reduce((sum, member) => sum + formOf(member).firstLead, 0);
  return tables.map((sides) => {
    const [one = [], two = []] = sides.sort((a, b) => lead(a) - lead(b));
    return { [first]: one, [second]: two };
  });
}

/**
 * A team's seats go round its people. Only a challenge can be declined or called off, and only a friendly game taken back.
 * A tournament's game must have a result, which people alone have brought about.
 */
export function arrangementOf(
  game: Game,
  club: Pick<ClubState, 'members'> & { code: string },
  { options, teams, rated, challenger, tournament, at }: ClubTable,
  showUpMs?: number,
): Arrangement {
  const reserved = Object.entries(teams).flatMap(([team, members]) =>
    seatsIn(game, team).map(({ id }, index) => {
      const member = members[index % members.length] ?? '';
      return [id, reservationFor(member, club.members[member] ?? { name: '' })];
    }),
  );
  const timing = game.timing(options);
  const sitMs =
    timing.kind === 'days' ? timing.days * DAY_MS : SIT_MS[timing.kind === 'none' ? 'untimed' : 'live'];
  return {
    options,
    listed: false,
    club: club.code,
    tournament,
    challenger,
    arrangedBy: { kind: 'club', code: club.code },
    policy: {
      seats: 'fixed',
      rematch: 'none',
      aborts: challenger !== undefined,
      takebacks: game.duel !== undefined && !rated,
      rated,
      ...(tournament && { takebacks: false, standIns: false, noShow: 'forfeit' }),
    },
    reserved: Object.fromEntries(reserved),
    sitBy: at + (showUpMs ?? sitMs),
  };
}
