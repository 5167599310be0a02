import { INKS, type Mark, type MoveNode, type Notes } from './tree.ts';

// Signs and comments, between their spellings in a file and the tree.

/** By their numbers in the PGN standard, and from 140 as ChessBase and ChessPad use them. The first spelling is shown. */
const SIGNS: Record<number, string> = {
  1: '!',
  2: '?',
  3: '!!',
  4: '??',
  5: '!?',
  6: '?!',
  7: '□',
  10: '=',
  13: '∞ ~ inf',
  14: '⩲ += +/=',
  15: '⩱ =+ =/+',
  16: '± +/-',
  17: '∓ -/+',
  18: '+-',
  19: '-+',
  20: '+-- ++-',
  21: '-++ --+',
  22: '⨀ ⊙',
  26: '○',
  32: '⟳ ↻',
  36: '↑',
  40: '→',
  44: '=∞ =/∞ ∞/= ~/= =/~ ©',
  132: '⇆ ⇄',
  138: '⨁ ⊕',
  140: '∆ Δ',
  141: '∇',
  142: '⌓ >= ≥',
  143: '<= ≤',
  145: 'RR',
  146: 'N TN',
  220: 'D',
};

const NAGS = new Map(
  Object.entries(SIGNS).flatMap(([nag, spellings]) =>
    spellings.split(' ').map((sign) => [sign, Number(nag)]),
  ),
);
const LONGEST_FIRST = [...NAGS.keys()].sort((a, b) => b.length - a.length);

export const signOf = (nag: number): string => SIGNS[nag]?.split(' ')[0] ?? `$${nag}`;

/** The numbers of a run of signs, such as `!?±`; nothing unless the whole of it is signs. */
export function nagsIn(text: string): number[] | undefined {
  const nags: number[] = [];
  for (let rest = text; rest; ) {
    const sign = LONGEST_FIRST.find((each) => rest.startsWith(each));
    // Two signs of letters side by side are a word.
    if (!sign || /^[a-z]{2}/i.test(rest.slice(sign.length - 1))) return undefined;
    nags.push(NAGS.get(sign) ?? 0);
    rest = rest.slice(sign.length);
  }
  return nags;
}

/** One line of text that a comment can hold. */
export function tidy(text: string): string {
  return text
    .replace(/<br[\s\p{Cc}]*\/?>|[^\S ]|\p{Cc}/giu, ' ')
    .replace(/ {2,}/g, ' ')
    .replaceAll('{', '(')
    .replaceAll('}', ')')
    .trim();
}

const CLOCK = /\[%clk (\d{1,4}):([0-5]?\d):([0-5]?\d(?:\.\d{1,3})?) ?\]/g;
const MARKS = /\[%c[as]l ((?:[GRBY](?:[a-h][1-8]){1,2},? ?){1,256})\]/g;
const INK_LETTERS = 'GRBY';

const ringsFirst = (marks: Mark[]) =>
  marks.toSorted((a, b) => Number(a.from !== a.to) - Number(b.from !== b.to));

/** Takes the marks, and for a move its clock, out of a comment. Any other command stays in its text. */
export function readComment(text: string, isOfMove: boolean): Pick<MoveNode, 'comment' | 'marks' | 'clock'> {
  const found: ReturnType<typeof readComment> = {};
  const marks = new Map<string, Mark>();
  let rest = tidy(text).replace(MARKS, (_, list: string) => {
    for (const [, letter = '', from = '', to = from] of list.matchAll(/([GRBY])(..)([a-h][1-8])?/g))
      marks.set(from + to, { from, to, ink: INKS[INK_LETTERS.indexOf(letter)] ?? 'green' });
    return ' ';
  });
  if (isOfMove)
    rest = rest.replace(CLOCK, (_, hours, minutes, seconds) => {
      found.clock = Math.round(1000 * (3600 * hours + 60 * minutes + Number(seconds)));
      return ' ';
    });
  // What closes up around a command that was taken out must not become one.
  const disarm = (command: string) => command.replace('%', ' %');
  const comment = tidy(rest)
    .replace(MARKS, disarm)
    .replace(CLOCK, isOfMove ? disarm : String);
  if (marks.size > 0) found.marks = ringsFirst([...marks.values()]);
  if (comment) found.comment = comment;
  return found;
}

function clockText(ms: number): string {
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  const fraction = ms % 1000 ? String((ms % 1000) / 1000).slice(1) : '';
  return `${Math.floor(ms / 3_600_000)}:${two(ms / 60_000)}:${two(ms / 1000)}${fraction}`;
}

/** A comment's pieces, between which a line may break. It has none if there is nothing to say. */
export function writeComment({ comment = '', marks = [], clock }: Notes & { clock?: number }): string[] {
  const listOf = (isRing: boolean) =>
    marks
      .filter(({ from, to }) => (from === to) === isRing)
      .map(({ from, to, ink }) => INK_LETTERS[INKS.indexOf(ink)] + from + (isRing ? '' : to))
      .join();
  const commands = Object.entries({
    csl: listOf(true),
    cal: listOf(false),
    clk: clock !== undefined && clockText(clock),
  });
  const inside = [tidy(comment), ...commands.map(([name, value]) => value && `[%${name} ${value}]`)].filter(
    Boolean,
  );
  // A line that began with a bracket or a percent sign would be a tag or an escape to many readers.
  return inside.length > 0 ? `{ ${inside.join(' ')} }`.split(/(?<!^\{|\[%\w{1,9}) (?![[%}])/) : [];
}
