// The page fetches these with this file, in one request.
export { rooms } from './rooms.ts';

/** The shell and the home page, and the words that they share with rooms. */
export const page = {
  'shell.brand': 'Turnhall',
  'shell.title': '{{page}} · Turnhall',
  'shell.to-dark': 'Switch to the dark theme',
  'shell.to-light': 'Switch to the light theme',
  'shell.mute': 'Turn sounds off',
  'shell.unmute': 'Turn sounds on',
  'shell.offline': 'Connection lost. Reconnecting…',
  'shell.held-up': '{{cause}} This page will retry by itself.',
  'shell.loading': 'Opening the doors…',
  'shell.close': 'Close',
  'shell.cancel': 'Cancel',
  'shell.offline-timed':
    'Connection lost. Reconnecting… Unless the server is down, the clock is still running.',
  'shell.offline-running': 'Connection lost. This device is offline, and the clock is still running.',

  'name.change': '{{name}}: change your name',
  'name.title': 'What shall we call you?',
  'name.label': 'Your name',
  'name.another': 'Suggest another name',
  'name.save': 'Save',
  'name.manage': 'Recovery key, devices and deleting',
  'name.tab-only': 'This tab plays as a separate player. This browser keeps it when the tab is closed.',
  'name.back-to-usual': 'Go back to my usual player',
  'name.adjectives':
    'Brave,Clever,Gentle,Lucky,Merry,Nimble,Quiet,Bold,Sleepy,Sunny,Swift,Wily,Dapper,Curious,Patient,Plucky',
  'name.animals':
    'Otter,Fox,Heron,Badger,Panda,Owl,Tiger,Magpie,Rabbit,Turtle,Whale,Lynx,Penguin,Squirrel,Crane,Bear',
  'name.now': 'This browser now plays as {{name}}.',
  'name.play-as': 'Play as {{name}}',
  'name.lost': '{{lost}} has been signed out here, or deleted. You now play as {{name}}.',
  'name.use-key': 'Use a recovery key',

  'home.headline': 'Pull up a chair.',
  'home.lead': 'Open a table, send the link, and play. No sign-up, and never a lost move.',
  'home.games': 'Games',
  'home.new-game': 'New game',
  'home.new-game-of': 'New game: {{game}}',
  'home.listed': 'List this table in the hall',
  'home.listed-hint': 'Then anyone can sit down or watch. Otherwise they need your link or code.',
  'home.create': 'Open the table',
  'home.history': 'Past games',
  'home.import': 'Import PGN',
  'home.code': 'Got a code from a friend?',
  'home.code-example': 'Room code',
  'home.join': 'Join',

  'quick.title': 'Quick play',
  'quick.lead': 'You will meet whoever wants the same game and clock.',
  'quick.listed': 'Quick games are listed in the hall, where anyone can join or watch.',
  'quick.game': 'Game',
  'quick.pace': 'Clock',
  'quick.find': 'Find an opponent',

  'watch.live': 'Watch live',

  'alert.switch': 'Notify me',
  'alert.on': 'You will be told of your turn and of a table that fills, even with this page closed.',
  'alert.off': 'Notifications are off.',
  'alert.blocked': 'The browser blocks notifications from this site. Allow them in its settings.',
  'alert.started': 'The game has begun',
  'alert.title': 'Notifications',
  'alert.page-only':
    'You will get notifications only while a Turnhall page is open, because this browser could not sign up with its push service. Private windows have none, and some browsers have it turned off in their settings.',
  'alert.insecure':
    'Browsers allow notifications only over HTTPS, and this page came over plain HTTP. Whoever runs this server can add HTTPS. Until then, the tab’s title shows how many games wait for you.',
  'alert.not-installed':
    'An iPhone or iPad allows notifications only from the Home Screen. Press Share, then “Add to Home Screen”, open Turnhall from there, and press this button again.',
  'alert.unsupported':
    'This browser has no notifications. If this page is inside another app, open it in your usual browser.',
  'alert.ready': 'Your table is ready to start',
  'alert.go': 'Go there',
  'alert.other-player':
    'This tab’s player gets notifications only while the tab is open. With the page closed, they come for this browser’s usual player.',
  'alert.seat': 'A seat is waiting for you',
  'alert.challenge': 'You have been challenged',

  'bot.play': 'Play the computer',
  'bot.play-of': 'Play the computer: {{game}}',
  'bot.level-of': 'The computer’s level: {{game}}',
  'bot.easy': 'Easy',
  'bot.normal': 'Normal',
  'bot.hard': 'Hard',
  'bot.give': 'Give to the computer',
  'bot.give-of': 'Give to the computer: {{seat}}',
  'bot.change': 'Change the level',
  'bot.change-of': 'Change the level: {{seat}}',

  'hall.mine': 'Your games',
  'hall.lobby': 'Open tables',
  'hall.lobby-empty': 'No table is listed. For a friend’s table, use their link or code.',
  'hall.playing': 'Being played now',
  'hall.playing-empty': 'No listed game is being played.',
  'hall.nobody': 'An empty table',
  'hall.versus': ' vs ',
  'hall.and-others': '{{name}} +{{others}}',
  'hall.players_one': '1 player',
  'hall.players_other': '{{count}} players',
  'hall.free-seats_one': '1 free seat',
  'hall.free-seats_other': '{{count}} free seats',
  'hall.players-from': '{{least}} to {{most}} players',
  'hall.more': 'Show more',
  'hall.play': 'Play',
  'hall.watch': 'Watch',
  'hall.resume': 'Resume',
  'hall.paused': 'Paused',

  'lost.page': 'There is nothing behind this door',
  'lost.page-hint': 'The address may be mistyped.',
  'lost.trouble': 'This could not be opened',
  'lost.part-hint': 'Part of the page did not load. Reloading should mend it.',
  'lobby.reserved': 'Kept for {{name}}',
  'lost.reload': 'Reload',
  'lost.home': 'Back to the hall',

  'invite.title': 'Invite a friend',
  'invite.link': 'Invitation link',
  'invite.copied': 'Link copied.',
  'invite.qr': 'QR code of the invitation link',
  'invite.lan': 'This link works for anyone on your network.',
  'invite.local': 'This link works only on this computer.',

  'room.your-turn': 'Your turn',
  'room.you': 'you',
  'room.away': 'away',
  'room.invite': 'Invite',
  'room.spectators_one': '{{count}} watching',
  'room.spectators_other': '{{count}} watching',
  'room.share': 'Share',
  'room.imported': 'Imported game',
  'room.not-sent': 'There is no connection, so that was not sent.',

  'battle.original': 'Original rules',
  'battle.balanced': 'Balanced rules',
  'battle.timer': '{{seconds}} s a turn',
  'battle.no-timer': 'No timer',

  'sign.dismiss': 'Dismiss',
  'slow.turn_one': '1 day a turn',
  'slow.turn_other': '{{count}} days a turn',
  'slow.choice': 'Days',
  'inbox.against': 'vs {{names}}',
  'inbox.time-left': '{{time}} left',
  'inbox.start': 'Ready to start',
  'inbox.key-offer': 'If you lose this device, a recovery key brings your games back.',
  'inbox.key': 'Get a key',
  'tournament.start': 'Run a tournament',
  'club.yours': 'Your clubs',
  'club.start': 'Start a club',
  'club.back': 'Back to the club',
  'club.organiser': 'organiser',
} as const;

/** Chess on the home page. */
export const chessCard = {
  title: 'Chess',
  tagline: 'The old game for two, at any pace.',
  'no-clock': 'No clock',
  clock: '{{minutes}} min + {{seconds}} s',
  'own-position': 'Custom position',
  chess960: 'Chess960',
  original: 'Capture the king',
  'clock-seconds': '{{initial}} s + {{seconds}} s',
} as const;

/** The planets’ battle on the home page. */
export const planetsCard = {
  title: 'Planet war',
  tagline: 'Rocky worlds against giants, for two to ten.',
  'no-visitors': 'No visitors',
} as const;

/** The heroes’ battle on the home page. */
export const heroesCard = {
  title: 'Hero battle',
  tagline: 'Draft a hero and fight two against two.',
} as const;
