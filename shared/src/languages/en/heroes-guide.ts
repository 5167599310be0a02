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
