// The page fetches these with this file, in one request.
export { rooms } from './rooms.ts';

/** The shell, the home page and the parts of any room. */
export const page = {
  'shell.brand': 'Turnhall',
  'shell.title': '{{page}} · Turnhall',
  'shell.to-dark': 'Switch to the dark theme',
  'shell.to-light': 'Switch to the light theme',
  'shell.mute': 'Turn sounds off',
  'shell.unmute': 'Turn sounds on',
  'shell.offline': 'Connection lost. Reconnecting… your game is safe.',
  'shell.held-up': '{{cause}} This page will retry by itself.',
  'shell.loading': 'Opening the doors…',
  'shell.close': 'Close',
  'shell.cancel': 'Cancel',

  'copy.do': 'Copy',
  'copy.by-hand': 'It is selected. Copy it from there.',

  'name.change': '{{name}}: change your name',
  'name.title': 'What shall we call you?',
  'name.label': 'Your name',
  'name.another': 'Suggest another name',
  'name.save': 'Save',
  'name.manage': 'Use this player on another device, or delete it',
  'name.tab-only': 'This tab plays as a separate player.',
  'name.back-to-usual': 'Go back to my usual player',
  'name.adjectives':
    'Brave,Clever,Gentle,Lucky,Merry,Nimble,Quiet,Bold,Sleepy,Sunny,Swift,Wily,Dapper,Curious,Patient,Plucky',
  'name.animals':
    'Otter,Fox,Heron,Badger,Panda,Owl,Tiger,Magpie,Rabbit,Turtle,Whale,Lynx,Penguin,Squirrel,Crane,Bear',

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
  'quick.looking': 'Looking for an opponent…',
  'quick.found': 'Found one! Starting…',
  'quick.nobody': 'Nobody has come yet. You can keep waiting, or start now.',
  'quick.stop': 'Stop looking',

  'watch.live': 'Watch live',
  'watch.following': 'Liveliest now',
  'watch.stay': 'Stay here',
  'watch.next': 'Next game',
  'watch.quiet': 'No game to watch just now',
  'watch.quiet-hint': 'Stay here, and the next listed game to start will appear by itself.',

  'alert.switch': 'Notify me',
  'alert.on': 'When you are looking elsewhere, a notification will tell you of your turn.',
  'alert.off': 'Notifications are off.',
  'alert.blocked': 'The browser blocks notifications from this site. Allow them in its settings.',
  'alert.started': 'The game has begun',
  'alert.hurry': 'Time is running out!',
  'alert.seconds-left': '{{seconds}} seconds left.',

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
  'bot.how-well': 'How well should the computer play?',
  'bot.unseats': '{{name}} will lose this seat.',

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
  'hall.more': 'Show more',
  'hall.play': 'Play',
  'hall.watch': 'Watch',
  'hall.resume': 'Resume',

  'lost.room': 'No table has this code',
  'lost.room-hint':
    '“{{code}}” was not found. A code has ten letters and digits, in two groups of five. Check it, or ask your friend for a new link: a table that stands unused is cleared away.',
  'lost.page': 'There is nothing behind this door',
  'lost.page-hint': 'The address may be mistyped.',
  'lost.trouble': 'This could not be opened',
  'lost.part-hint': 'Part of the page did not load. Reloading should mend it.',
  'lost.forfeit-hint': '{{names}} did not come in time, so the game was not played.',
  'lobby.reserved': 'Kept for {{name}}',
  'lost.closed': 'This lobby is closed',
  'lost.closed-hint': 'It was closed before the game began.',
  'lost.stopped': 'The game has halted',
  'lost.reload': 'Reload',
  'lost.home': 'Back to the hall',

  'lobby.waiting': 'Waiting for an opponent',
  'lobby.invited': 'A seat is waiting for you',
  'lobby.playing-as': 'You will play as {{name}}.',
  'lobby.starts': 'The game starts as soon as both seats are taken.',
  'lobby.free': 'Free seat',
  'lobby.sit': 'Play as {{side}}',
  'lobby.switch': 'Switch to {{side}}',
  'lobby.stand': 'Stand up',
  'lobby.kick': 'Free this seat',
  'lobby.second-tab': 'You already have a seat here. Trying it out alone?',
  'lobby.join-as-other': 'Join in this tab as another player',

  'invite.title': 'Invite a friend',
  'invite.link': 'Invitation link',
  'invite.copied': 'Link copied.',
  'invite.code': 'Or tell them the code',
  'invite.qr': 'QR code of the invitation link',
  'invite.listed': 'Listed in the hall: anyone can come in.',
  'invite.unlisted': 'Unlisted: people need this link or code.',
  'invite.lan': 'This link works for anyone on your network.',
  'invite.local': 'This link works only on this computer.',

  'room.title': '{{game}} {{code}}',
  'room.your-turn': 'Your turn',
  'room.you': 'you',
  'room.away': 'away',
  'room.invite': 'Invite',
  'room.spectators_one': '{{count}} watching',
  'room.spectators_other': '{{count}} watching',
  'room.share': 'Share',
  'room.imported': 'Imported game',
  'room.time-left': 'Time left for {{name}}',

  'tag.Event': 'Event',
  'tag.Site': 'Place',
  'tag.Date': 'Date',
  'tag.Round': 'Round',
  'tag.Opening': 'Opening',
  'tag.ECO': 'ECO code',
  'tag.WhiteElo': 'White’s rating',
  'tag.BlackElo': 'Black’s rating',
  'tag.Annotator': 'Notes by',

  'chat.title': 'Chat',
  'chat.title-spectators': 'Spectators’ chat',
  'chat.empty': 'Say hello.',
  'chat.empty-spectators': 'The players cannot see this chat during the game.',
  'chat.closed': 'The game is over. Only those who were here during it can read this chat or write in it.',
  'chat.write': 'Write a message',
  'chat.write-team': 'Write to {{team}}',
  'chat.to': 'Who reads your message',
  'chat.everyone': 'Everyone',
  'chat.too-long': 'A message can have at most {{limit}} characters. Please shorten it.',
  'chat.send': 'Send',
  'chat.channel.team': 'team',
  'chat.channel.spectators': 'spectator',

  'mute.about': '{{name}}: options',
  'mute.do': 'Mute',
  'mute.hint': 'Muting hides this person’s messages in this browser, in every room. They are not told.',
  'mute.done': '{{name}} is muted.',
  'mute.list': 'Muted ({{number}})',
  'mute.title': 'Muted people',
  'mute.undo': 'Unmute',
  'mute.undo-of': 'Unmute {{name}}',
  'mute.undone': '{{name}} is no longer muted.',
  'ban.do': 'Remove',
  'ban.do-of': 'Remove {{name}}',
  'ban.title': 'Remove {{name}} for good?',
  'ban.hint':
    'They lose their seats, and can no longer sit or chat here or in a rematch. They can still watch. This cannot be undone.',
  'ban.confirm': 'Remove for good',
  'ban.done': '{{name}} has been removed.',

  'offer.accept': 'Accept',
  'offer.decline': 'Decline',
  'offer.sent.draw': 'You offered a draw.',
  'offer.sent.takeback': 'You asked for a takeback.',
  'offer.sent.rematch': 'You asked for a rematch. Waiting for the answer…',

  'duel.takeback': 'Takeback',
  'duel.draw': 'Offer draw',
  'duel.abort': 'Abort',
  'duel.resign': 'Resign',
  'duel.resign-title': 'Resign this game?',
  'duel.resign-hint': 'Your opponent wins at once.',
  'duel.keep-playing': 'Keep playing',
  'duel.first-move': '{{seconds}} s left for the first move.',
  'duel.away': 'Your opponent has left. You can claim the game in {{seconds}} s.',
  'duel.gone': 'Your opponent has not come back.',
  'duel.claim': 'Claim the win',

  'battle.original': 'Original rules',
  'battle.balanced': 'Balanced rules',
  'battle.timer': '{{seconds}} s a turn',
  'battle.no-timer': 'No timer',

  'fairness.warning': 'The luck in this game cannot be trusted.',
  'fairness.commitment': 'The server has changed the sealed seed that it showed when you first came.',
  'fairness.id': 'The server left your share out of the shuffle, so it could have picked the draws.',

  'ending.won': 'You win!',
  'ending.rematch': 'Rematch',
  'ending.to-rematch': 'Go to the rematch',
  'ending.replay': 'Replay',
  'ending.home': 'Back to the hall',
} as const;

