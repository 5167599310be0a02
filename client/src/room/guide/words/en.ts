export const en = {
  open: 'How to play',
  title: 'How to play: {{game}}',
  failed: 'The guide could not be fetched. Check the connection, or reload the page.',
  'clock-runs': 'It is your turn, and your time is running.',
  'rule-sets': 'Rules',
  'this-room': 'This room',
  'other-rules': 'You are reading other rules. This room plays by “{{name}}”.',
  contents: 'Jump to',
  'hint.label': 'Hint',
  'hint.lead': 'You’re up!',
  'hint.dismiss': 'Dismiss the hint',
} as const;
