/** The terminal clients. */
export const terminal = {
  'local.begins': '> A game of chess begins.',
  'local.how-to-start': '> To start: start',
  'local.how-to-end': '> To end: end',
  'local.how-to-move': '> To move: move SOURCE TARGET, for example move b2 b3',
  'local.unknown': 'There is no command “{{command}}”. Type start, move, status or end.',
  'local.not-started': 'The game has not started. Type start first.',
  'local.over': 'The game is over. Type start for another, or end.',
  'local.no-arguments': '{{command}} takes nothing after it.',
  'local.move-what': 'Say what to move, for example move b2 b3.',
  'local.score': '{{side}}: {{score}}',
  'local.leads': '{{side}} leads.',
  'local.level': 'The scores are level.',
  'local.by-score': '{{side}} wins on points.',
  'local.drawn': 'It is a draw on points.',

  'room.heading': '{{title}}, room {{room}}. Invite others with {{link}}',
  'room.seat': '{{seat}}: {{name}}',
  'room.free': 'free',
  'room.you': '{{name}} (you)',
  'room.waiting': 'Waiting for the game to start. /help lists the commands.',
  'room.may-start': 'You are the host: type /start when everyone is seated.',
  'room.watching': 'There is no free seat, so you are watching.',
  'room.your-turn': 'Your turn. {{prompt}}',
  'room.answer': 'Type /accept or /decline.',
  'room.request': '{{name}} asks to take over {{seat}}. Type /admit or /refuse.',
  'room.over': 'Type /rematch for another game, or /quit.',
  'room.rematch': 'The rematch is in room {{room}}.',
  'room.offline': 'The connection is lost. Trying again…',
  'room.held-up': '{{cause}} Turnhall will retry by itself.',
  'room.online': 'Connected again.',
  'room.unknown': 'That is not understood. /help lists the commands.',
  'room.spectator': 'You are watching. Type /say and then your message to chat.',
  'room.chat-closed':
    'The game is over. Only those who were here during it can read its chat or write in it.',
  'room.cannot-reach': 'No Turnhall answers at {{url}} ({{cause}}).',
  'room.bad-link': '{{link}} is neither an invitation link nor a server’s address.',
  'room.unknown-game': 'This is a game of “{{game}}”. Name its rules with --game PATH.',
  'room.choose': 'Type ? to list what you can do, and then its number.',
  'engine.gone':
    'The engine {{path}} has stopped, or could not be started ({{cause}}). Any seat is still yours: run this again with the room’s link.',
  'engine.silent': 'The engine {{path}} does not answer. It must speak UCI.',
  'engine.wrong-game': 'The engine {{path}} cannot play this room’s game or rules.',
  'engine.illegal': 'The engine chose {{move}}, which is not legal. The seat is still yours.',
  'room.paused': 'The game is paused until a player is back, or acts.',
  'room.vote': '{{names}} would resign. Type /resign to agree, or /decline to play on.',
  'room.voted': 'Your team resigns when the others agree. Type /withdraw to play on.',
  'player.nameless': 'Terminal player',
  'player.cannot-keep': '{{file}} cannot be written ({{cause}}); set TURNHALL_HOME to another folder.',
  'record.unreadable': '{{file}} cannot be read ({{cause}}).',
  'record.too-large': '{{file}} is far too large to be a record.',
  'channel.team': 'team',
  'channel.spectators': 'spectators',
  'room.help': `On your turn, type your move. At any time:
  /say TEXT, /team TEXT          chat with everyone, or with your team
  /board                         show the position again
  /draw, /takeback, /rematch     make an offer
  /accept, /decline, /withdraw   answer one, or take back your own or your vote to resign
  /cover SEAT                    in a battle: let the computer play for you, or for an absent team-mate
  /resign, /abort, /claim        give up, call the game off, or win against someone who has left
  /sit SEAT, /join TEAM, /stand  take a seat, or leave yours
  /kick SEAT, /start             as the host: free a seat, or begin
  /bot SEAT easy|normal|hard     as the host: seat the computer
  /admit, /refuse                answer a latecomer
  /quit                          leave; your seat is kept`,
} as const;
