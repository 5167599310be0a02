import type { Page } from 'playwright-core';

export interface FakeSpeech {
  /** The languages of the voices that there are at first. */
  voices?: string[];
  /** Whether a line goes on until `finishSpeaking`, as a slow voice's would. Otherwise it ends at once. */
  isSlow?: boolean;
  /** The language of the voice that the reader has made their default. */
  defaultVoice?: string;
}

export interface Spoken {
  text: string;
  lang: string;
}

function install({ voices = ['en-GB', 'ko-KR'], isSlow = false, defaultVoice }: FakeSpeech) {
  class Utterance {
    text: string;
    lang = '';
    onend?: (() => void) | null;
    constructor(text: string) {
      this.text = text;
    }
  }
  const fake = { voices, isSlow, spoken: [] as Spoken[], speaking: [] as Utterance[], finish };
  function finish() {
    for (const utterance of fake.speaking.splice(0)) utterance.onend?.();
  }
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () =>
      fake.voices.map((lang) => ({ lang, name: lang, localService: true, default: lang === defaultVoice })),
    cancel: () => fake.speaking.splice(0),
    speak(utterance: Utterance) {
      // The page wakes the engine with an empty line.
      if (utterance.text === '') return;
      fake.spoken.push({ text: utterance.text, lang: utterance.lang });
      fake.speaking.push(utterance);
      if (!fake.isSlow) queueMicrotask(finish);
    },
  });
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
  Object.assign(window, { SpeechSynthesisUtterance: Utterance, fakeSpeech: fake });
}

/** Replaces the Web Speech API from the page's next load on. Each load begins with nothing spoken. */
export async function fakeSpeech(page: Page, options: FakeSpeech = {}): Promise<void> {
  await page.addInitScript(install, options);
}

/** Everything that the page has handed to the speech API since it loaded. */
export function spoken(page: Page): Promise<Spoken[]> {
  return page.evaluate('fakeSpeech.spoken');
}

export async function spokenTexts(page: Page): Promise<string[]> {
  return (await spoken(page)).map(({ text }) => text);
}

/** Lets a slow voice end its line, and say whatever else is waiting. */
export async function finishSpeaking(page: Page): Promise<void> {
  await page.evaluate('fakeSpeech.isSlow = false; fakeSpeech.finish()');
}

/** Voices arrive late, as they do in Chromium. */
export async function loadVoices(page: Page, voices: string[]): Promise<void> {
  await page.evaluate(
    `fakeSpeech.voices = ${JSON.stringify(voices)}; speechSynthesis.dispatchEvent(new Event('voiceschanged'))`,
  );
}
