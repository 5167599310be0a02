import { importFromPeers } from './peers.ts';
import { median, printTable, round, spread } from './statistics.ts';

const REPEATS = 5;

export async function measureRules() {
  const { measureChessRules } = await importFromPeers('chess-rules.ts');
  const { perft, move } = measureChessRules(REPEATS);
  const millions = (samples) => spread(samples.map((nodes) => nodes / 1e6));
  printTable(
    'Chess rules',
    ['Measure', 'Turnhall', 'chessops', 'times as fast'],
    [
      [
        'perft, million nodes a second',
        millions(perft.ours),
        millions(perft.chessops),
        round(median(perft.ours) / median(perft.chessops)),
      ],
      [
        'a move with its SAN and FEN, µs',
        spread(move.ours),
        spread(move.chessops),
        round(median(move.chessops) / median(move.ours)),
      ],
    ],
  );
}
