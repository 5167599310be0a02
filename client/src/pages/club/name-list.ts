import { toPlainLine } from '@turnhall/shared/protocol/text-limits';
import Papa from 'papaparse';

// A list of names as people paste or type it. The page shows what it made of it before anything is added.

export const LONGEST_LIST = 200_000;

/** A heading over whole names, or over a part of them. */
const NAME_HEADING =
  /^((full|first|last|given|family|student|pupil|player|member)(s|'s|’s)?[ _-]?)?names?$|^(sur|fore)name$|^(students?|pupils?|players?|members?)$|^(학생|회원)? ?(이름|성명)$|^(학생|회원|성)$/i;
/** A cell with no letter or symbol in it, such as a number or a date, or one that is an e-mail address. */
const NOT_A_NAME = /^[^\p{L}\p{So}]*$|^[^\s@]+@[^\s@]+\.[^\s@]+$/u;
/** A bullet, or a place in a numbered list: `1.`, `2)`, `(3)`, `4 -`, `5번` or `⑥`. */
const BULLET = /^(?:[-–—•·*▪◦]\s*|[①-⑳]\s*|[(#]?\d{1,4}(?:(?:\s?[.):–-]|번|\s번\s)\s*|\s+))/u;
/** A bullet with no sign in it, which may be part of a name, as in "50 Cent". */
const BARE_NUMBER = /^\d+\s+$/;
/** Where a numbered list goes on in the same line. */
const NEXT_NUMBER = /\s(?=\d{1,4}[.)]\s?\p{L})/u;
const COMMAS = /[，、]/g;

export interface NameList {
  names: string[];
  /** Each line could be "Lovelace, Ada" as well as "Ada, Grace", and `commaJoins` has to say which. */
  isAmbiguous?: true;
}

const tidy = (cell: string) =>
  toPlainLine(cell)
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
const isName = (cell: string) => !NOT_A_NAME.test(cell.replace(BULLET, ''));
const isHeading = (cell: string) => NAME_HEADING.test(cell.replace(/:$/, ''));

/** A bare number is a place only in a list whose names mostly have one, or a bullet. */
function withoutBullets(cells: string[]): string[] {
  const bullets = cells.filter((cell) => BULLET.test(cell)).length;
  const isNumbered = bullets > Math.max(1, cells.length / 2);
  return cells.map((cell) =>
    cell.replace(BULLET, (bullet) => (isNumbered || !BARE_NUMBER.test(bullet) ? '' : bullet)),
  );
}

function rowsOf(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A name may begin with a quotation mark that is only its own.
  const rows = errors.length > 0 ? text.split('\n').map((line) => line.split(delimiter)) : data;
  return rows.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
}

/** Korean writes a family name and a given name as one word. */
const joinParts = (parts: string[]) =>
  parts.join(parts.every((part) => /^\p{sc=Hangul}+$/u.test(part)) ? '' : ' ');

/** `commaJoins` answers an ambiguous list. Until it is given, such a list has no names. */
export function parseNameList(pasted: string, commaJoins?: boolean): NameList {
  const text = pasted
    .replace(/^\ufeff?(sep=.\r?\n)?/, '')
    .replace(/\r\n?/g, '\n')
    .replace(COMMAS, ',');
  const linesWith = (sign: string) => text.split('\n').filter((line) => line.includes(sign)).length;
  const [delimiter = ','] = ['\t', ';', ','].sort((a, b) => linesWith(b) - linesWith(a));
  const rows = rowsOf(text, delimiter);
  const finish = (cells: string[]) => ({ names: withoutBullets(cells.filter(isName)) });

  // Under headings, the columns of names are known, and a title above them is none.
  const first = rows.slice(0, 5);
  const wide = first.findIndex((row) => row.filter(Boolean).length > 1 && row.some(isHeading));
  const top = wide >= 0 ? wide : first.findLastIndex((row) => row.some(isHeading));
  const headings = rows[top] ?? [];
  // Below them, "No", "Member" and "성" are only what someone's row says.
  const body = rows.slice(top + 1).filter((row) => row.join() !== headings.join());
  if (headings.length > 1) {
    const columns = headings.flatMap((cell, index) => (isHeading(cell) ? index : []));
    return finish(body.map((row) => joinParts(columns.map((index) => row[index] ?? '').filter(Boolean))));
  }

  const lines = body.map((row) => row.filter(isName)).filter((row) => row.length > 0);
  if (delimiter === '\t' && lines.length > 1) return finish(lines.map(joinParts));
  if (delimiter !== '\t' && lines.length > 1 && lines.every((row) => row.length === 2)) {
    const names = commaJoins ? lines.map((row) => row.join(', ')) : lines.flat();
    return { ...finish(commaJoins === undefined ? [] : names), isAmbiguous: true };
  }
  return finish(lines.flat().flatMap((cell) => (BULLET.test(cell) ? cell.split(NEXT_NUMBER) : cell)));
}
