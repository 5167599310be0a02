import type { Manner, Weapon } from '@turnhall/shared/games/heroes/cast';
import type { AttackEvent } from '@turnhall/shared/games/heroes/fight';
import type { Note, Sound } from '../../../ui/synthesiser.ts';
import { type FightEvent, strikerOf } from '../fight-data.ts';

/** When an attack lands, in seconds. */
const LANDING = 0.3;

function slide(wave: OscillatorType, hertz: number, slideTo: number, lasts: number, at = 0): Note {
  return { wave, hertz, slideTo, lasts, at, volume: wave === 'sine' || wave === 'triangle' ? 0.2 : 0.06 };
}

function fanfare(pitches: number[], step: number, start = 0): Note[] {
  return pitches.map((hertz, index) => ({
    hertz,
    at: start + index * step,
    lasts: index === pitches.length - 1 ? 0.6 : 0.18,
    volume: 0.05,
    wave: 'square',
  }));
}

/** Partials that are out of tune with each other ring like metal. */
function clang(hertz: number, lasts: number, at: number): Note[] {
  return [1, 1.51, 2.76].map((ratio) => ({ hertz: hertz * ratio, lasts, at, volume: 0.07 }));
}

/** A throw whirs, a shot cracks, and a charge is a run of footfalls. */
const LAUNCHES: Record<Manner, Sound> = {
  thrown: [0, 0.09, 0.18].map((at) => slide('sine', 350 + at * 900, 800 + at * 900, 0.09, at)),
  shot: [slide('square', 1900, 110, 0.09), slide('sawtooth', 2700, 300, 0.06)],
  hit: [0, 0.12].map((at) => slide('sine', 130, 70, 0.08, at)),
};

const IMPACTS: Record<Weapon | 'fist', Sound> = {
  dagger: clang(2100, 0.14, LANDING),
  gun: [slide('triangle', 2400, 900, 0.2, LANDING)],
  mjolnir: [slide('sawtooth', 150, 32, 0.8, LANDING), slide('square', 97, 41, 0.7, LANDING + 0.06)],
  shield: clang(520, 0.6, LANDING),
  bow: [slide('triangle', 330, 290, 0.25), slide('triangle', 620, 150, 0.08, LANDING)],
  mark7: [slide('sawtooth', 260, 1300, LANDING), slide('sawtooth', 110, 28, 0.6, LANDING)],
  fist: [slide('sine', 190, 40, 0.3, LANDING), slide('square', 120, 50, 0.1, LANDING)],
};

function attackSound(attack: AttackEvent): Sound {
  return [
    ...LAUNCHES[attack.manner],
    ...IMPACTS[strikerOf(attack)],
    ...(attack.guarded || attack.blocked ? clang(300, 0.3, LANDING) : []),
    ...(attack.critical || attack.finisher || attack.focused ? fanfare([1319, 1760], 0.07, LANDING) : []),
  ];
}

export function soundOf(event: FightEvent): Sound {
  switch (event.type) {
    case 'pick':
      return fanfare([392, 587], 0.1);
    case 'fight':
      return [0, 0.2, 0.4].flatMap((at) => clang(880, 0.5, at));
    case 'stance':
      return event.stance === 'focus' && !event.only && !event.broken ? [slide('sine', 300, 1200, 0.5)] : [];
    case 'team-up':
    case 'round':
      return [];
    case 'attack':
      return attackSound(event);
    case 'splash':
      return [0, 0.07, 0.14].map((at) => slide('sawtooth', 1500, 500, 0.06, at));
    case 'guard':
      return clang(300, 0.4, 0);
    case 'unlock':
      return fanfare([392, 523, 659, 784, 1047], 0.09);
    case 'out':
      return [slide('triangle', 520, 60, 0.7), ...clang(880, 0.6, 0.5)];
  }
}