/** Chess on the home page. */
export const chessCard = {
  title: 'Chess',
  tagline: 'The old game for two, at any pace.',
  'no-clock': 'No clock',
  clock: '{{minutes}} min + {{seconds}} s',
  'own-position': 'Custom position',
  original: 'Capture the king',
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

/** A lobby of teams. */
export const team = {
  choose: 'Pick a side',
  gathering: 'The teams are gathering',
  'playing-as': 'You will play as {{name}}. Or just stay and watch.',
  'more-seats': 'Take more seats if you like. Empty ones are dealt out at the start.',

  people_one: '1 player',
  people_other: '{{count}} players',
  nobody: 'Nobody yet',
  join: 'Join {{team}}',
  switch: 'Switch to {{team}}',
  full: 'This team is full',
  stand: 'Stand up and watch',

  'seat.about': 'About {{seat}}',
  'seat.dealt-bot': 'Goes to the computer',
  'seat.dealt': 'Goes to {{name}}',
  'seat.dealt-me': 'Goes to you',
  'seat.take': 'Take',
  'seat.take-of': 'Take {{seat}}',
  'seat.switch': 'Switch',
  'seat.switch-of': 'Switch teams and take {{seat}}',
  'seat.leave': 'Leave',
  'seat.leave-of': 'Leave {{seat}}',
  'seat.kick': 'Free up',
  'seat.kick-of': 'Free up {{seat}}',
  host: 'host',

  'news.taken': '{{name}} took {{seat}}.',
  'news.bot': '{{seat}} goes to {{name}}.',
  'news.freed': '{{seat}} is free.',

  start: 'Start the game',
  'start.nobody': 'Nobody has sat down, so the computer would play both teams.',
  'start.empty': 'The computer will play {{team}}, unless someone joins it.',
  'start.ready': 'Start when everyone is here.',
  'start.waiting': 'Waiting for {{name}}, the host, to start.',
  'start.waiting-unseated': 'Waiting for the host, who has no seat, to start.',
  'start.away': 'Not connected now: {{names}}.',
  'you-host': 'You are the host.',

  options: 'Options',
  'options.save': 'Save the options',
  close: 'Close the lobby',
  'close.title': 'Close this lobby?',
  'close.hint': 'It closes for everyone, and the invitation stops working.',
  'close.confirm': 'Close it',

  rules: 'Rules',
  'rules.original': 'Original',
  'rules.original-hint': 'The first numbers, fair or not',
  'rules.balanced': 'Balanced',
  'rules.balanced-hint': 'An even fight, with more to decide',
  timer: 'Time for a turn',
  'timer.seconds': '{{seconds}} s',
  'timer.none': 'No timer',
} as const;

/** What every game’s guide shares. */
export const guide = {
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

/** Spoken commentary and its captions. */
export const announcer = {
  switch: 'Announcer',
  'note.on': 'The announcer is on.',
  'note.off': 'The announcer is off. Captions only.',
  'note.muted': 'Sounds are off, so captions only.',
  'note.no-speech': 'This browser cannot speak, so captions only.',
  'note.no-voice': 'This device has no English voice, so captions only.',
  'note.no-gesture': 'Tap the page or press a key to hear the announcer.',
} as const;

/** Checking the dice. */
export const dice = {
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

/** Saving a game to a file. */
export const saving = {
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

/** The replay. */
export const replay = {
  title: 'Replay',
  moment: 'Moment of the game',
  place: '{{index}} of {{lastIndex}}',
  first: 'To the start',
  previous: 'Step back',
  next: 'Step forward',
  last: 'To the end',
  play: 'Play',
  pause: 'Pause',
  keys: 'Space plays and pauses; the left and right arrow keys step.',
  speed: 'Speed',
  link: 'Link to this moment',
  'link-field': 'Link',
  'link-hint': 'It opens the replay right here.',
  leave: 'Leave the replay',
  failed: 'The replay could not be opened',
  'failed-hint': 'Its record did not load. Reloading the page may mend it.',
} as const;

/** A player’s past games. */
export const history = {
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

/** Importing games. */
export const importing = {
  title: 'Import chess games',
  lead: 'Bring games from any chess site or program, to replay and share. They are kept with your past games, and only someone with the link can see them.',
  drop: 'Drop a PGN file here',
  choose: 'Choose a file',
  limits: 'Up to 10 MB and 5,000 games',
  paste: 'Or paste the PGN',
  submit: 'Import',

  sending: 'Sending the file…',
  reading: 'Reading the games…',
  count: '{{done}} of {{total}}',
  stop: 'Stop',
  stopped: 'Stopped. Any games that had come in are with your past games.',
  'too-large': 'That is over 10 MB. Split it and try again.',

  good_one: '1 game came in',
  good_other: '{{count}} games came in',
  bad_one: '1 game could not be read',
  bad_other: '{{count}} games could not be read',
  game: 'Game {{number}}',
  moves_one: '1 move',
  moves_other: '{{count}} moves',
  'at-line': 'Game {{game}}, line {{line}}',
  'at-move': 'Game {{game}}, line {{line}}: {{move}}',
} as const;

/** Moving or deleting an identity. */
export const identity = {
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
