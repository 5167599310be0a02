import { signal } from '@preact/signals';
import { recall, remember } from '../browser/storage.ts';

/** One struck note: it starts at once and dies away. Times are in seconds. */
export interface Note {
  hertz: number;
  /** The pitch that it slides to; a quick fall sounds like a knock on wood. */
  slideTo?: number;
  at?: number;
  lasts: number;
  volume: number;
  wave?: OscillatorType;
}

export type Sound = readonly Note[];

const ATTACK = 0.003;
const SILENCE = 0.0001;

export const muted = signal(recall('sound') === 'off');

export function switchSound(): void {
  muted.value = !muted.value;
  remember('sound', muted.value ? 'off' : 'on');
}

let context: AudioContext | undefined;

/** A browser lets sound start only in a gesture, and a phone stops it again when it sleeps. */
export function wakeSound(): void {
  if (muted.peek() || typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  // With no output device this rejects, and the page stays silent.
  if (context.state !== 'running') context.resume().catch(() => {});
}

export function play(sound: Sound): void {
  // A stopped context would save its notes up, and play them all together later.
  if (muted.peek() || context?.state !== 'running') return;
  for (const { hertz, slideTo, at = 0, lasts, volume, wave = 'sine' } of sound) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(hertz, start);
    if (slideTo) oscillator.frequency.exponentialRampToValueAtTime(slideTo, start + lasts);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + lasts);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + lasts);
  }
}
