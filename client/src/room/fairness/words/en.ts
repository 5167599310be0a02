export const en = {
  check: 'Check the dice',
  checking: 'Playing the game again, draw by draw…',
  passed: 'The check passed',
  failed: 'The check failed',
  unloaded: 'The check did not load. Reload the page and try again.',
  'seen.before': 'This browser saw the commitment before the game began, and held the record to it.',
  'seen.during':
    'This browser first saw the commitment during the game, so it cannot vouch for the time before that.',
  'seen.never':
    'This browser did not see the commitment before the game, so it cannot tell whether the seed was fixed in advance.',
  commitment: 'Commitment (the seed’s fingerprint)',
  seed: 'Seed (revealed at the end)',
} as const;
