export const en = {
  empty: 'No finished games yet. Each one will be kept here, to watch again.',
  play: 'Find a game',
  older: 'Show older games',
  retry: 'Try again',
  replay: 'Replay',
  against: 'vs {{names}}',
  nobody: 'No opponent',
  'result.won': 'Won',
  'result.lost': 'Lost',
  'result.draw': 'Draw',
  'result.none': 'No result',
} as const;
