import type { Body } from '@turnhall/shared/games/planets/cast';
import type { PlanetsEvent } from '@turnhall/shared/games/planets/war';
import type { Note, Sound } from '../../../../ui/synthesiser.ts';

/** The bigger the body, the deeper its voice. */
const VOICES: Record<Body, number> = {
  jupiter: 260,
  saturn: 330,
  uranus: 415,
  neptune: 370,
  earth: 520,
  venus: 620,
  mars: 740,
  mercury: 930,
  moon: 1240,
  comet: 1480,
};

/** When a shot lands, in seconds. */
const LANDING = 0.3;

function run(pitches: number[], step: number, wave: OscillatorType = 'sine', start = 0): Note[] {
  return pitches.map((hertz, index) => ({ hertz, at: start + index * step, lasts: 0.3, volume: 0.1, wave }));
}

function sweep(hertz: number, slideTo: number, lasts: number, at = 0): Note {
  return { hertz, slideTo, lasts, at, volume: 0.07, wave: 'sawtooth' };
}

function thud(at: number, lasts = 0.25): Note {
  return { hertz: 150, slideTo: 45, at, lasts, volume: 0.4 };
}

export function soundOf(event: PlanetsEvent): Sound {
  switch (event.type) {
    case 'attack': {
      const voice = VOICES[event.seat];
      const shot = event.reflected ? sweep(voice, voice * 4, LANDING) : sweep(voice * 2, voice / 2, LANDING);
      return [shot, ...(event.blockedBy ? run([880, 1330], 0.02, 'square', LANDING) : [thud(LANDING)])];
    }
    case 'special':
      return [
        sweep(VOICES[event.seat] / 2, VOICES[event.seat] * 2, 0.5),
        ...run([523, 784], 0.1, 'triangle'),
      ];
    case 'equip':
      return [...run([196, 294], 0.07, 'square'), ...run([1568], 0, 'triangle', 0.2)];
    case 'heal':
      return run([523, 659, 784, 1047], 0.08);
    case 'cheer':
      return run([659, 659, 880], 0.11, 'triangle');
    case 'scout':
      return run([1760, 1760, 1320], 0.15);
    case 'guard':
      return run([330, 247], 0.12, 'triangle');
    case 'weakness':
      return run([880, 1245], 0.08, 'triangle');
    case 'poison':
      return run([180, 240, 160, 210], 0.06, 'triangle', LANDING);
    case 'out':
      return [sweep(VOICES[event.seat], 50, 0.9), thud(0.1, 0.7)];
    case 'sun': {
      const fanfare = run([392, 494, 587, 784], 0.12, 'triangle');
      if (event.act === 'wind') return [...fanfare, sweep(900, 90, 1, 0.5), thud(1, 0.6)];
      return event.act === 'dyson' ? [...fanfare, ...run([988, 1175, 1568], 0.12, 'sine', 0.7)] : fanfare;
    }
    case 'blackhole':
      return [sweep(220, 35, 2), sweep(233, 37, 2), thud(0, 1.5)];
    case 'choice':
      return run([700], 0);
    case 'truce':
      return event.escaped
        ? [sweep(70, 900, 1.2), ...run([523, 784, 1047], 0.12, 'sine', 0.7)]
        : [sweep(300, 30, 1.5)];
    case 'wave':
      return [thud(LANDING, 0.6)];
    case 'provoke':
    case 'sky':
    case 'ward':
    case 'round':
      return [];
  }
}
