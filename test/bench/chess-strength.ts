// Matches between the chess bots, and against Stockfish. Name some (normal, hard, stockfish) to play only those.
import { noChance, seededChance } from '@turnhall/shared/chance/chance';
import { chess } from '@turnhall/shared/games/chess/game';
import { median, printTable, round } from './statistics.ts';
import { startStockfish } from './stockfish.ts';

const GAMES = Number(process.env.GAMES ?? 40);
const options = chess.options.parse({});
const bot = (level) => ({
  name: level,
  choose: (situation, chance) => chess.bot.choose({ ...situation, level }, chance),
});

async function match(player, opponent) {
  const results = { won: 0, drawn: 0, lost: 0 };
  const thinking = [];
  for (let game = 0; game < GAMES; game++) {
    const side = game % 2 === 0 ? 'white' : 'black';
    const chance = seededChance(game);
    const events = [];
    let { state } = chess.setup(options, noChance);
    while (!state.outcome) {
      const seat = state.turn;
      const before = process.cpuUsage();
      const action = await (seat === side ? player : opponent).choose(
        { seat, options, view: chess.view(state), events },
        chance,
      );
      if (seat === side) thinking.push(process.cpuUsage(before).user / 1000);
      const step = chess.apply(state, seat, action, noChance);
      events.push(...step.events);
      state = step.state;
    }
    const { winner } = state.outcome;
    results[winner === undefined ? 'drawn' : winner === side ? 'won' : 'lost'] += 1;
    console.error(`${player.name} against ${opponent.name}: ${JSON.stringify(results)}`);
  }
  const score = `${round((100 * (results.won + results.drawn / 2)) / GAMES)}%`;
  return [
    `${player.name} against ${opponent.name}`,
    ...Object.values(results),
    score,
    round(median(thinking)),
  ];
}

const wanted = (name) => process.argv.length === 2 || process.argv.includes(name);
const rows = [];
if (wanted('normal')) rows.push(await match(bot('normal'), bot('easy')));
if (wanted('hard')) rows.push(await match(bot('hard'), bot('normal')));
if (wanted('stockfish')) {
  const stockfish = await startStockfish(1800, 300);
  if (stockfish) rows.push(await match(bot('hard'), stockfish));
  else console.error('Stockfish is not installed, so that match is left out.');
  stockfish?.stop();
}
printTable(
  `Chess bots, ${GAMES} games a match`,
  ['Match', 'won', 'drawn', 'lost', 'score', 'median CPU ms a move'],
  rows,
);
