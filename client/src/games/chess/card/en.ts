export const en = {
  title: 'Chess',
  tagline: 'The old game for two, at any pace.',
  'no-clock': 'No clock',
  clock: '{{minutes}} min + {{seconds}} s',
  'own-position': 'Custom position',
  original: 'Capture the king',
} as const;
