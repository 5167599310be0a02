import { describe, expect, test } from 'vitest';
import { percentOf } from '../../battle/unit.ts';
import { seededChance } from '../../chance/chance.ts';
import { REVEALED, SPECTATORS } from '../../contract/game.ts';
import { JOVIANS, PLANETS, TERRESTRIALS } from './cast.ts';
import { planets } from './game.ts';
import { HP, numbersOf, SKIES } from './numbers.ts';
import { plainWar, WarRehearsal } from './rehearsal.test-kit.ts';

const { power, bonus, spread, debris, ...numbers } = numbersOf({ rules: 'balanced', version: 2 });

/** The draw by which a hit lands neither harder nor softer. */
const EVEN = spread;
const strength = (body, percent = 100) => percentOf(power[body] + bonus[body], percent);

/** Mars guards `ward`, and it is the giants' move. */
function guarded(ward) {
  const war = plainWar();
  war.play('mars', 'guard', ward);
  return war;
}

describe('a guard', () => {
  test('shows to everyone, and whom it guards only to its team', () => {
    const war = guarded('venus');
    expect(war.events).toEqual([
      { type: 'guard', seat: 'mars' },
      { type: 'ward', seat: 'mars', target: 'venus', only: 'terrestrial' },
    ]);
    const seenBy = (audience) => planets.view(war.state, audience).units.mars.ward;
    expect(['terrestrial', REVEALED, 'jovian', SPECTATORS].map(seenBy)).toEqual([
      'venus',
      'venus',
      'hidden',
      'hidden',
    ]);
  });

  test('blocks one attack, which loses its cheer, and strikes back', () => {
    const war = guarded('venus');
    war.units.neptune.cheer = 9000;
    war.play('neptune', 'attack', 'venus', [EVEN]);
    const damage = strength('mars', numbers.counterPercent);
    expect(war.events).toEqual([
      { type: 'attack', seat: 'neptune', target: 'venus', damage: 0, hp: HP.venus, blockedBy: 'mars' },
      { type: 'attack', seat: 'mars', target: 'neptune', damage, hp: HP.neptune - damage, counter: true },
    ]);
    expect(war.units.neptune.cheer).toBeUndefined();
    war.play('jupiter', 'attack', 'venus', [EVEN]);
    expect(war.units.venus.hp).toBe(HP.venus - strength('jupiter'));
  });

  test('stops no attack on another planet and no special, and is shown when it ends unused', () => {
    const war = guarded('venus');
    war.play('neptune', 'attack', 'earth', [EVEN]);
    war.play('saturn', 'special', 'venus', [EVEN, EVEN]);
    expect([war.units.earth.hp < HP.earth, war.units.venus.hp < HP.venus]).toEqual([true, true]);
    war.play('uranus', 'cheer', 'saturn');
    expect(war.events.at(-1)).toEqual({ type: 'ward', seat: 'mars', target: 'venus' });
    expect(war.units.mars.ward).toBeUndefined();
  });

  test('can stand before a helper only while that is exposed', () => {
    const war = plainWar();
    expect(war.play('earth', 'guard', 'moon')).toBe('target-hidden');
    war.play('moon', 'heal', 'earth');
    war.play('earth', 'guard', 'moon');
    war.play('jupiter', 'attack', 'moon');
    expect(war.units.moon.hp).toBe(HP.moon);
  });

  test('is one to a team, and not for a helper, an enemy or a last planet', () => {
    expect(guarded('venus').play('earth', 'guard', 'earth')).toBe('already-guarding');
    expect(plainWar().play('moon', 'guard', 'earth')).toBe('cannot-guard');
    expect(plainWar().play('earth', 'guard', 'saturn')).toBe('needs-ally');
    const war = plainWar();
    for (const planet of TERRESTRIALS.slice(1)) war.units[planet].hp = 0;
    expect(war.play('earth', 'guard')).toBe('nothing-to-hide');
  });

  test.each([
    ['the guard', 'mars', []],
    ['its ward', 'venus', []],
    ['all but its ward', 'earth', ['mars', 'mercury']],
  ])('ends when %s is out', (_, victim, fallen) => {
    const war = guarded('venus');
    for (const planet of fallen) war.units[planet].hp = 0;
    war.units[victim].hp = 1;
    war.play('uranus', 'special', victim);
    expect(war.events.filter(({ type }) => type === 'ward')).toHaveLength(1);
    expect(war.events.findIndex(({ type }) => type === 'ward')).toBe(3);
  });

  test('can win the war with its strike back', () => {
    const war = guarded('venus');
    for (const planet of JOVIANS) war.units[planet].hp = planet === 'jupiter' ? 1 : 0;
    war.play('jupiter', 'attack', 'venus');
    expect(planets.outcome(war.state)).toEqual({ winner: 'terrestrial', reason: 'eliminated' });
  });

  test.each([
    ['original', 2],
    ['balanced', 1],
  ])('is refused by the %s rules of version %d', (rules, version) => {
    expect(new WarRehearsal({ rules }, version).play('earth', 'guard')).toBe('no-guard');
  });
});

