import { pick, seededChance } from '@turnhall/shared/chance/chance';

/** Every turn of some seeded games of random play: the state, who is to act, and that seat's team. */
export function* positions(game, rules, games) {
  const options = game.options.parse({ rules });
  for (let seed = 0; seed < games; seed++) {
    const chance = seededChance(seed);
    let { state } = game.setup(options, chance);
    while (!game.outcome(state)) {
      const seat = pick(chance, game.toAct(state));
      yield { options, state, seat, team: game.seats.find(({ id }) => id === seat).team };
      ({ state } = game.apply(state, seat, pick(chance, game.legal(state, seat)), chance));
    }
  }
}
