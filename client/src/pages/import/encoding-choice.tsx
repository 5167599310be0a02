import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Choices } from '../../ui/choices.tsx';
import { Form } from '../../ui/form.tsx';
import { language } from '../../words/language.ts';
import { wordsOf } from '../../words/page-words.ts';

const t = wordsOf('importing');

/** Each with the languages that it is best known for. */
const ENCODINGS = {
  'windows-1252': ['de', 'fr', 'es'],
  'euc-kr': ['ko'],
  'windows-1251': ['ru', 'uk'],
  'windows-1250': ['pl', 'cs', 'hu'],
  'windows-1254': ['tr'],
  'windows-1253': ['el'],
  'windows-1257': ['lt', 'lv'],
  'windows-1255': ['he'],
  'windows-1256': ['ar'],
  shift_jis: ['ja'],
  gb18030: ['zh-Hans'],
  big5: ['zh-Hant'],
  'utf-16le': [],
  'utf-16be': [],
};

const NAMES_SHOWN = 3;

/** The players' names that an encoding decides, or failing those any words that it does. */
function sampleOf(text: string): string {
  const names = [...text.matchAll(/\[(?:White|Black) "([^"\n]{1,60})"/g)].map(([, name = '']) => name);
  const decided = names.filter((name) => /\P{ASCII}/u.test(name));
  const samples = decided.length > 0 ? decided : (text.match(/\p{L}{0,20}\P{ASCII}.{0,20}/gu) ?? names);
  return [...new Set(samples)].slice(0, NAMES_SHOWN).join(' · ');
}

function readingsOf(bytes: ArrayBuffer) {
  return Object.entries(ENCODINGS).flatMap(([charset, languages]) => {
    try {
      const text = new TextDecoder(charset, { fatal: true }).decode(bytes);
      // With neither a tag nor a numbered move, it is not how this file reads.
      return /\[\w+ "|\d\. ?\w/.test(text) ? { charset, languages, sample: sampleOf(text) } : [];
    } catch {
      return [];
    }
  });
}

/** For a file that is not UTF-8. No program can tell its encoding reliably, but a person can, by the names. */
export function EncodingChoice({ file, onChoose }: { file: Blob; onChoose(charset: string): void }) {
  const [readings, setReadings] = useState<ReturnType<typeof readingsOf>>();
  const [chosen, setChosen] = useState<string>();
  useEffect(
    () =>
      void file
        .arrayBuffer()
        .then(readingsOf, () => [])
        .then(setReadings),
    [file],
  );
  const lead = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => lead.current?.focus(), [readings]);
  if (!readings) return null;
  if (readings.length === 0) return <p class="notice">{t('encoding.none')}</p>;
  const names = new Intl.DisplayNames(language(), { type: 'language' });
  return (
    <Form class="import-encodings panel stack" onSubmit={() => chosen && onChoose(chosen)}>
      <p ref={lead} tabIndex={-1}>
        {t('encoding.lead')}
      </p>
      <Choices
        legend={t('encoding.question')}
        values={readings}
        chosen={readings.find(({ charset }) => charset === chosen)}
        onChoose={(reading) => setChosen(reading?.charset)}
      >
        {(reading) => (
          <span>
            <strong>{reading?.sample}</strong>
            <span class="hint">
              {[...(reading?.languages ?? []).map((code) => names.of(code)), reading?.charset].join(', ')}
            </span>
          </span>
        )}
      </Choices>
      <button type="submit" class="button primary" disabled={!chosen}>
        {t('encoding.submit')}
      </button>
    </Form>
  );
}
