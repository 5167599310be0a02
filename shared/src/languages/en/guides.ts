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

/** How to play. */
export const planetsGuide = {
  goal: 'Knock out all {{planets}} of the other team’s planets before they knock out yours.',
  'character.balanced': 'An even war: every planet has a special move, and timing it is half the battle.',
  'character.original':
    'The first numbers, fair or not. The giants hit far harder, and the visitors show no mercy.',
  'character.guard': 'An even war of wits: guess where the other team will strike, and time your specials.',

  round: 'A round',
  'round.lead':
    'A team is drawn to start the quarrel. Then the teams alternate, and each body takes one action. If the rocky worlds start:',
  grudge: 'The grudge',
  'grudge.text': 'The team that goes second has its leader’s first attack raised by {{amount}}.',

  actions: 'Actions',
  'attack.text': 'Hit an enemy with your power. Choose the target, or leave it to chance.',
  'equip.text': 'Spend a turn to take up your weapon. Its bonus lasts for the whole war.',
  'equip.some': 'Some bodies can spend a turn to take up a weapon. Its bonus lasts for the whole war.',
  'special.text':
    'An equipped planet has a move of its own, and then waits {{turns}} of its turns to use it again. Percentages are of its usual hit.',

  leader: 'Leader',
  bonus: 'Equip',
  'special.of': 'Special ({{weapon}}): {{effect}}',
  'weapon.of': 'Weapon: {{weapon}}',

  helpers: 'Helpers',
  'helpers.lead': 'Each team has a helper. It does not count as a planet, and you need not knock it out.',
  'moon.any': 'Heals any allied planet by {{amount}}, or {{equipped}} once equipped.',
  'moon.earth': 'Heals Earth, and only Earth, by {{amount}}, or {{equipped}} once equipped.',
  'comet.text':
    'Scouts a rocky world: its team secretly learns which giant that world is weak to. That giant then hits it {{amount}} harder, or {{equipped}} if the comet was equipped.',
  'cheer.text':
    'Either helper can add {{percent}}% of its power to an allied planet’s next attack, in place of any earlier cheer.',
  'cheer.adding':
    'Add to an allied planet’s next attack or special: {{planet}}% of your power if you are a planet, {{percent}}% as a helper or debris. Cheers add up.',
  hiding: 'In hiding',
  'hiding.text':
    'Nobody can attack a helper, except from when it attacks, heals or scouts until its next turn.',

  visitors: 'Visitors',
  'visitors.lead': 'From the end of round {{round}}, someone may drop in between rounds.',
  'visitors.off': 'This room has them switched off.',
  odds: 'Chance a round',
  most: 'Most visits',
  'sun.text': 'Sides with whichever team is behind. {{wind}} {{dyson}}',
  'sun.wind': 'Her solar wind strikes a rival planet for {{damage}}.',
  'sun.wind-spares': 'Her solar wind strikes a rival planet for {{damage}}, but never knocks it out.',
  'sun.dyson': 'Or her Dyson sphere heals the worst hurt by {{amount}}.',
  'sun.dyson-full': 'Or her Dyson sphere heals the worst hurt in full.',
  blackhole: 'The black hole',
  'blackhole.text':
    'Brings a truce. Every planet chooses at once, unseen by the other team, to charge or to hoard.',
  'blackhole.due':
    'Comes by the end of round {{round}}, and brings a truce. Every planet chooses at once, unseen by the other team, to charge or to hoard.',
  'charge.text':
    'If at least half of each team charges the engine, everyone escapes, and the solar wind gains {{bonus}}.',
  'hoard.text':
    'A gamble. If everyone escapes, your next attack is doubled. If not, you take {{damage}} damage.',
  'guard.text':
    'Secretly pick an ally, or yourself. Until your next turn, the first attack on it is blocked, and you strike back at {{percent}}%. Specials go past a guard. A team has one guard at a time, and none for its last planet.',
  'debris.text':
    'A body that is out keeps its turns, with a power of {{power}}. It can attack, cheer or guard, and nothing can hurt it.',
  skies: 'The sky',
  'skies.lead':
    'Every war starts differently: {{armed}} planets of each team are drawn to start equipped, and one of these skies holds to the end.',
  'sky.flare': 'A special waits for only {{count}} of its planet’s turns.',
  'sky.nebula': 'A guard strikes back at {{counterPercent}}%.',
  'sky.shower': 'Debris has a power of {{debris}}.',
  'sky.alignment':
    'A cheer adds {{planetCheerPercent}}% of a planet’s power, and {{cheerPercent}}% of a helper’s or debris’s.',
} as const;

/** How to play. */
export const heroesGuide = {
  goal: 'Draft your heroes, then knock out both of the other team’s.',
  'character.balanced':
    'An even fight: choose each weapon yourself, save your daggers, and guard a friend in trouble.',
  'character.original':
    'The first numbers, fair or not. Basic weapons are drawn by chance, and the draft all but decides the fight.',
  'character.stances':
    'An even fight of bluffs: draft a pair that suits you, and read what the other team is hiding.',

  draft: 'The draft',
  'draft.lead': 'Each seat picks a hero whom nobody else can then have, in this order:',

  heroes: 'Heroes',
  'heroes.lead': 'Each comes with daggers and a gun, and most with a special weapon.',
  unlocks: 'Special at HP',

  fight: 'The fight',
  'fight.coin': 'A coin decides who starts, and then the teams alternate. If {{team}} wins the toss:',
  'fight.fixed': 'Each round goes in this order:',
  attack: 'Attack',
  'attack.chosen':
    'Choose a weapon, or your fist to save it, and then a target. A hit deals your power plus the weapon’s.',
  'attack.drawn':
    'Choose a target, or leave it to chance. A dagger or the gun is drawn for you while they last, and adds to your power.',
  special: 'Special weapons',
  'special.text':
    'A hero’s special is locked until they are down to half their HP. The gauge under them counts down to it.',
  guard: 'Guard',
  'guard.text':
    'Until your next turn, hits aimed at your ally land on you, at {{percent}}%. Hits aimed at you land in full.',
  opening: 'The opening hit',
  'opening.text': 'An attack on the fight’s very first turn deals {{percent}}%, to make up for going first.',

  weapons: 'Weapons',
  'weapons.lead':
    'Each attack spends a use. Where there is a range, the uses are drawn at the pick. {{brute}} gains nothing from any weapon.',
  adds: 'Adds',
  uses: 'Uses',
  'team-ups': 'Team-ups',
  'team-ups.lead':
    'Every pair of heroes has a team-up, which helps both for the whole fight. A card shows it before you pick.',
  'team-ups.text': '{{pairs}}: {{effect}}.',
  stances: 'Secret stances',
  'stances.lead':
    'In place of an attack, take a stance until your next turn. The other team sees that you did, but not which.',
  'stance.cover': 'Hits aimed at your ally land on you, at {{percent}}%. Hits aimed at you land in full.',
  'stance.counter':
    'The first attack on you is blocked, and you strike back at {{counterPercent}}% of your power, unless it was a shot.',
  'stance.focus': 'If nothing hits you, your next attack gains {{focus}}, and no Counter stops it.',
} as const;
