import { expect, test } from 'vitest';
import { Rehearsal } from '../../battle/rehearsal.test-kit.ts';
import { BODIES } from './cast.ts';
import { forecast } from './forecast.ts';
import { planets } from './game.ts';
import { WarRehearsal } from './rehearsal.test-kit.ts';

test.each([
  ['earth', 50_000, 2000, undefined],
  ['mercury', 40_000, 1000, 500],
  ['venus', 40_000, 1000, undefined],
  ['mars', 40_000, 1000, 500],
  ['moon', 5000, 200, 100],
  ['jupiter', 40_000, 5000, undefined],
  ['saturn', 30_000, 4000, 500],
  ['uranus', 30_000, 4000, undefined],
  ['neptune', 30_000, 4000, undefined],
  ['comet', 5000, 200, 100],
])('%s has %i HP, hits for %i, and equipping adds %s', (body, hp, power, bonus) => {
  const war = new WarRehearsal();
  const target = BODIES.indexOf(body) < 5 ? 'jupiter' : 'earth';
  expect(war.units[body]).toMatchObject({ hp, maxHp: hp, power, equipped: false });
  war.play(body, 'attack', target);
  expect(war.events[0]).toEqual({
    type: 'attack',
    seat: body,
    target,
    damage: power,
    hp: war.units[target].maxHp - power,
  });
  expect(war.play(body, 'equip')).toBe(bonus ? undefined : 'cannot-equip');
  expect(war.play(body, 'equip')).toBe(bonus ? 'already-equipped' : 'cannot-equip');
  const damage = power + (bonus ?? 0);
  expect(forecast(war.state, body, 'attack', target)).toEqual([
    { target, kind: 'damage', least: damage, most: damage },
  ]);
  war.play(body, 'attack', target);
  expect(war.events[0].damage).toBe(damage);
});

test.each([
  [0, 'earth jupiter mercury saturn venus uranus mars neptune moon comet earth'],
  [1, 'jupiter earth saturn mercury uranus venus neptune mars comet moon jupiter'],
])('the team that draw %i picks acts first, and the teams alternate', (draw, order) => {
  const war = new Rehearsal(planets, { rules: 'original' }, [draw]);
  const turns = order.split(' ').map(() => {
    const [seat] = planets.toAct(war.state);
    war.timeOut(seat);
    return seat;
  });
  expect([turns.join(' '), war.state.round]).toEqual([order, 2]);
});

test('HP stops at 0, the event keeps the full force, and the body is then skipped and cannot be hit', () => {
  const war = new WarRehearsal();
  war.units.jupiter.hp = 1;
  war.play('earth', 'attack', 'jupiter');
  expect(war.events).toMatchObject([
    { damage: 2000, hp: 0 },
    { type: 'out', seat: 'jupiter' },
  ]);
  expect([war.units.earth.dealt, war.units.jupiter.taken]).toEqual([1, 1]);
  expect(planets.toAct(war.state)).toEqual(['mercury']);
  expect(war.play('mercury', 'attack', 'jupiter')).toBe('target-out');
});

test('a random attack draws among the living enemy planets, never a helper', () => {
  const war = new WarRehearsal();
  war.units.jupiter.hp = 0;
  war.units.comet.exposed = true;
  const hit = (draws) => war.play('earth', 'attack', undefined, draws) ?? war.events[0].target;
  expect([hit([0]), hit([1]), hit([])]).toEqual(['saturn', 'uranus', 'neptune']);
});

test.each([
  ['attack', 'mars', 'needs-enemy'],
  ['attack', 'sun', 'no-such-target'],
  ['attack', 'comet', 'target-hidden'],
  ['heal', undefined, 'cannot-heal'],
  ['scout', undefined, 'cannot-scout'],
  ['cheer', undefined, 'cannot-cheer'],
  ['special', undefined, 'no-special'],
  ['charge', undefined, 'no-truce'],
])('Earth’s %s of %s is refused as %s', (type, target, reason) => {
  expect(new WarRehearsal().play('earth', type, target)).toBe(reason);
});

test('a team whose four planets are out has lost, though its helper lives', () => {
  const war = new WarRehearsal();
  for (const planet of ['jupiter', 'saturn', 'uranus']) war.units[planet].hp = 0;
  war.units.neptune.hp = 2000;
  war.play('earth', 'attack');
  expect(planets.outcome(war.state)).toEqual({ winner: 'terrestrial', reason: 'eliminated' });
  expect(planets.toAct(war.state)).toEqual([]);
});

test('when time runs out a planet attacks and a helper cheers', () => {
  const war = new WarRehearsal();
  war.timeOut('earth');
  expect(war.events[0].type).toBe('attack');
  war.state.place = 8;
  war.timeOut('moon');
  expect(war.events[0].type).toBe('cheer');
});