describe('debris', () => {
  function wrecked(body) {
    const war = plainWar();
    war.units[body].hp = 0;
    return war;
  }

  test.each(['saturn', 'comet'])('of %s keeps its turn, to attack, cheer or guard', (body) => {
    const war = wrecked(body);
    war.play(body === 'saturn' ? 'mercury' : 'moon', 'cheer', 'earth');
    expect(planets.toAct(war.state)).toEqual([body]);
    expect(new Set(planets.legal(war.state, body).map(({ type }) => type))).toEqual(
      new Set(['attack', 'cheer', 'guard']),
    );
    expect(war.play(body, 'equip')).toBe('only-debris');
    war.play(body, 'attack', 'mars', [EVEN]);
    expect(war.units.mars.hp).toBe(HP.mars - debris);
    expect(war.play('earth', 'attack', body)).toBe('target-out');
  });

  test('springs a guard and breaks a mirror at no cost', () => {
    const war = wrecked('neptune');
    war.play('venus', 'special', 'jupiter');
    war.play('mars', 'guard', 'earth');
    war.play('neptune', 'attack', 'earth');
    expect(war.events).toMatchObject([{ blockedBy: 'mars' }]);
    war.play('neptune', 'attack', 'venus');
    expect(war.events).toMatchObject([{ reflected: true, damage: 0 }]);
    expect([war.units.mars.ward, war.units.venus.mirror, war.units.venus.hp]).toEqual([
      undefined,
      undefined,
      HP.venus,
    ]);
  });
});

test('cheers add up, each by its giver’s share, and none wipes out the grudge', () => {
  const war = new WarRehearsal({ rules: 'balanced' });
  war.state.sky = undefined;
  war.units.saturn.equipped = false;
  war.play('saturn', 'cheer', 'jupiter');
  war.play('comet', 'cheer', 'jupiter');
  expect(war.units.jupiter.cheer).toBe(
    numbers.grudge +
      percentOf(power.saturn, numbers.planetCheerPercent) +
      percentOf(power.comet, numbers.cheerPercent),
  );
});

test('Venus hits, and raises her mirror with the same move', () => {
  const war = plainWar();
  war.play('venus', 'special', 'saturn', [EVEN]);
  expect([war.units.saturn.hp, war.units.venus.mirror]).toEqual([HP.saturn - strength('venus'), true]);
});

test('wars start under every sky, with any two planets of each team equipped', () => {
  const options = planets.options.parse({});
  const starts = Array.from({ length: 600 }, (_, seed) => planets.setup(options, seededChance(seed)));
  for (const { state, events } of starts) {
    const armed = PLANETS.filter((planet) => state.units[planet].equipped);
    expect(events[1]).toEqual({ type: 'sky', sky: state.sky, armed });
  }
  expect(new Set(starts.map(({ state }) => state.sky))).toEqual(new Set(SKIES));
  expect(new Set(starts.map(({ events }) => events[1].armed.join())).size).toBe(6 * 6);
});

test('a sky changes the war: under a flare, a special is back after one turn', () => {
  const war = plainWar();
  war.state.sky = 'flare';
  war.play('mercury', 'special');
  expect(war.play('mercury', 'special')).toBe('cooling-down');
  war.play('mercury', 'attack');
  expect(war.play('mercury', 'special')).toBeUndefined();
});

test('the black hole comes by its round whatever the draws, unless visitors are off', () => {
  const truceAfter = (round, visitors) => {
    const war = new WarRehearsal({ rules: 'balanced', visitors });
    war.endRound(round, []);
    return war.state.truce !== undefined;
  };
  const { truceBy } = numbers;
  expect([truceAfter(truceBy - 1, true), truceAfter(truceBy, true), truceAfter(truceBy, false)]).toEqual([
    false,
    true,
    false,
  ]);
});
