import { expect, test } from 'vitest';
import { seatsAt } from './past-seats.ts';

const [ada, bo] = ['ada', 'bo'].map((id) => ({ id, name: id }));
const EVENTS = [
  { v: 2, type: 'seat-freed', seat: 'a1', player: bo },
  { v: 10, type: 'stand-in', player: ada },
  { v: 20, type: 'return', player: ada },
  { v: 30, type: 'give-up', seat: 'a1', player: ada },
  { v: 40, type: 'take-over', seat: 'a1', player: bo, bot: 'normal' },
  { v: 50, type: 'take-over', seat: 'a1', player: ada, from: bo },
];

test.each([
  [5, { player: ada }],
  [15, { player: ada, bot: 'normal' }],
  [25, { player: ada }],
  [35, { bot: 'normal' }],
  [45, { player: bo }],
  [55, { player: ada }],
])('a replay at version %i shows whoever played the seat then', (v, holder) => {
  expect(seatsAt({ a1: { team: 'a', player: ada } }, EVENTS, v)).toEqual({ a1: { team: 'a', ...holder } });
});
