import { bestOf } from '@turnhall/shared/battle/team-strength';
import { teamsOf } from '@turnhall/shared/contract/game';
import { FIST, HEROES, STANCES, TEAM_UPS, WEAPONS } from '@turnhall/shared/games/heroes/cast';
import { BODIES, HELPER_OF, PLANETS } from '@turnhall/shared/games/planets/cast';
import { SKIES } from '@turnhall/shared/games/planets/numbers';
import { ACTION_TYPES } from '@turnhall/shared/games/planets/war';
import { GAMES } from './play.ts';
import { STYLES } from './players.ts';
import { gain, median, share } from './statistics.ts';

const KINDS = {
  planets: [...ACTION_TYPES, ...PLANETS.map((planet) => `special of ${planet}`)],
  heroes: ['attack', 'guard', ...STANCES, FIST, ...WEAPONS],
};
const LENGTH = {
  planets: { of: 'actions', target: { most: 90 } },
  heroes: { of: 'attacks', target: { least: 20, most: 30 } },
};

const teamsIn = (game) => teamsOf(GAMES[game].seats);
const scoreOf = ({ winner }, team) => (winner === undefined ? 0.5 : Number(winner === team));
const scores = (results, team) => results.map((result) => scoreOf(result, team));

/** `player` leads `team`, and `rival` the other. */
function facing(game, team, player, rival) {
  return Object.fromEntries(teamsIn(game).map((id) => [id, id === team ? player : rival]));
}

const equals = (game, player) => facing(game, undefined, player, player);

const fairness = (player, target) => async (game, series) => {
  const results = await series(equals(game, player));
  const line = (who, scored) => ({ label: `Both \`${player}\`: ${who} wins`, target, ...share(scored) });
  const heroScores = (hero) =>
    results.flatMap((result) => (result.teamOfHero[hero] ? [scoreOf(result, result.teamOfHero[hero])] : []));
  const firstScores = results.map((result) => scoreOf(result, result.first));
  return [
    ...teamsIn(game).map((team) => line(`team \`${team}\``, scores(results, team))),
    ...(player === 'random' ? [] : [line('the side that acts first', firstScores)]),
    ...(game === 'heroes' ? HEROES.map((hero) => line(`\`${hero}\``, heroScores(hero))) : []),
  ];
};

const hardAgainst = (rival, least) => (game, series) =>
  Promise.all(
    teamsIn(game).map(async (team) => ({
      label: `\`hard\` as \`${team}\` beats \`${rival}\``,
      target: { least },
      ...share(scores(await series(facing(game, team, 'hard', rival)), team)),
    })),
  );

async function usage(game, series) {
  const results = await series(equals(game, 'hard'));
  return KINDS[game].flatMap((kind) => {
    const offering = results.filter(({ offered }) => offered[kind]);
    const uses = offering.map(({ used }) => Number(kind in used));
    const label = `\`hard\` uses ${kind.replace(/\w+$/, '`$&`')}`;
    return uses.length > 0 ? [{ label, target: { least: 10 }, ...share(uses) }] : [];
  });
}

async function helpers(game, series) {
  if (game !== 'planets') return [];
  const lineup = equals(game, 'normal');
  return Promise.all(
    Object.entries(HELPER_OF).map(async ([team, helper]) => {
      const [playing, absent] = await Promise.all([
        series(lineup),
        series({ ...lineup, [helper]: 'absent' }),
      ]);
      return {
        label: `Points that a \`${helper}\` who plays adds`,
        target: { least: 5 },
        ...gain(scores(playing, team), scores(absent, team)),
      };
    }),
  );
}

function length(game, series) {
  const { of, target } = LENGTH[game];
  return Promise.all(
    ['normal', 'hard'].map(async (level) => ({
      label: `Median ${of}, both \`${level}\``,
      target,
      ...median((await series(equals(game, level))).map((result) => result[of])),
    })),
  );
}

/** How often `player` beats `rival`, with half the games from each side. */
async function duel(game, series, player, rival, target) {
  const sides = teamsIn(game).map(async (team) =>
    scores(await series(facing(game, team, player, rival), 0.5), team),
  );
  return {
    label: `\`${player}\` beats \`${rival}\`, sides swapped`,
    target,
    ...share((await Promise.all(sides)).flat()),
  };
}

