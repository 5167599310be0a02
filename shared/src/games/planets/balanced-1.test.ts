import { expect, test } from 'vitest';
import { percentOf } from '../../battle/unit.ts';
import { JOVIANS, PLANETS, TERRESTRIALS } from './cast.ts';
import { HP, numbersOf } from './numbers.ts';
import { WarRehearsal } from './rehearsal.test-kit.ts';

const { power, bonus, specials, cooldown, spread, ...numbers } = numbersOf({ rules: 'balanced' });

/** The draw by which a hit lands neither harder nor softer. */
const EVEN = spread;
const strength = (body, percent = 100) => percentOf(power[body] + bonus[body], percent);
const hits = (war) =>
  war.events.filter(({ type }) => type === 'attack').map(({ target, damage }) => [target, damage]);

/** Every planet has equipped, and nobody bears a grudge. */
function armed() {
  const war = new WarRehearsal({ rules: 'balanced' }, 1);
  for (const planet of PLANETS) war.play(planet, 'equip');
  war.units.jupiter.cheer = undefined;
  return war;
}

test('a hit lands up to the spread softer or harder', () => {
  const war = armed();
  const damage = (draw) => war.play('earth', 'attack', 'jupiter', [draw]) ?? war.events[0].damage;
  expect([0, EVEN, 2 * spread].map(damage)).toEqual(
    [100 - spread, 100, 100 + spread].map((percent) => strength('earth', percent)),
  );
});

test('the provoked leader bears a grudge, which adds to its first attack only', () => {
  const war = new WarRehearsal({ rules: 'balanced' }, 1);
  const damage = () => war.play('jupiter', 'attack', 'earth', [EVEN]) ?? war.events[0].damage;
  expect(war.units.earth.cheer).toBeUndefined();
  expect([damage(), damage()]).toEqual([power.jupiter + numbers.grudge, power.jupiter]);
});

test('a special needs the weapon, and then waits out its cooldown', () => {
  const war = new WarRehearsal({ rules: 'balanced' }, 1);
  expect(war.play('saturn', 'special')).toBe('not-equipped');
  war.play('saturn', 'equip');
  expect(war.play('saturn', 'special')).toBeUndefined();
  for (let turn = 0; turn < cooldown; turn++) {
    expect(war.play('saturn', 'special')).toBe('cooling-down');
    war.play('saturn', 'attack');
  }
  expect(war.play('saturn', 'special')).toBeUndefined();
});

test('Earth mends an ally', () => {
  const war = armed();
  war.units.mars.hp = 1;
  expect(war.play('earth', 'special', 'saturn')).toBe('needs-ally');
  war.play('earth', 'special', 'mars');
  expect(war.units.mars.hp).toBe(1 + specials.earth.amount);
});

test('Mercury lands one very heavy hit', () => {
  const war = armed();
  war.play('mercury', 'special', 'saturn', [EVEN]);
  expect(hits(war)).toEqual([['saturn', strength('mercury', specials.mercury.percent)]]);
});

test('Venus’s mirror turns one hit back, and keeps off the effect that it carried', () => {
  const war = armed();
  war.play('venus', 'special');
  war.play('uranus', 'special', 'venus', [EVEN]);
  const damage = strength('uranus', specials.uranus.percent);
  expect(war.events[1]).toMatchObject({ seat: 'venus', target: 'uranus', damage, reflected: true });
  expect([war.units.venus.hp, war.units.venus.chilled]).toEqual([HP.venus, undefined]);
  war.play('saturn', 'attack', 'venus', [EVEN]);
  expect(hits(war)).toEqual([['venus', strength('saturn')]]);
});

test('Mars’s poison bites at the end of each of its rounds, and no longer', () => {
  const war = armed();
  const { percent, damage, rounds } = specials.mars;
  war.play('mars', 'special', 'jupiter', [EVEN]);
  for (let round = 1; round <= rounds + 1; round++) {
    war.endRound(round, []);
    expect(HP.jupiter - war.units.jupiter.hp).toBe(
      strength('mars', percent) + Math.min(round, rounds) * damage,
    );
  }
});

test('Jupiter’s storm hits every enemy planet, and a cheer counts in the first hit only', () => {
  const war = armed();
  war.play('comet', 'cheer', 'jupiter');
  war.play('jupiter', 'special', undefined, [EVEN, EVEN, EVEN, EVEN]);
  const damage = strength('jupiter', specials.jupiter.percent);
  expect(hits(war)).toEqual(TERRESTRIALS.map((id) => [id, damage + (id === 'earth' ? power.comet : 0)]));
});

test('Saturn’s whip hits its target and the weakest other planet', () => {
  const war = armed();
  war.units.venus.hp -= 1;
  war.play('saturn', 'special', 'earth', [EVEN, EVEN]);
  expect(hits(war)).toEqual(
    ['earth', 'venus'].map((id) => [id, strength('saturn', specials.saturn.percent)]),
  );
});

test('Uranus’s chill weakens the next attacks, and takes no turn away', () => {
  const war = armed();
  war.play('uranus', 'special', 'mars');
  const damage = () => war.play('mars', 'attack', 'jupiter', [EVEN]) ?? war.events[0].damage;
  for (let attack = 0; attack < specials.uranus.attacks; attack++)
    expect(damage()).toBe(strength('mars', numbers.chilledPercent));
  expect(damage()).toBe(strength('mars'));
});

test('each of Neptune’s meteors draws its own target', () => {
  const war = armed();
  const drawn = Array.from({ length: specials.neptune.hits }, (_, index) => index % 2);
  war.play(
    'neptune',
    'special',
    undefined,
    drawn.flatMap((draw) => [draw, EVEN]),
  );
  expect(hits(war)).toEqual(
    drawn.map((draw) => [TERRESTRIALS[draw], strength('neptune', specials.neptune.percent)]),
  );
});

test('the Moon heals any allied planet', () => {
  const war = armed();
  war.units.venus.hp = 1;
  war.play('moon', 'heal', 'venus');
  expect(war.units.venus.hp).toBe(1 + percentOf(power.moon, numbers.healPercent));
});

test('the Sun’s wind never knocks a planet out', () => {
  const war = armed();
  for (const planet of TERRESTRIALS) war.units[planet].hp = 1000;
  war.endRound(2, [0, 0, 0]);
  expect(war.units.jupiter.hp).toBe(HP.jupiter - numbers.sun.power);
  war.units.jupiter.hp = 2;
  war.endRound(3, [0, 0, 0]);
  expect(war.units.jupiter.hp).toBe(1);
});

test('the Dyson sphere heals by a fixed amount', () => {
  const war = armed();
  war.units.venus.hp = 1;
  war.endRound(2, [0, 1]);
  expect(war.units.venus.hp).toBe(1 + numbers.sun.dyson);
});

test('the wave wounds the hoarders of both teams, and a healthy planet survives it', () => {
  const war = armed();
  const hoarders = ['earth', ...JOVIANS];
  war.endRound(2, [10]);
  for (const planet of PLANETS) war.act(planet, { type: hoarders.includes(planet) ? 'hoard' : 'charge' });
  expect(PLANETS.map((id) => HP[id] - war.units[id].hp)).toEqual(
    PLANETS.map((id) => (hoarders.includes(id) ? numbers.blackHolePower : 0)),
  );
});
