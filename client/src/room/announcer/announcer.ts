import { computed, effect, signal } from '@preact/signals';
import { recall, remember } from '../../browser/storage.ts';
import { muted } from '../../ui/synthesiser.ts';
import { type Line, SpeechQueue } from './speech-queue.ts';
import { obstacle, say } from './voice.ts';

const queue = new SpeechQueue(say);

export const isSwitchedOn = signal(recall('announcer') !== 'off');
/** Why the announcer is not heard although it is switched on. */
export const hindrance = computed(() => obstacle() ?? (muted.value ? 'muted' : undefined));
/** The latest action's lines. They are worded at each reading, so a caption follows the language. */
export const latestLines = signal<() => Line[]>(() => []);

const isHeard = computed(() => isSwitchedOn.value && hindrance.value === undefined);

effect(() => {
  if (!isHeard.value) queue.hush();
});
// A browser goes on speaking through a reload.
addEventListener('pagehide', () => queue.hush());

export function switchAnnouncer(): void {
  isSwitchedOn.value = !isSwitchedOn.value;
  remember('announcer', isSwitchedOn.value ? 'on' : 'off');
}

/** Shows one action's lines, and says them if that can be done now. They are never saved for later. */
export function call(wordLines: () => Line[]): void {
  const lines = wordLines();
  if (lines.length === 0) return;
  latestLines.value = wordLines;
  if (isHeard.value) queue.add(lines);
}

export function dismiss(): void {
  latestLines.value = () => [];
  queue.hush();
}
