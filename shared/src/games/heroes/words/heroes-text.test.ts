import { expect, test } from 'vitest';
import { seededChance } from '../../../chance/chance.ts';
import { heroes } from '../game.ts';

const EVEN = { below: (bound) => bound >> 1 };

test('the saved account has the rules, why a hit was softer or harder, each seat’s name at the time, and the damage', () => {
  let { state, events } = heroes.setup(heroes.options.parse({}), seededChance(1));
  const play = (action, before = []) => {
    const step = heroes.apply(state, heroes.toAct(state)[0], action, EVEN);
    events = [...events, ...before, ...step.events];
    state = step.state;
  };
  play({ type: 'pick', hero: 'hulk' }, [{ type: 'timeout', seat: 'a1' }]);
  for (const hero of ['thor', 'widow', 'captain']) play({ type: 'pick', hero });
  play({ type: 'attack', target: 'a1', weapon: 'fist' });
  play({ type: 'attack', target: 'b1', weapon: 'fist' }, [{ type: 'timeout', seat: 'a1' }]);

  const lines = heroes.text('en').account(events, state, ({ seat }, nameOf) => `${nameOf(seat)} is late.`);
  expect(lines[0]).toBe('Rules: balanced, version 2');
  expect(lines.filter((line) => line.endsWith('is late.'))).toEqual(['A1 is late.', 'Hulk is late.']);
  expect(lines).toContain('Thor hits Hulk bare-handed for 50. The opening hit is softened to 50%.');
  expect(lines).toContain('Hulk hits Thor bare-handed for 109. Rage added 2 power.');
  expect(lines).toContain('    Hulk: dealt 109, took 50, 1,150 HP left');
});
