import { teamsOf } from '@turnhall/shared/contract/game';
import { FIST, HEROES, WEAPONS } from '@turnhall/shared/games/heroes/cast';
import { HELPER_OF, PLANETS } from '@turnhall/shared/games/planets/cast';
import { ACTION_TYPES } from '@turnhall/shared/games/planets/war';
import { GAMES } from './play.ts';
import { gain, median, share } from './statistics.ts';

const KINDS = {
  planets: [...ACTION_TYPES, ...PLANETS.map((planet) => `special of ${planet}`)],
  heroes: ['attack', 'guard', FIST, ...WEAPONS],
};
const LENGTH = {
  planets: { of: 'actions', target: { most: 80 } },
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
    const offering = results.filter(({ offered }) => offered.includes(kind));
    const uses = offering.map(({ used }) => Number(used.includes(kind)));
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

function levels(game, series) {
  const rung = async (level, below, least) => {
    const sides = teamsIn(game).map(async (team) =>
      scores(await series(facing(game, team, level, below), 0.5), team),
    );
    return {
      label: `\`${level}\` beats \`${below}\`, sides swapped`,
      target: { least },
      ...share((await Promise.all(sides)).flat()),
    };
  };
  return Promise.all([rung('hard', 'normal', 60), rung('normal', 'easy', 65)]);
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
  levels,
};
