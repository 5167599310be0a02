/** How to play. */
export const planetsGuide = {
  goal: 'Knock out all {{planets}} of the other team’s planets before they knock out yours.',
  'character.balanced': 'An even war: every planet has a special move, and timing it is half the battle.',
  'character.original':
    'The first numbers, fair or not. The giants hit far harder, and the visitors show no mercy.',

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
  'cheer.text': 'Either helper can add its power to an allied planet’s next attack.',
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
  'charge.text':
    'If at least half of each team charges the engine, everyone escapes, and the solar wind gains {{bonus}}.',
  'hoard.text':
    'A gamble. If everyone escapes, your next attack is doubled. If not, you take {{damage}} damage.',
} as const;
