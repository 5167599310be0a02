import { expect, test } from 'vitest';
import { Rehearsal } from '../../battle/rehearsal.test-kit.ts';
import { percentOf } from '../../battle/unit.ts';
import { HEROES } from './cast.ts';
import { heroesVersions } from './game.ts';
import { HP, numbersOf } from './numbers.ts';
import { FightRehearsal } from './rehearsal.test-kit.ts';

const { power, weapons, spread, openingPercent, tactics } = numbersOf({ rules: 'balanced' });

/** The draw by which a hit lands neither harder nor softer. */
const EVEN = spread;
const force = (hero, weapon) => power[hero] + weapons[weapon].power + weapons[weapon].ammunition;

/** `hero` is in a1 and at half HP, so that its special weapon is unlocked. */
function fightOf(hero) {
  const fight = new FightRehearsal([hero, ...HEROES.filter((other) => other !== hero)], 'balanced', 1);
  fight.unit('a1').hp = HP[hero] / 2;
  return fight;
}

function strike(fight, seat, target, weapon, draws = [EVEN]) {
  expect(fight.play(seat, { type: 'attack', target, weapon }, draws)).toBeUndefined();
  return fight.events[0];
}

test.each([
  [0, 'a1 b1 b2 a2 a1 b1 a2 b2'],
  [1, 'a1 b1 b2 a2 b1 a1 b2 a2'],
])('the draft snakes, and after a coin of %i the teams alternate: %s', (coin, order) => {
  const fight = new Rehearsal(heroesVersions[0], { rules: 'balanced' });
  for (const [turn, seat] of order.split(' ').entries()) {
    expect(fight.game.toAct(fight.state)).toEqual([seat]);
    fight.act(seat, turn < 4 ? { type: 'pick', hero: HEROES[turn] } : { type: 'attack' }, [0, 0, 0, coin]);
  }
});

test('the fight’s opening hit is softened, and no other', () => {
  const fight = fightOf('thor');
  Object.assign(fight.state, { round: 1, first: 'a' });
  expect(strike(fight, 'a1', 'b1', 'fist').damage).toBe(percentOf(power.thor, openingPercent));
  expect(strike(fight, 'b1', 'a1', 'fist').damage).toBe(power.captain);
});

test('a basic weapon can be named, and the fist spends nothing', () => {
  const fight = fightOf('thor');
  const { gun, ...others } = fight.unit('a1').weapons;
  expect(strike(fight, 'a1', 'b1', 'gun').damage).toBe(force('thor', 'gun'));
  expect(strike(fight, 'a1', 'b1', 'fist').damage).toBe(power.thor);
  expect(fight.unit('a1').weapons).toEqual({ ...others, gun: gun - 1 });
});

test('a dagger is a finisher against a hero at or below half HP', () => {
  const fight = fightOf('thor');
  fight.unit('a1').hp += 1;
  expect(strike(fight, 'b1', 'a1', 'dagger').damage).toBe(force('captain', 'dagger'));
  fight.unit('a1').hp = HP.thor / 2;
  expect(strike(fight, 'b1', 'a1', 'dagger')).toMatchObject({
    damage: force('captain', 'dagger') + tactics.finisher,
    finisher: true,
  });
});

test('a guard takes hits for the ally softened, its own in full, and ends at its next turn', () => {
  const fight = fightOf('thor');
  fight.play('b1', { type: 'guard' });
  expect(strike(fight, 'a1', 'b1', 'fist').damage).toBe(power.thor);
  expect(strike(fight, 'a1', 'b2', 'fist')).toMatchObject({
    target: 'b1',
    guarded: 'b2',
    damage: percentOf(power.thor, tactics.guardPercent),
  });
  for (let turn = 0; turn < 4 && fight.game.toAct(fight.state)[0] !== 'b1'; turn++)
    fight.timeOut(fight.game.toAct(fight.state)[0]);
  expect(fight.unit('b1').guarding).toBeUndefined();
});

test('a hero whose ally is out has nobody to guard', () => {
  const fight = fightOf('thor');
  fight.unit('a2').hp = 0;
  expect(fight.play('a1', { type: 'guard' })).toBe('nobody-to-guard');
});

test('Mjölnir catches the other enemy too', () => {
  const fight = fightOf('thor');
  strike(fight, 'a1', 'b1', 'mjolnir');
  const damage = percentOf(force('thor', 'mjolnir'), tactics.splashPercent);
  expect(fight.events[1]).toMatchObject({ type: 'splash', target: 'b2', damage });
});

test('the shield guards as it is thrown', () => {
  const fight = fightOf('captain');
  expect(strike(fight, 'a1', 'b1', 'shield').damage).toBe(force('captain', 'shield'));
  expect(fight.unit('a1').guarding).toBe(true);
});

test('the shield does not push aside an ally who is guarding the thrower', () => {
  const fight = fightOf('captain');
  fight.play('a2', { type: 'guard' });
  strike(fight, 'a1', 'b1', 'shield');
  expect([fight.unit('a1').guarding, fight.unit('a2').guarding]).toEqual([undefined, true]);
});

test('the Mark 7 ignores a guard', () => {
  const fight = fightOf('ironman');
  fight.play('b1', { type: 'guard' });
  expect(strike(fight, 'a1', 'b2', 'mark7')).toMatchObject({
    target: 'b2',
    damage: force('ironman', 'mark7'),
  });
});

test('the bow may hit critically', () => {
  const fight = fightOf('widow');
  const { chancePercent, percent } = tactics.critical;
  expect(strike(fight, 'a1', 'b1', 'bow', [EVEN, chancePercent]).damage).toBe(force('widow', 'bow'));
  expect(strike(fight, 'a1', 'b1', 'bow', [EVEN, chancePercent - 1])).toMatchObject({
    damage: percentOf(force('widow', 'bow'), percent),
    critical: true,
  });
});

test('Hulk’s rage grows with the HP that he has lost, and weapons still add nothing', () => {
  expect(strike(fightOf('hulk'), 'a1', 'b1', 'gun').damage).toBe(
    power.hulk + percentOf(HP.hulk / 2, tactics.ragePercent),
  );
});
