import type { Catalogue } from '../../../words/translator.ts';
import type { Hero, Weapon } from '../cast.ts';
import type { HeroFault } from '../legal.ts';

export const en = {
  title: 'Hero battle',
  'team.a': 'Team A',
  'team.b': 'Team B',

  'hero.thor': 'Thor',
  'hero.hulk': 'Hulk',
  'hero.captain': 'Captain America',
  'hero.ironman': 'Iron Man',
  'hero.widow': 'Black Widow',

  'weapon.dagger': 'dagger',
  'weapon.gun': 'gun',
  'weapon.mjolnir': 'Mjölnir',
  'weapon.shield': 'shield',
  'weapon.bow': 'bow',
  'weapon.mark7': 'Mark 7 suit',
  'weapon.fist': 'fist',
  'ammunition.gun': 'bullet',
  'ammunition.bow': 'arrow',
  'ammunition.mark7': 'missile',
  uses: '{{weapon}} ×{{uses}}',

  'action.attack': 'Attack',
  'action.guard': 'Guard',
  'effect.guarding': 'guarding',
  'prompt.pick': '{{name}}: type the hero that you pick: {{heroes}}.',
  'prompt.attack':
    '{{name}}: type {{actions}}. Add a target or a weapon if you like, as in “attack {{example}}”.',

  'attack.dagger': '{{name}} throws a dagger at {{target}} for {{damage}}.',
  'attack.gun': '{{name}} shoots {{target}} with the gun for {{damage}}.',
  'attack.mjolnir': '{{name}} throws Mjölnir at {{target}} for {{damage}}.',
  'attack.shield': '{{name}} throws the shield at {{target}} for {{damage}}.',
  'attack.bow': '{{name}} shoots {{target}} with the bow for {{damage}}.',
  'attack.mark7': '{{name}} shoots {{target}} with the Mark 7 suit for {{damage}}.',
  'attack.bare': '{{name}} hits {{target}} bare-handed for {{damage}}.',
  'attack.wasted': '{{name}} drops the {{weapon}} and just hits {{target}} for {{damage}}.',
  'note.guarded': '{{target}} took it for {{ally}}.',
  'note.critical': 'A critical hit!',
  'note.finisher': 'It finds the wound.',
  'note.last': 'Last use: {{weapon}}.',

  'event.pick': '{{seat}} picks {{name}}, with {{weapons}}.',
  'event.fight': 'The draft is over. {{team}} strikes first.',
  'event.round': 'Round {{round}}',
  'event.splash': 'The lightning catches {{target}} too, for {{damage}}.',
  'event.guard': '{{name}} stands guard over {{ally}}.',
  'event.unlock': '{{name}} unlocks the special weapon: {{weapon}}!',
  'event.out': '{{name}} is out.',

  'outcome.eliminated': 'Both heroes of {{loser}} are out.',
  'outcome.resignation': '{{loser}} resigned.',
  'outcome.abandoned': 'Everyone left the fight.',

  'refusal.still-drafting': 'The fight starts when every seat has picked a hero.',
  'refusal.draft-over': 'The draft is over.',
  'refusal.no-such-hero': 'There is no such hero.',
  'refusal.hero-taken': 'That hero has already been picked.',
  'refusal.no-such-target': 'There is no such target.',
  'refusal.needs-enemy': 'Choose an enemy.',
  'refusal.target-out': 'That hero is already out.',
  'refusal.no-such-weapon': 'There is no such weapon.',
  'refusal.basic-weapon-named': 'By these rules, daggers and guns are drawn at random.',
  'refusal.not-your-weapon': 'That special weapon belongs to another hero.',
  'refusal.weapon-spent': 'That weapon has no use left.',
  'refusal.special-locked': 'The special weapon unlocks at half HP.',
  'refusal.no-guard': 'These rules have no guarding.',
  'refusal.nobody-to-guard': 'There is no ally left to guard.',
} as const satisfies Catalogue &
  Record<`refusal.${HeroFault}` | `hero.${Hero}` | `weapon.${Weapon}` | `attack.${Weapon}`, string>;
