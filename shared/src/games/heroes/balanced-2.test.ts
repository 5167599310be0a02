import { describe, expect, test } from 'vitest';
import { percentOf } from '../../battle/unit.ts';
import { REVEALED, SPECTATORS } from '../../contract/game.ts';
import { FIST, HEROES, teamUpBetween } from './cast.ts';
import { heroes } from './game.ts';
import { HP, numbersOf } from './numbers.ts';
import { FightRehearsal } from './rehearsal.test-kit.ts';

const RULES = { rules: 'balanced', version: 2 } as const;
const { power, weapons, spread, tactics } = numbersOf(RULES);

/** The draw by which a hit lands neither harder nor softer. */
const EVEN = spread;

/** Team A acts first. Unless the picks differ, both teams are Arsenal, which changes no figure. */
function fightOf(picks = ['thor', 'ironman', 'captain', 'widow']) {
  const fight = new FightRehearsal(picks, 'balanced');
  fight.state.first = 'a';
  return fight;
}

const guard = (fight, seat, stance) => fight.play(seat, { type: 'guard', stance });
const hit = (fight, seat, target, weapon = FIST) =>
  fight.play(seat, { type: 'attack', target, weapon }, [EVEN, EVEN]);
const lost = (fight, seat) => fight.unit(seat).taken;

function waiting(stance) {
  const fight = fightOf();
  guard(fight, 'a1', stance);
  return fight;
}

test('a stance shows to everyone, and which it is only to its team', () => {
  const fight = waiting('focus');
  expect(fight.events).toEqual([
    { type: 'guard', seat: 'a1', hidden: true },
    { type: 'stance', seat: 'a1', stance: 'focus', only: 'a' },
  ]);
  const seenBy = (audience) => heroes.view(fight.state, audience).units.a1.stance;
  expect(['a', REVEALED, 'b', SPECTATORS].map(seenBy)).toEqual(['focus', 'focus', 'hidden', 'hidden']);
});

test('a guard that names no stance covers the ally, or counters once alone', () => {
  const fight = waiting(undefined);
  expect(fight.unit('a1').stance).toBe('cover');
  fight.unit('a2').hp = 0;
  expect(guard(fight, 'a1', 'cover')).toBe('nobody-to-guard');
  guard(fight, 'a1', undefined);
  expect(fight.unit('a1').stance).toBe('counter');
});

test('version 1 has no stances', () => {
  const fight = new FightRehearsal(['thor', 'ironman', 'captain', 'widow'], 'balanced', 1);
  expect(guard(fight, 'a1', 'counter')).toBe('no-such-stance');
});

describe('a cover', () => {
  test('takes every hit that is aimed at the ally, and the first shows it', () => {
    const fight = waiting('cover');
    hit(fight, 'b1', 'a2');
    expect(heroes.view(fight.state, 'b').units.a1).toMatchObject({ guarding: true, stance: undefined });
    hit(fight, 'b1', 'a2');
    expect([lost(fight, 'a1'), lost(fight, 'a2')]).toEqual([
      2 * percentOf(power.captain, tactics.guardPercent),
      0,
    ]);
  });

  test('keeps the ally’s focus whole', () => {
    const fight = waiting('cover');
    guard(fight, 'a2', 'focus');
    hit(fight, 'b1', 'a2');
    expect(fight.unit('a2').focused).toBe(true);
  });

  test('does not shelter an ally who is covering too, so a team is never out of reach', () => {
    const fight = waiting('cover');
    guard(fight, 'a2', 'cover');
    hit(fight, 'b1', 'a1');
    expect([lost(fight, 'a1'), lost(fight, 'a2')]).toEqual([power.captain, 0]);
  });

  test('does not stop the Mark 7, and stays secret', () => {
    const fight = fightOf();
    guard(fight, 'b1', 'cover');
    hit(fight, 'a2', 'b2', 'mark7');
    expect([lost(fight, 'b1'), fight.unit('b1').stance, fight.unit('b1').guarding]).toEqual([
      0,
      'cover',
      undefined,
    ]);
  });
});

