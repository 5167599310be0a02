export const en = {
  'lobby.title': '{{name}} invites you: {{game}}',
  'lobby.nameless': 'A seat is waiting for you: {{game}}',
  'lobby.description': 'Open the link and take a seat. It plays in your browser, with no sign-up.',
  title: '{{game}}: {{sides}}',
  versus: ' vs ',
  'playing.description': 'This game is being played now. Come and watch.',
  'ended.description': 'See how this game went, move by move.',
} as const;
