import { seededChance } from '@turnhall/shared/chance/chance';
import { BOT_LEVELS } from '@turnhall/shared/contract/game';
import { STANCES } from '@turnhall/shared/games/heroes/cast';
import { JOVIANS, PLANETS_OF } from '@turnhall/shared/games/planets/cast';
import { CHOICES } from '@turnhall/shared/games/planets/war';
import { describe, expect, test } from 'vitest';
import { play } from '../balance/play.ts';
import { gameAt, positions, RULE_SETS } from './positions.ts';

/** The view goes through JSON, as it does on its way to a worker. */
function choice(game, level, { options, state, seat, team }, seed) {
  const view = JSON.parse(JSON.stringify(game.view(state, team)));
  const before = structuredClone(view);
  const action = game.bot.choose({ level, seat, options, view, events: [] }, seededChance(seed));
  expect(view).toEqual(before);
  return action;
}

const next = (items, item) => items[(items.indexOf(item) + 1) % items.length];

/** The same battle, with every secret that `team` may not see changed. */
function withOtherSecrets(game, state, team) {
  const other = structuredClone(state);
  for (const { id, team: owner } of game.seats) {
    const unit = other.units[id] ?? {};
    const isKnown = unit.unmasked || (team === 'jovian' && unit.scouted !== undefined);
    if (unit.weakness && !isKnown) unit.weakness = next(JOVIANS, unit.weakness);
    if (owner === team) continue;
    if (unit.ward) unit.ward = next(PLANETS_OF[owner], unit.ward);
    if (unit.stance) unit.stance = next(STANCES, unit.stance);
    if (other.truce?.choices[id]) other.truce.choices[id] = next(CHOICES, other.truce.choices[id]);
  }
  return other;
}

const SECRETS = {
  'truce choices': ['planets', ({ state }, seat) => state.truce?.choices[seat]],
  wards: ['planets', ({ state }, seat) => state.units[seat].ward],
  stances: ['heroes', ({ state }, seat) => state.units[seat]?.stance],
};

describe.each(BOT_LEVELS)('the %s bot', (level) => {
  const games = level === 'hard' ? 2 : 8;
  const battles = RULE_SETS.flatMap((ruleSet) => ['planets', 'heroes'].map((id) => ({ id, ...ruleSet })));

  test.each(battles)('always chooses a legal action in $id, by $rules $version', ({ id, rules, version }) => {
    const game = gameAt(id, version);
    for (const [seed, position] of [...positions(game, rules, games)].entries()) {
      expect(game.legal(position.state, position.seat)).toContainEqual(choice(game, level, position, seed));
    }
  });

  test.each(battles)('repeats its play of $id from a seed, by $rules $version', ({ id, rules, version }) => {
    const lineup = Object.fromEntries(gameAt(id).seats.map(({ team }) => [team, level]));
    const story = (seed) => {
      const told = [];
      play({ game: id, version, rules, lineup }, seed, (events) => told.push(...events));
      return told;
    };
    const first = story(1);
    expect(story(1)).toEqual(first);
    expect(story(2)).not.toEqual(first);
  });

  test.each(Object.keys(SECRETS))(
    'chooses the same when weaknesses and the other team’s %s change',
    (secret) => {
      const [id, holds] = SECRETS[secret];
      const game = gameAt(id);
      const hidden = [...positions(game, 'balanced', 12)].filter((position) =>
        game.seats.some((seat) => seat.team !== position.team && holds(position, seat.id)),
      );
      expect(hidden.length).toBeGreaterThan(10);
      for (const [seed, position] of hidden.slice(0, 50).entries()) {
        const state = withOtherSecrets(game, position.state, position.team);
        expect(state).not.toEqual(position.state);
        expect(choice(game, level, { ...position, state }, seed)).toEqual(
          choice(game, level, position, seed),
        );
      }
    },
  );
});
