import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { findGame } from '@turnhall/shared/contract/game';
import { games } from '@turnhall/shared/games/list';

/** Every rule set that a room may play by. */
export const RULE_SETS = [
  { rules: 'original', version: 2 },
  { rules: 'balanced', version: 1 },
  { rules: 'balanced', version: 2 },
];

export const gameAt = (id, version) => findGame(games, id, version);

/** Every turn of some seeded games of random play: the state, who is to act, and that seat's team. */
export function* positions(game, rules, count) {
  const options = game.options.parse({ rules });
  for (let seed = 0; seed < count; seed++) {
    const chance = seededChance(seed);
    let { state } = game.setup(options, chance);
    while (!game.outcome(state)) {
      const seat = pick(chance, game.toAct(state));
      yield { options, state, seat, team: game.seats.find(({ id }) => id === seat).team };
      ({ state } = game.apply(state, seat, pick(chance, game.legal(state, seat)), chance));
    }
  }
}
