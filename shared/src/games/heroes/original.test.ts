import { expect, test } from 'vitest';
import { Rehearsal } from '../../battle/rehearsal.test-kit.ts';
import { HEROES } from './cast.ts';
import { forecast } from './forecast.ts';
import { heroes } from './game.ts';
import { FightRehearsal } from './rehearsal.test-kit.ts';

const withFirst = (hero) => new FightRehearsal([hero, ...HEROES.filter((other) => other !== hero)]);
const attack = (weapon) => ({ type: 'attack', target: 'b1', weapon });
const pick = (hero) => ({ type: 'pick', hero });

test('seats pick in order, and each hero is dealt a dagger, a gun and, last, the special weapon', () => {
  const fight = new Rehearsal(heroes, { rules: 'original' });
  expect(fight.act('a1', { type: 'attack' })).toBe('still-drafting');
  fight.act('a1', pick('thor'), [0, 0]);
  expect(fight.act('a2', pick('thor'))).toBe('hero-taken');
  expect(fight.act('a2', pick('loki'))).toBe('no-such-hero');
  fight.act('a2', pick('hulk'));
  fight.act('b1', pick('captain'));
  fight.timeOut('b2', [0]);
  const { a1, a2, b2 } = fight.state.units;
  expect(JSON.stringify([a1.weapons, a2.weapons])).toBe(
    '[{"dagger":1,"gun":1,"mjolnir":5},{"dagger":4,"gun":5}]',
  );
  expect(b2.hero).toBe('ironman');
  expect(fight.act('a1', pick('widow'))).toBe('draft-over');
});

test.each([
  ['thor', 1000, 60],
  ['hulk', 1200, 80],
  ['captain', 950, 65],
  ['ironman', 970, 60],
  ['widow', 960, 65],
])('%s has %i HP and %i power', (hero, hp, power) => {
  expect(withFirst(hero).unit('a1')).toMatchObject({ hp, maxHp: hp, power });
});

test.each([
  ['thor', 'dagger', 72, 'thrown'],
  ['thor', 'gun', 75, 'shot'],
  ['thor', undefined, 60, 'hit'],
  ['hulk', 'dagger', 80, 'hit'],
  ['hulk', 'gun', 80, 'hit'],
  ['hulk', undefined, 80, 'hit'],
])('%s, left with %s, deals %i, %s', (hero, weapon, damage, manner) => {
  const fight = withFirst(hero);
  fight.unit('a1').weapons = weapon ? { [weapon]: 2 } : {};
  fight.play('a1', attack());
  expect(fight.events[0]).toMatchObject({ type: 'attack', seat: 'a1', target: 'b1', weapon, damage, manner });
  expect(fight.unit('a1').weapons).toEqual(weapon ? { [weapon]: 1 } : {});
});

test.each([
  ['thor', 'mjolnir', 500, 98],
  ['ironman', 'mark7', 485, 103],
  ['widow', 'bow', 480, 100],
  ['captain', 'shield', 475, 100],
])('%s’s %s unlocks at exactly %i HP, deals %i, and has five uses', (hero, weapon, half, damage) => {
  const fight = withFirst(hero);
  fight.unit('a1').hp = half + 1;
  expect(fight.play('a1', attack(weapon))).toBe('special-locked');
  fight.unit('a1').hp = half;
  expect(forecast(fight.state, 'a1', 'b1', weapon).hit).toEqual({
    target: 'b1',
    kind: 'damage',
    least: damage,
    most: damage,
  });
  const uses = Array.from({ length: 6 }, () => fight.play('a1', attack(weapon)) ?? fight.events[0].damage);
  expect(uses).toEqual([...Array(5).fill(damage), 'weapon-spent']);
});

test('the hit that brings a hero to half HP tells of the unlock, once', () => {
  const fight = new FightRehearsal(['hulk', 'widow', 'thor', 'captain']);
  fight.unit('b1').hp = 580;
  fight.play('a1', attack());
  expect(fight.events[1]).toEqual({ type: 'unlock', seat: 'b1', weapon: 'mjolnir' });
  fight.play('a1', attack());
  expect(fight.events).toHaveLength(1);
});

test('a weapon’s last use is marked, and it leaves the list', () => {
  const fight = withFirst('thor');
  fight.unit('a1').weapons.dagger = 1;
  fight.play('a1', attack(), [0]);
  expect(fight.events[0]).toMatchObject({ weapon: 'dagger', last: true });
  expect(Object.keys(fight.unit('a1').weapons)).toEqual(['gun', 'mjolnir']);
});

test('an unlocked special is never drawn at random', () => {
  const fight = withFirst('thor');
  Object.assign(fight.unit('a1'), { hp: 1, weapons: { mjolnir: 5 } });
  fight.timeOut('a1');
  expect(fight.events[0]).toMatchObject({ weapon: undefined, damage: 60 });
});

test.each([
  [attack('shield'), 'not-your-weapon'],
  [attack('dagger'), 'basic-weapon-named'],
  [attack('fist'), 'no-such-weapon'],
  [{ type: 'attack', target: 'a2' }, 'needs-enemy'],
  [{ type: 'attack', target: 'thor' }, 'no-such-target'],
  [{ type: 'guard' }, 'no-guard'],
])('Thor’s %j is refused as %s', (action, reason) => {
  const fight = withFirst('thor');
  fight.unit('a1').hp = 1;
  expect(fight.play('a1', action)).toBe(reason);
});

test('a hero who is out is skipped and cannot be hit, and a team with both out has lost', () => {
  const fight = withFirst('hulk');
  fight.unit('b1').hp = fight.unit('b2').hp = 10;
  fight.play('a1', attack());
  expect(fight.events).toMatchObject([
    { damage: 80, hp: 0 },
    { type: 'out', seat: 'b1' },
  ]);
  expect(fight.act('a2', attack())).toBe('target-out');
  fight.state.units.b2.hp = 100;
  fight.act('a2', { type: 'attack' });
  expect(heroes.toAct(fight.state)).toEqual(['b2']);
  fight.play('a1', { type: 'attack' });
  expect(heroes.outcome(fight.state)).toEqual({ winner: 'a', reason: 'eliminated' });
});
