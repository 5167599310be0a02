import { signal } from '@preact/signals';
import { language } from '../../words/language.ts';
import type { Say } from './speech-queue.ts';

/** Why nothing can be spoken. */
export type Obstacle = 'no-speech' | 'no-voice' | 'no-gesture';

const RATE = 1.1;
/** Some engines never report an end, so a line is given up on after this long for its length. */
const PATIENCE_MS = { least: 3000, perCharacter: 200 };

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
const voices = signal(synthesis?.getVoices() ?? []);
const hasGesture = signal(navigator.userActivation?.hasBeenActive ?? false);
let isPrimed = false;

function noteGesture(): void {
  hasGesture.value = true;
  if (isPrimed || voices.peek().length === 0) return;
  isPrimed = true;
  // Safari speaks at other times only after it has been asked to within a gesture.
  synthesis?.speak(new SpeechSynthesisUtterance(''));
}

// Most browsers list no voice at first.
synthesis?.addEventListener?.('voiceschanged', () => {
  voices.value = synthesis.getVoices();
});
addEventListener('click', noteGesture);
addEventListener('keydown', noteGesture);

/** The reader's chosen voice comes first, then one on the device, which starts sooner, then their own accent. */
function chooseVoice(): SpeechSynthesisVoice | undefined {
  const merit = ({ default: isChosen, localService, lang }: SpeechSynthesisVoice) =>
    4 * Number(isChosen) +
    2 * Number(localService) +
    Number(navigator.languages.includes(lang.replace('_', '-')));
  return voices.value
    .filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language())
    .sort((a, b) => merit(b) - merit(a))[0];
}

export function obstacle(): Obstacle | undefined {
  if (!synthesis) return 'no-speech';
  if (!chooseVoice()) return 'no-voice';
  return hasGesture.value ? undefined : 'no-gesture';
}

export const say: Say = (text, onEnd) => {
  const utterance = new SpeechSynthesisUtterance(text);
  const voice = chooseVoice();
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang ?? language();
  utterance.rate = RATE;

  function release() {
    clearTimeout(patience);
    utterance.onend = null;
    utterance.onerror = null;
  }
  function cutShort() {
    release();
    synthesis?.cancel();
  }
  const patience = setTimeout(
    () => {
      cutShort();
      onEnd();
    },
    PATIENCE_MS.least + PATIENCE_MS.perCharacter * text.length,
  );

  utterance.onend = () => {
    release();
    onEnd();
  };
  utterance.onerror = ({ error }) => {
    if (error === 'not-allowed') hasGesture.value = false;
    release();
    onEnd();
  };
  synthesis?.speak(utterance);
  return cutShort;
};
