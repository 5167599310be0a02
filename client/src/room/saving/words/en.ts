export const en = {
  result: 'Save the result',
  'so-far': 'Save the game',
  'no-secrets': 'Until the game ends, a file holds only what a spectator has seen.',
  'format.txt': 'Text',
  'format.txt.hint': 'The whole game in words, to read or send.',
  'format.pgn': 'Chess notation',
  'format.pgn.hint': 'Opens in any chess program.',
  'format.json': 'Full record',
  'format.json.hint': 'Every action and event, for programs.',
} as const;
