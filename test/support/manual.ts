import { readFileSync } from 'node:fs';

export function readPage(page) {
  return readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
}

/** The text under a heading of a page in docs/, up to the next heading. */
export function sectionOf(page, heading) {
  const section = readPage(page)
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/${page}.md has no heading "${heading}".`);
  return section;
}

/** The rows of a section's table, each as its cells, without the table's head. */
export function tableUnder(page, heading, index = 0) {
  const table = sectionOf(page, heading).match(/(^\|.*\n)+/gm)[index];
  return table
    .trim()
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}
