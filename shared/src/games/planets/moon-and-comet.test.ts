import { expect, test } from 'vitest';
import { REVEALED, SPECTATORS } from '../../contract/game.ts';
import { planets } from './game.ts';
import { WarRehearsal } from './rehearsal.test-kit.ts';

const damageOf = (war, body, target) =>
  war.play(body, 'attack', target) ?? war.events.find(({ damage }) => damage).damage;
const knownTo = (war) =>
  ['jovian', 'terrestrial', SPECTATORS].filter(
    (audience) => planets.view(war.state, audience).units.mercury.weakness,
  );

test('the Moon heals Earth by its power plus bonus, never past the start', () => {
  const war = new WarRehearsal();
  war.units.earth.hp = 49_400;
  const heal = () => war.play('moon', 'heal') ?? war.events[0].amount;
  expect(heal()).toBe(200);
  war.play('moon', 'equip');
  expect([heal(), heal(), war.units.earth.hp]).toEqual([300, 100, 50_000]);
  expect(war.play('moon', 'heal', 'mars')).toBe('needs-earth');
  war.units.earth.hp = 0;
  expect(heal()).toBe('target-out');
});

test('a cheer adds to one attack, and a second replaces the first', () => {
  const war = new WarRehearsal();
  war.play('moon', 'cheer', 'earth');
  war.play('moon', 'equip');
  war.play('moon', 'cheer', 'earth');
  expect([damageOf(war, 'earth', 'saturn'), damageOf(war, 'earth', 'saturn')]).toEqual([2300, 2000]);
  expect(war.play('moon', 'cheer', 'moon')).toBe('needs-planet');
  expect(war.play('moon', 'cheer', 'saturn')).toBe('needs-ally');
});

test.each([
  ['moon', 'attack', 'jupiter', true],
  ['moon', 'heal', 'jupiter', true],
  ['comet', 'scout', 'earth', true],
  ['moon', 'cheer', 'jupiter', false],
  ['comet', 'equip', 'earth', false],
])('after %s’s %s, that %s can hit it is %s', (helper, type, enemy, exposed) => {
  const war = new WarRehearsal();
  war.play(helper, type);
  expect(war.play(enemy, 'attack', helper)).toBe(exposed ? undefined : 'target-hidden');
});

test('a helper hides again when its next turn comes', () => {
  const war = new WarRehearsal();
  war.play('moon', 'heal');
  war.play('mars', 'attack');
  expect(war.units.moon.exposed).toBe(true);
  war.play('neptune', 'attack', 'earth');
  expect(war.units.moon.exposed).toBeUndefined();
});

test('a weakness is known to nobody, then to the Jovians, and to all from the first hit that uses it', () => {
  const war = new WarRehearsal({ visitors: false });
  expect([damageOf(war, 'saturn', 'mercury'), knownTo(war)]).toEqual([4000, []]);
  war.play('comet', 'scout', 'mercury');
  expect(war.events.slice(0, 2)).toEqual([
    { type: 'scout', seat: 'comet', target: 'mercury' },
    { type: 'weakness', target: 'mercury', weakness: 'saturn', only: 'jovian' },
  ]);
  expect([damageOf(war, 'uranus', 'mercury'), knownTo(war)]).toEqual([4000, ['jovian']]);
  expect([damageOf(war, 'saturn', 'mercury'), knownTo(war)]).toEqual([
    4200,
    ['jovian', 'terrestrial', SPECTATORS],
  ]);
  expect(planets.view(war.state, 'jovian').units.venus.weakness).toBeUndefined();
  expect(planets.view(war.state, REVEALED).units.venus.weakness).toBe('uranus');
});

test('the scouted bonus is the comet’s strength at the latest scouting, on every hit', () => {
  const war = new WarRehearsal({ visitors: false });
  war.play('comet', 'scout', 'earth');
  war.play('comet', 'equip');
  expect([damageOf(war, 'jupiter', 'earth'), damageOf(war, 'jupiter', 'earth')]).toEqual([5200, 5200]);
  war.play('comet', 'scout', undefined, [0]);
  expect(damageOf(war, 'jupiter', 'earth')).toBe(5300);
});
