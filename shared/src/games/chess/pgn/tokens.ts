/** `text` is as it was written, but for a comment's braces. */
export type Token = { line: number; text: string; isAfterGap?: boolean } & (
  | { type: 'tag'; name: string; value: string }
  | { type: 'number'; number: number; isBlacks: boolean }
  | { type: 'comment' | 'word' | 'nag' | 'result' | 'bad-tag' | 'open-comment' | 'stray' | '(' | ')' }
);

// Every repetition is bounded or cannot backtrack, so no input takes more than linear time.

/** A byte order mark is white space too, as files that were joined end to end have one in the middle. */
const SPACE = /[\s\p{Cc}\u200b]{1,4096}/uy;
const TAG = /\[\s{0,9}(\w{1,99})\s{0,9}"((?:[^"\\\n]|\\.){0,999})"\s{0,9}\]/y;
/** Many programs leave quotes and backslashes unescaped, and word processors curl the quotes. */
const LAX_TAG = /\[ {0,9}(\w[^\s"“”\]]{0,98}) {0,9}["“”](.{0,999}?)["“”] {0,9}\]/y;
const DASH = String.raw` ?[\p{Dash}ー:] ?`;
const HALF = '(?:1[/⁄]2|½|0[.,]5)';
const RESULT = new RegExp(
  String.raw`(?:1${DASH}0|0${DASH}1|${HALF}${DASH}${HALF})(?![\w/\p{Dash}])|\*`,
  'uy',
);
const MOVE_NUMBER = /(\d{1,5})((?: ?[.…]){1,9})|([1-9]\d{0,4})(?=\s|$)/y;
const DOTS = /[.…]{1,9}/y;
const NAG = /\$\d{1,3}/y;
/** The first two alternatives are the signs that come before a move, and may be joined to its number. */
const WORD = /[⌓∆Δ∇≤≥]|[<>]=|[^\s\p{Cc}{}()[\];$*]{1,64}(?:(?<=[18])\([QRBN]\))?/uy;
const TAG_LINE = /\n[ \t\ufeff]{0,9}\[\w{1,99} "/;

/** The result that the whole of a text is, in the standard's spelling. */
export function resultIn(text: string): string | undefined {
  RESULT.lastIndex = 0;
  if (RESULT.exec(text)?.[0] !== text) return undefined;
  return /[25½]/.test(text) ? '1/2-1/2' : text === '*' ? text : text.startsWith('1') ? '1-0' : '0-1';
}

/** Finds the next of one character, again and again, without searching any stretch twice. */
function finder(text: string, character: string): (from: number) => number {
  let found = -1;
  return (from) => {
    if (found < from) found = text.indexOf(character, from);
    if (found < 0) found = text.length;
    return found;
  };
}

/**
 * Splits text with LF line ends. What means nothing (stray dots, `%` lines) comes as undefined.
 * Passing `true` to `next` skips to the next line that begins with a tag.
 */
export function* tokensOf(text: string): Generator<Token | undefined, void, boolean | undefined> {
  const [lineEnd, nextLine, closeBrace, openBrace] = [
    finder(text, '\n'),
    finder(text, '\n'),
    finder(text, '}'),
    finder(text, '{'),
  ];
  let at = 0;
  let line = 1;
  let counted = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function takeUntil(end: number): string {
    const taken = text.slice(at, end);
    at = end;
    return taken;
  }

  function tag(): Token {
    const strict = take(TAG);
    const [written = '', name, value] = strict ?? take(LAX_TAG) ?? [];
    if (name === undefined || value === undefined)
      return { type: 'bad-tag', line, text: takeUntil(lineEnd(at)) };
    return {
      type: 'tag',
      line,
      text: written,
      name: name.replace(/\W/g, ''),
      value: strict ? value.replace(/\\(["\\])/g, '$1') : value,
    };
  }

  function comment(): Token {
    const close = closeBrace(at);
    const open = openBrace(at + 1);
    // A brace that is only closed in a later game's comment would swallow every game in between.
    if (close === text.length || open < close) {
      const nextGame = text.slice(at, Math.min(open + 1, close)).search(TAG_LINE);
      if (nextGame >= 0) return { type: 'open-comment', line, text: takeUntil(at + nextGame) };
      // Or one that is closed by the game's next comment, the moves in between.
      if (close === text.length || /[a-h][1-8]|O-O/.test(text.slice(at, open)))
        return { type: 'open-comment', line, text: takeUntil(Math.min(open, close)) };
    }
    return { type: 'comment', line, text: takeUntil(close + 1).slice(1, -1) };
  }

  function word(): Token {
    const found = take(WORD);
    return found ? { type: 'word', line, text: found[0] } : { type: 'stray', line, text: takeUntil(at + 1) };
  }

  function next(): Token | undefined {
    const first = text.charAt(at);
    if (first === '[') return tag();
    if (first === '{') return comment();
    if (first === ';') return { type: 'comment', line, text: takeUntil(lineEnd(at)).slice(1) };
    if (first === '(' || first === ')') return { type: first, line, text: takeUntil(at + 1) };
    if (first === '%' && (at === 0 || text.charAt(at - 1) === '\n')) {
      at = lineEnd(at);
      return undefined;
    }
    // Most of a file is moves, which need not be tried as anything else.
    if (first >= 'A' && first <= 'z') return word();
    const result = take(RESULT);
    if (result) return { type: 'result', line, text: result[0] };
    const [numbered, dotted, dots = '', bare] = take(MOVE_NUMBER) ?? [];
    if (numbered) {
      const [number, isBlacks] = [Number(dotted ?? bare), /…|\. ?\./.test(dots)];
      return { type: 'number', line, text: numbered, number, isBlacks };
    }
    if (take(SPACE) || take(DOTS)) return undefined;
    const nag = take(NAG);
    return nag ? { type: 'nag', line, text: nag[0] } : word();
  }

  for (let space = take(SPACE)?.[0] ?? ''; at < text.length; space = take(SPACE)?.[0] ?? '') {
    for (let end = nextLine(counted); end < at; end = nextLine(counted)) {
      line += 1;
      counted = end + 1;
    }
    const token = next();
    if (token && space.indexOf('\n') < space.lastIndexOf('\n')) token.isAfterGap = true;
    if (!(yield token)) continue;
    const nextTag = text.slice(at).search(TAG_LINE);
    at = nextTag < 0 ? text.length : at + nextTag;
  }
}
