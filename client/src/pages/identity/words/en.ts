export const en = {
  title: 'Your player',
  'carry.title': 'Play on another device',
  'carry.hint':
    'Open a link on your other device, and it becomes {{name}} too, with the same seats and past games.',
  'carry.make': 'Make a link',
  'carry.again': 'Make a new link',
  'carry.link': 'Link for your other device',
  'carry.qr': 'QR code of the link for your other device',
  'carry.warning': 'Keep it to yourself: whoever opens it plays as you. It works once, within five minutes.',
  'carry.expired': 'The link has expired.',
  'arrive.title': 'Bring your player to this device?',
  'arrive.hint':
    'This device now plays as {{name}}. The player in the link will take that place, and this device will lose {{name}}’s seats and past games.',
  'arrive.warning': 'Go on only if you made this link yourself.',
  'arrive.confirm': 'Replace the player here',
  'arrive.keep': 'Keep {{name}}',
  'arrive.done': 'This device now plays as {{name}}.',
  'delete.title': 'Delete this player',
  'delete.hint': 'The server forgets {{name}}, and you start afresh under a new name.',
  'delete.do': 'Delete my player…',
  'delete.question': 'Delete {{name}}?',
  'delete.goes': 'What goes:',
  'delete.what-goes':
    'this player on every device, your list of past games, your chat messages, and your way back to unfinished games.',
  'delete.stays': 'What stays:',
  'delete.what-stays':
    'the games that you sat in, with your name and your moves, since they are other people’s games too.',
  'delete.final': 'This cannot be undone.',
  'delete.confirm': 'Delete for good',
  'delete.done': 'Your player has been deleted.',
} as const;
