export const en = {
  visitors: 'Visitors',
  'visitors-hint': 'The Sun and a black hole sometimes step in between rounds.',
  'may-visit': 'May drop in:',
  hp: 'HP',
  power: 'Power',
  weapon: 'Weapon',
  quote: '“{{line}}”',
} as const;
