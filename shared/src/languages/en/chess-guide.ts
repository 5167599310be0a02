/** How to play. */
export const chessGuide = {
  'rules.standard': 'Standard',
  'rules.chess960': 'Chess960',
  'goal.chess960': 'Checkmate the enemy king, from a start that nobody has prepared.',
  'character.chess960':
    'The pieces behind the pawns are drawn by lot, alike for both sides. The bishops are on different colours, and the king is between the rooks.',
  'castling.shuffled':
    'Put the king on its own rook. Wherever they began, they end on the squares shown here, or their usual ones on the far side. Neither may have moved, their ways must be clear, and the king may not be in check or cross an attack.',
  'rules.original': 'Capture the king',
  'goal.standard': 'Attack the enemy king so that it has no way out: checkmate.',
  'goal.original': 'Capture the enemy king before yours is captured.',
  'character.standard':
    'Chess as it is played everywhere. White starts, and the players take turns to move a piece.',
  'character.original':
    'The pieces move as usual, but there is no check, castling, en passant or promotion. Nothing warns you that your king is in danger.',

  pieces: 'The pieces',
  'pieces.lead':
    'A dot is a square that the piece can go to. A ring is an enemy that it can capture, by taking its place.',
  worth: 'Score',
  king: 'King',
  'king.standard': 'Steps to any neighbouring square, but never into attack.',
  'king.original': 'Steps to any neighbouring square, even into attack. Look first!',
  queen: 'Queen',
  'queen.text': 'Slides any distance, straight or diagonally.',
  rook: 'Rook',
  'rook.text': 'Slides any distance along a rank or a file.',
  bishop: 'Bishop',
  'bishop.text': 'Slides any distance diagonally, so it keeps to its colour.',
  knight: 'Knight',
  'knight.text': 'Leaps in an L, over anything in its way.',
  pawn: 'Pawn',
  'pawn.standard': 'Steps forward, with a double step from its home rank, and captures diagonally.',
  'pawn.original':
    'Steps forward, with a double step from its home rank, and captures diagonally. On the last rank it stays a pawn.',

  special: 'Special moves',
  castling: 'Castling',
  'castling.text':
    'Move the king towards a rook, which hops over it. Neither may have moved, the way must be clear, and the king cannot start in, cross or land in check.',
  'en-passant': 'En passant',
  'en-passant.text':
    'A pawn that has just double-stepped to your pawn’s side can be captured as if it had stepped once. It is now or never.',
  promotion: 'Promotion',
  'promotion.text':
    'A pawn that reaches the last rank becomes a queen, rook, bishop or knight, as you choose.',

  winning: 'The king’s fate',
  check: 'Check',
  'check.text': 'The king is attacked. You must move it, block the attack or capture the attacker.',
  checkmate: 'Checkmate',
  'checkmate.text': 'In check, with no way out. The attacker wins.',
  stalemate: 'Stalemate',
  'stalemate.text': 'Not in check, but with no legal move. It is a draw.',
  capture: 'Capturing the king',
  'capture.text': 'Take it like any other piece, and you win at once.',

  endings: 'Other endings',
  repetition: 'Repetition',
  'repetition.text': 'A draw, as soon as the same position has arisen {{times}} times.',
  quiet: 'No progress',
  'quiet.text': 'A draw, after {{moves}} moves each without a capture or a pawn move.',
  material: 'Too few pieces',
  'material.text': 'A draw, when nobody has enough left to give mate.',
  stuck: 'No move',
  'stuck.text': 'A draw, when the player to move has no move at all.',
  word: 'The players’ word',
  'word.text': 'You can resign or offer a draw. Until both sides have moved, you can abort.',
  absence: 'An empty chair',
  'absence.text':
    'In a game with a clock, when your opponent has been away for {{seconds}} seconds, you can claim the game on their turn. Without a clock, the game waits.',

  clocks: 'Clocks',
  clock: 'In this room',
  'clock.none': 'There is no clock, so take your time.',
  'clock.text':
    'Each side has {{time}} for the game, and gains {{seconds}} s with every move. The clocks start once both sides have moved.',
  'clock.plain': 'Each side has {{time}} for the game. The clocks start once both sides have moved.',
  'clock.days_one': 'This room gives a day for each move. Whoever lets it run out loses on time.',
  'clock.days_other':
    'This room gives {{count}} days for each move. Whoever lets them run out loses on time.',
  flag: 'Out of time',
  'flag.standard': 'You lose, unless your opponent could never give mate. Then it is a draw.',
  'flag.original': 'You lose, whatever is left on the board.',

  controls: 'Making a move',
  pointer: 'Drag or tap',
  'pointer.text':
    'Drag a piece, or tap it and then its square. A move made in your opponent’s turn waits as a premove.',
  typing: 'Type it',
  'typing.text': 'The field under the moves takes any usual spelling: {{examples}}.',
  keys: 'Keyboard',
  'keys.tab': 'Go to the board, and on to the moves and buttons.',
  'keys.arrows': 'Move about the board.',
  'keys.enter': 'Pick a piece up, or put it down.',
  'keys.escape': 'Put the piece back, or cancel a premove.',
  'keys.steps': 'Away from the board, step through the moves.',

  'diagram.piece': '{{piece}} on {{square}}',
  'diagram.targets': '{{pieces}}. From {{from}} it can go to {{squares}}.',
} as const;
