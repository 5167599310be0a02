/** Each Korean particle's form after a consonant and after a vowel, by the name that catalogues use. */
const PARTICLES = {
  '이/가': ['이', '가'],
  '을/를': ['을', '를'],
  '은/는': ['은', '는'],
  '과/와': ['과', '와'],
  '으로/로': ['으로', '로'],
} as const;

export type Particle = keyof typeof PARTICLES;

/** ㄹ is a consonant for every particle but 으로/로. */
type Ending = 'vowel' | 'rieul' | 'consonant';

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;
const DIGIT_NAMES = '영일이삼사오육칠팔구';

function hangulEnding(syllable: string): Ending {
  const final = (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS;
  if (final === 0) return 'vowel';
  return final === RIEUL ? 'rieul' : 'consonant';
}

/** Spelling does not settle how a foreign word is said, so this follows the usual transcriptions. */
function latinEnding(word: string): Ending {
  const isSpelledOut = word.length === 1 || /^[B-DF-HJ-NP-TV-XZ]+$/.test(word);
  if (isSpelledOut) {
    if (/[lr]$/i.test(word)) return 'rieul';
    return /[mn]$/i.test(word) ? 'consonant' : 'vowel';
  }
  if (/le?$/i.test(word)) return 'rieul';
  return /([mn]|[aeiouy][mn]e|ng|ck|ook|(^|[^aeiou])[aeiou][bckpt]|tt)$/i.test(word) ? 'consonant' : 'vowel';
}

function endingOf(name: string): Ending | undefined {
  // Closing quotes, emoji and accents are not read aloud.
  const spoken = name
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}\s]/gu, '')
    .normalize('NFC')
    .trim();
  const last = spoken.at(-1) ?? '';
  if (/[가-힣]/.test(last)) return hangulEnding(last);
  if (/[ㄱ-ㅎ]/.test(last)) return last === 'ㄹ' ? 'rieul' : 'consonant';
  if (/[ㅏ-ㅣ]/.test(last)) return 'vowel';
  // A round number ends in 십, 백, 천 or 만: a consonant, as 영 does.
  if (/\d/.test(last)) return hangulEnding(DIGIT_NAMES.charAt(Number(last)));
  const word = /[a-z]+$/i.exec(spoken.slice(-32))?.[0];
  return word === undefined ? undefined : latinEnding(word);
}

/** The name and the form of the particle that agrees with it; both forms where its sound is unknown. */
export function withParticle(name: string, particle: Particle): string {
  const [afterConsonant, afterVowel] = PARTICLES[particle];
  const ending = endingOf(name);
  if (ending === undefined)
    return name + (particle === '으로/로' ? '(으)로' : `${afterConsonant}(${afterVowel})`);
  const isOpen = ending === 'vowel' || (ending === 'rieul' && particle === '으로/로');
  return name + (isOpen ? afterVowel : afterConsonant);
}

/** Lets a catalogue write `{{name, 이/가}}`. */
export const formats = Object.fromEntries(
  (Object.keys(PARTICLES) as Particle[]).map((particle) => [
    particle,
    (name: string) => withParticle(name, particle),
  ]),
);
