import { noChance, pick, seededChance } from '@turnhall/shared/chance/chance';
import { chess } from '@turnhall/shared/games/chess/game';

/** Seeded random games that last `plies` without ending: `{moves, fens}`, in UCI and after each move. */
export function scriptedGames(count, plies) {
  const games = [];
  for (let seed = 0; games.length < count; seed++) {
    const chance = seededChance(seed);
    let { state } = chess.setup(chess.options.parse({}), noChance);
    const game = { moves: [], fens: [] };
    while (game.moves.length < plies && !state.outcome) {
      const action = pick(chance, chess.legal(state, state.turn));
      state = chess.apply(state, state.turn, action, noChance).state;
      game.moves.push(action.move);
      game.fens.push(state.fen);
    }
    if (!state.outcome) games.push(game);
  }
  return games;
}