describe('a counter', () => {
  test('blocks one attack, and strikes back', () => {
    const fight = waiting('counter');
    hit(fight, 'b1', 'a1', 'dagger');
    expect(fight.events).toMatchObject([
      { seat: 'b1', target: 'a1', damage: 0, blocked: true },
      {
        seat: 'a1',
        target: 'b1',
        damage: percentOf(power.thor, tactics.stances.counterPercent),
        counter: true,
      },
    ]);
    hit(fight, 'b1', 'a1');
    expect(lost(fight, 'a1')).toBe(power.captain);
  });

  test('only blocks a shot, and does not stop the bow', () => {
    const shot = waiting('counter');
    hit(shot, 'b1', 'a1', 'gun');
    expect([lost(shot, 'a1'), lost(shot, 'b1')]).toEqual([0, 0]);
    const pierced = waiting('counter');
    hit(pierced, 'b2', 'a1', 'bow');
    expect(lost(pierced, 'a1')).toBe(power.widow + weapons.bow.power + weapons.bow.ammunition);
  });

  test('leaves a shield’s thrower whom it knocks out in no state to cover', () => {
    const fight = waiting('counter');
    fight.unit('b1').hp = 1;
    hit(fight, 'b1', 'a1', 'shield');
    expect(fight.unit('b1')).toMatchObject({ hp: 0, guarding: undefined });
  });

  test('is shown when it ends unused', () => {
    const fight = waiting('counter');
    hit(fight, 'b2', 'a2');
    expect(fight.events.at(-1)).toEqual({ type: 'stance', seat: 'a1', stance: 'counter' });
  });
});

describe('a focus', () => {
  test('that holds adds to one attack, which goes through a counter', () => {
    const fight = waiting('focus');
    guard(fight, 'b2', 'counter');
    expect(guard(fight, 'a1', 'focus')).toBe('already-focused');
    hit(fight, 'a1', 'b2');
    expect([lost(fight, 'b2'), lost(fight, 'a1')]).toEqual([power.thor + tactics.stances.focus, 0]);
    expect(fight.unit('a1').focused).toBeUndefined();
  });

  test.each([
    ['a hit', 'b1', FIST],
    ['Mjölnir’s lightning', 'b2', 'mjolnir'],
  ])('is broken by %s', (_, target, weapon) => {
    const fight = fightOf();
    fight.state.first = 'b';
    guard(fight, 'b1', 'focus');
    hit(fight, 'a1', target, weapon);
    expect(fight.events).toContainEqual({ type: 'stance', seat: 'b1', stance: 'focus', broken: true });
    hit(fight, 'a2', 'b2');
    expect(fight.unit('b1').focused).toBeUndefined();
  });
});

describe('team-ups', () => {
  test('give each hero another with each partner', () => {
    for (const hero of HEROES) {
      const teamUps = HEROES.flatMap((partner) => teamUpBetween(hero, partner) ?? []);
      expect(new Set(teamUps).size).toBe(HEROES.length - 1);
    }
  });

  test('Arsenal alone has its specials from the start', () => {
    const fight = fightOf(['thor', 'ironman', 'hulk', 'widow']);
    expect([hit(fight, 'a1', 'b1', 'mjolnir'), hit(fight, 'b2', 'a1', 'bow')]).toEqual([
      undefined,
      'special-locked',
    ]);
  });

  test('Hunters hit the wounded harder, also after one of them is out, and Bulwark takes less', () => {
    const fight = fightOf(['thor', 'widow', 'hulk', 'captain']);
    fight.unit('a2').hp = 0;
    fight.unit('b2').hp = HP.captain / 2;
    hit(fight, 'a1', 'b1');
    hit(fight, 'a1', 'b2');
    const { armour } = numbersOf(RULES, 'bulwark').tactics;
    const { hunt } = numbersOf(RULES, 'hunters').tactics;
    expect([lost(fight, 'b1'), lost(fight, 'b2')]).toEqual([power.thor - armour, power.thor - armour + hunt]);
  });

  test('Bulwark, Ambush and Heavy hitters each strengthen their own stance', () => {
    const fight = fightOf(['thor', 'captain', 'ironman', 'widow']);
    guard(fight, 'b1', 'cover');
    hit(fight, 'a1', 'b2');
    expect(lost(fight, 'b1')).toBe(0);
    guard(fight, 'a1', 'counter');
    hit(fight, 'b1', 'a1');
    expect(lost(fight, 'b1')).toBe(
      percentOf(power.thor, numbersOf(RULES, 'ambush').tactics.stances.counterPercent),
    );
    const heavy = fightOf(['thor', 'hulk', 'captain', 'widow']);
    heavy.unit('a1').focused = true;
    hit(heavy, 'a1', 'b1');
    expect(lost(heavy, 'b1')).toBe(power.thor + numbersOf(RULES, 'heavy-hitters').tactics.stances.focus);
  });
});
