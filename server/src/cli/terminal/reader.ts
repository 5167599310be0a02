import { chooseLanguage, LANGUAGES, type Language } from '@turnhall/shared/languages/language';
import { makeTranslator } from '@turnhall/shared/languages/translator';
import { makeRoomWords } from '@turnhall/shared/protocol/room-words';
import { CliError } from '../../system/errors.ts';

export const READER_FLAGS = { lang: { type: 'string' }, plain: { type: 'boolean' } } as const;

export const LANGUAGE_HELP = [`--lang ${LANGUAGES.join('|')}`, 'the language (that of the locale)'];

export const READER_HELP = [LANGUAGE_HELP, ['--plain', 'no colour or glyphs, as on a pipe']];

function languageOf(flag: string | undefined): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // The first that is set decides, as for any other program. Windows sets none of them.
  if (flag === undefined)
    return chooseLanguage([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
  const language = LANGUAGES.find((known) => known === flag.toLowerCase().split(/[-_]/)[0]);
  if (!language) throw new CliError(`--lang must be ${LANGUAGES.join(' or ')}, not ${JSON.stringify(flag)}.`);
  return language;
}

/** Whoever is at the terminal: their language, and whether they can be shown colour. */
export function readerOf(flags: { lang?: string; plain?: boolean }) {
  const language = languageOf(flags.lang);
  return {
    language,
    colour:
      process.stdout.isTTY === true && !flags.plain && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
    t: makeTranslator('terminal', () => language),
    roomWords: makeRoomWords(() => language),
  };
}

export type Reader = ReturnType<typeof readerOf>;
