import { toast } from '../ui/notices/toasts.tsx';
import { play, type Sound } from '../ui/synthesiser.ts';

function chime(pitches: number[], delay = 0): Sound {
  return pitches.map((hertz, index) => ({
    hertz,
    at: delay + index * 0.11,
    lasts: 0.6,
    volume: 0.14,
    wave: 'triangle',
  }));
}

/** An ending waits for the sound of the move that brought it. */
const AFTER_MOVE = 0.25;

export const ROOM_SOUNDS = {
  start: chime([392, 587]),
  turn: chime([784, 1047], AFTER_MOVE),
  lowTime: [0, 0.18, 0.36].map((at) => ({ hertz: 988, at, lasts: 0.14, volume: 0.08, wave: 'square' })),
  offer: chime([659, 659]),
  won: chime([523, 659, 784, 1047], AFTER_MOVE),
  lost: chime([440, 349, 294], AFTER_MOVE),
  over: chime([523, 392], AFTER_MOVE),
  refused: [{ hertz: 170, slideTo: 130, lasts: 0.2, volume: 0.2, wave: 'triangle' }],
} satisfies Record<string, Sound>;

export function showRefusal(sentence: string): void {
  toast(sentence);
  play(ROOM_SOUNDS.refused);
}
