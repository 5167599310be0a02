import { BATTLE_RULES } from '@turnhall/shared/battle/rules';
import { seededChance } from '@turnhall/shared/chance/chance';
import { BOT_LEVELS } from '@turnhall/shared/contract/game';
import { heroes } from '@turnhall/shared/games/heroes/game';
import { JOVIANS, TEAM_OF, TERRESTRIALS } from '@turnhall/shared/games/planets/cast';
import { planets } from '@turnhall/shared/games/planets/game';
import { describe, expect, test } from 'vitest';
import { play } from '../balance/play.ts';
import { positions } from './positions.ts';

/** The view goes through JSON, as it does on its way to a worker. */
function choice(game, level, { options, state, seat, team }, seed) {
  const view = JSON.parse(JSON.stringify(game.view(state, team)));
  const before = structuredClone(view);
  const action = game.bot.choose({ level, seat, options, view, events: [] }, seededChance(seed));
  expect(view).toEqual(before);
  return action;
}

/** The same war, with every secret that `team` may not see changed. */
function withOtherSecrets(war, team) {
  const other = structuredClone(war);
  for (const planet of TERRESTRIALS) {
    const unit = other.units[planet];
    const isKnown = unit.unmasked || (team === 'jovian' && unit.scouted !== undefined);
    if (!isKnown) unit.weakness = JOVIANS[(JOVIANS.indexOf(unit.weakness) + 1) % JOVIANS.length];
  }
  for (const [planet, chosen] of Object.entries(other.truce?.choices ?? {})) {
    if (TEAM_OF[planet] !== team) other.truce.choices[planet] = chosen === 'hoard' ? 'charge' : 'hoard';
  }
  return other;
}

describe.each(BATTLE_RULES.flatMap((rules) => BOT_LEVELS.map((level) => [rules, level])))(
  'by the %s rules, the %s bot',
  (rules, level) => {
    const games = level === 'hard' ? 2 : 8;

    test.each([planets, heroes])('always chooses a legal action in $id', (game) => {
      for (const [seed, position] of [...positions(game, rules, games)].entries()) {
        expect(game.legal(position.state, position.seat)).toContainEqual(choice(game, level, position, seed));
      }
    });

    test.each([planets, heroes])('repeats its play of $id from a seed', (game) => {
      const lineup = Object.fromEntries(game.seats.map(({ team }) => [team, level]));
      const story = (seed) => {
        const told = [];
        play({ game: game.id, rules, lineup }, seed, (events) => told.push(...events));
        return told;
      };
      const first = story(1);
      expect(story(1)).toEqual(first);
      expect(story(2)).not.toEqual(first);
    });

    test('chooses the same when only weaknesses and truce choices that it may not see change', () => {
      const all = [...positions(planets, rules, 12)];
      const hasUnseenChoice = ({ state, team }) =>
        Object.keys(state.truce?.choices ?? {}).some((planet) => TEAM_OF[planet] !== team);
      const truces = all.filter(hasUnseenChoice);
      expect(truces.length).toBeGreaterThan(10);
      for (const [seed, position] of [...truces, ...all.slice(0, 50)].entries()) {
        const state = withOtherSecrets(position.state, position.team);
        expect(choice(planets, level, { ...position, state }, seed)).toEqual(
          choice(planets, level, position, seed),
        );
      }
    });
  },
);
