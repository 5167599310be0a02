import { expect, test } from 'vitest';
import { heroes } from '../games/heroes/game.ts';
import { FightRehearsal } from '../games/heroes/rehearsal.test-kit.ts';
import { planets } from '../games/planets/game.ts';

test.each([
  ['ATTACK  Jupiter', 'en', { type: 'attack', target: 'jupiter' }],
  ['공격 천왕성', 'ko', { type: 'attack', target: 'uranus' }],
  ['cheer', 'ko', { type: 'cheer' }],
  ['attack jupitr', 'en', { type: 'attack', target: 'jupitr' }],
  ['guard Venus', 'en', { type: 'guard', target: 'venus' }],
  ['수호 달', 'ko', { type: 'guard', target: 'moon' }],
  ['jupiter', 'en', undefined],
])('in the planet war, "%s" in %s is %j', (line, language, action) => {
  expect(planets.text(language).parse(line)).toEqual(action);
});

test.each([
  ['attack', 'en', { type: 'attack' }],
  ['attack B2', 'en', { type: 'attack', target: 'b2' }],
  ['attack Iron Man with Mjolnir', 'en', { type: 'attack', target: 'b1', weapon: 'mjolnir' }],
  ['공격 블랙위도우 묠니르', 'ko', { type: 'attack', target: 'b2', weapon: 'mjolnir' }],
  ['attack b1 mjolner', 'en', undefined],
  ['guard', 'en', { type: 'guard' }],
  ['guard Hulk', 'en', { type: 'guard' }],
  ['Guard counter', 'en', { type: 'guard', stance: 'counter' }],
  ['focus', 'en', { type: 'guard', stance: 'focus' }],
  ['반격', 'ko', { type: 'guard', stance: 'counter' }],
  ['guard focsu', 'en', undefined],
])('in the hero battle, "%s" in %s is %j', (line, language, action) => {
  const { state } = new FightRehearsal(['thor', 'hulk', 'ironman', 'widow']);
  expect(heroes.text(language).parse(line, state, 'a1')).toEqual(action);
});
