import { expect, test } from 'vitest';
import { SPECTATORS } from '../../contract/game.ts';
import { PLANETS } from './cast.ts';
import { planets } from './game.ts';
import { WarRehearsal } from './rehearsal.test-kit.ts';

const [SUN, BLACK_HOLE, WIND, DYSON] = [0, 10, 0, 1];
const visitOf = (war) => war.events.find(({ type }) => type === 'sun' || type === 'blackhole');

function truce(war, hoarders) {
  war.endRound(2, [BLACK_HOLE]);
  for (const seat of planets.toAct(war.state))
    war.act(seat, { type: hoarders.includes(seat) ? 'hoard' : 'charge' });
  return war;
}

test('of 100 gaps the Sun takes 10 and the black hole 8', () => {
  const visits = Array.from({ length: 100 }, (_, draw) => {
    const war = new WarRehearsal();
    war.endRound(2, [draw]);
    return visitOf(war)?.type;
  });
  expect(['sun', 'blackhole'].map((type) => visits.filter((visit) => visit === type).length)).toEqual([
    10, 8,
  ]);
});

test('nobody visits after the first round, or when visitors are off', () => {
  const [early, quiet] = [new WarRehearsal(), new WarRehearsal({ visitors: false })];
  early.endRound(1, [SUN]);
  quiet.endRound(2, [SUN]);
  expect([visitOf(early), visitOf(quiet)]).toEqual([undefined, undefined]);
});

test('on equal shares, not equal HP, the Sun only smiles', () => {
  const war = new WarRehearsal();
  war.units.earth.hp -= 17_000;
  war.units.jupiter.hp -= 13_000;
  war.endRound(2, [SUN]);
  expect(visitOf(war)).toEqual({ type: 'sun', act: 'smile' });
});

test('the solar wind strikes a planet of the leading team with the Sun’s power', () => {
  const war = new WarRehearsal();
  war.units.mars.hp -= 1;
  war.endRound(2, [SUN, WIND, 1]);
  expect(visitOf(war)).toEqual({
    type: 'sun',
    act: 'wind',
    side: 'terrestrial',
    target: 'saturn',
    damage: 100_000,
    hp: 0,
  });
});

test('the Dyson sphere restores the most wounded living planet to full', () => {
  const war = new WarRehearsal();
  Object.assign(war.units.jupiter, { hp: 0 });
  Object.assign(war.units.uranus, { hp: 100 });
  Object.assign(war.units.saturn, { hp: 200 });
  war.endRound(2, [SUN, DYSON]);
  expect(visitOf(war)).toMatchObject({ act: 'dyson', target: 'uranus', amount: 29_900, hp: 30_000 });
});

test('in a truce every living planet chooses, nobody attacks, and only team-mates see a choice', () => {
  const war = new WarRehearsal();
  war.units.venus.hp = 0;
  war.endRound(2, [BLACK_HOLE]);
  expect(planets.toAct(war.state)).toEqual(PLANETS.filter((planet) => planet !== 'venus'));
  expect(war.act('earth', { type: 'attack' })).toBe('in-truce');
  war.act('earth', { type: 'hoard' });
  war.timeOut('saturn');
  const seenBy = (audience) => planets.view(war.state, audience).truce.choices;
  expect(['terrestrial', 'jovian', SPECTATORS].map(seenBy)).toEqual([
    { earth: 'hoard' },
    { saturn: 'charge' },
    {},
  ]);
});

test('when half of each team charges, all escape, and a hoarder’s next attack is doubled with its bonuses', () => {
  const war = new WarRehearsal();
  war.play('mercury', 'equip');
  war.play('moon', 'cheer', 'mercury');
  truce(war, ['mercury', 'venus', 'jupiter', 'saturn']);
  expect(war.events).toMatchObject([
    { type: 'choice' },
    { type: 'truce', escaped: true },
    { type: 'round', round: 3 },
  ]);
  const damage = () => war.play('mercury', 'attack', 'jupiter') ?? war.events[0].damage;
  expect([damage(), damage()]).toEqual([3400, 1500]);
  war.endRound(3, [SUN, WIND]);
  expect(visitOf(war).damage).toBe(110_000);
});

test('when one team falls short, the wave strikes every hoarder of both, and spares those who charged', () => {
  const war = truce(new WarRehearsal(), ['earth', 'mercury', 'venus', 'neptune']);
  expect(PLANETS.filter((planet) => war.units[planet].hp === 0)).toEqual([
    'earth',
    'mercury',
    'venus',
    'neptune',
  ]);
  expect(war.events.find(({ type }) => type === 'wave').damage).toBe(2_147_483_647);
  expect([war.state.engine, planets.toAct(war.state)]).toEqual([false, ['jupiter']]);
});

test('if everyone hoards, both teams go at once, and it is a draw', () => {
  expect(planets.outcome(truce(new WarRehearsal(), PLANETS).state)).toEqual({ reason: 'eliminated' });
});

test('the black hole comes at most twice', () => {
  const war = truce(truce(new WarRehearsal(), []), []);
  war.endRound(4, [BLACK_HOLE]);
  expect([war.state.blackHoles, visitOf(war)]).toEqual([2, undefined]);
});