const duels = (listOf) => (game, series) =>
  Promise.all(listOf(game).map((entry) => duel(game, series, ...entry)));

function styleDuels(game) {
  const styles = Object.keys(STYLES[game]);
  return styles.map((style, index) => [style, styles[(index + 1) % styles.length]]);
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const shareOf = (count, total) => share(Array.from({ length: total }, (_, index) => Number(index < count)));
const shareWhere = (results, holds) => share(results.map((result) => Number(holds(result))));

/** The line of whichever name has the highest share, with that name beside the figure. */
function highest(names, measure) {
  const lines = names.map((name) => ({ ...measure(name), name })).filter(({ value }) => !Number.isNaN(value));
  return bestOf(lines, ({ value }) => value);
}

function warVariety(results) {
  const opened = (type) => sum(results.map(({ opening }) => opening[type] ?? 0));
  const openings = sum(ACTION_TYPES.map(opened));
  return [
    [
      'the commonest action in round 1',
      { most: 50 },
      highest(ACTION_TYPES, (type) => shareOf(opened(type), openings)),
    ],
    [
      'the same body is the first out',
      { most: 25 },
      highest(BODIES, (body) => shareWhere(results, ({ firstOut }) => firstOut === body)),
    ],
    [
      'some seat has fewer than four turns',
      { most: 5 },
      shareWhere(results, ({ turns }) => BODIES.some((body) => (turns[body] ?? 0) < 4)),
    ],
    ['there is a truce', { least: 90 }, shareWhere(results, ({ blackHoles }) => blackHoles > 0)],
  ];
}

function fightVariety(results) {
  const total = (field, hero) => sum(results.map((result) => result[field][hero] ?? 0));
  const forced = highest(HEROES, (hero) => shareOf(total('forcedTurns', hero), total('turns', hero)));
  return [['one hero’s turns with one kind of action', { most: 2 }, forced]];
}

async function variety(game, series) {
  const lines = ['normal', 'hard'].map(async (level) => {
    const results = await series(equals(game, level));
    return [
      ...(game === 'planets' ? warVariety : fightVariety)(results),
      ['someone guards', { least: 90 }, shareWhere(results, ({ guards }) => guards > 0)],
    ].map(([label, target, figure]) => ({ label: `Both \`${level}\`: ${label}`, target, ...figure }));
  });
  return (await Promise.all(lines)).flat();
}

/** Whether each sky, or each team-up against the others, is fair. */
async function setups(game, series) {
  const results = await series(equals(game, 'normal'));
  const line = (label, scored) =>
    scored.length > 0
      ? [{ label: `Both \`normal\`: ${label}`, target: { least: 42, most: 58 }, ...share(scored) }]
      : [];
  if (game === 'planets') {
    return SKIES.flatMap((sky) =>
      line(
        `\`jovian\` wins under \`${sky}\``,
        scores(
          results.filter((result) => result.sky === sky),
          'jovian',
        ),
      ),
    );
  }
  return TEAM_UPS.flatMap((teamUp) => {
    const scored = results.flatMap((result) => {
      const teams = teamsIn(game).filter((team) => result.teamUps[team] === teamUp);
      return teams.length === 1 ? [scoreOf(result, teams[0])] : [];
    });
    return line(`\`${teamUp}\` beats other team-ups`, scored);
  });
}

/** Each row asks `series(lineup, portion?)` for the games that it needs, and returns its lines of the table. */
export const ROWS = {
  normal: fairness('normal', { least: 45, most: 55 }),
  hard: fairness('hard', { least: 45, most: 55 }),
  random: fairness('random', { least: 35, most: 65 }),
  'against-random': hardAgainst('random', 80),
  'against-greedy': hardAgainst('greedy', 60),
  usage,
  helpers,
  length,
  levels: duels(() => [
    ['hard', 'normal', { least: 60 }],
    ['normal', 'easy', { least: 65 }],
  ]),
  variety,
  setups,
  habits: duels((game) => [
    ['greedy', 'normal', { most: 30 }],
    ['reader', 'normal', { least: 60 }],
    ...(game === 'planets' ? [['normal', 'careless-debris', { least: 55 }]] : []),
  ]),
  styles: duels(styleDuels),
};
