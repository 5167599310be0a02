import { MOST_CHARACTERS, MOST_TAGS, MOST_WORDS, type PgnFault } from './faults.ts';
import { resultIn, type Token, tokensOf } from './tokens.ts';

/** A game as it is written, before any move is checked. */
export interface WrittenGame {
  line: number;
  tags: Map<string, { value: string; line: number }>;
  /** Up to the first fault of form, since a move before that may be wrong too. */
  movetext: Token[];
  words: number;
  characters: number;
  result?: Token;
  fault?: { reason: PgnFault; line: number; text?: string };
}

const USUAL_WORD = 10;
const TOKENS_BETWEEN_PAUSES = 2000;
/** A move may come with a number, a sign, a comment and two brackets. */
const MOST_TOKENS = 6 * MOST_WORDS;
/** The line ends of Windows, of old Macs, and of a game that was copied from a web page's source. */
const LINE_END = /\r{1,2}\n|\r|<br ?\/?>/gi;
/** A piece of text that cuts no line end in two. One replacement in a whole file would hold every match at once. */
const PIECE = new RegExp(`(?:${LINE_END.source}|[^]){1,4096}`, 'gi');

class GameReader {
  readonly game: WrittenGame;
  #depth = 0;
  #variationLine = 0;
  #inMovetext = false;
  #lastNumber = 0;

  constructor(
    line: number,
    private readonly deepest: number,
  ) {
    this.game = { line, tags: new Map(), movetext: [], words: 0, characters: 0 };
  }

  get isOverLimit(): boolean {
    return this.#depth > this.deepest || this.game.fault?.reason === 'pgn-too-large';
  }

  /** Whether it is only text between games, such as `(forfeit)` or a row of dashes. */
  get isStray(): boolean {
    const { tags, result, fault, movetext } = this.game;
    const hasMove = movetext.some(({ type, text }) => type === 'word' && /[a-h][1-8]/i.test(text));
    return tags.size === 0 && !result && !fault && !hasMove;
  }

  /** Whether this token belongs to the next game. */
  endsBefore(token: Token): boolean {
    const { result, tags } = this.game;
    if (result) return token.type !== 'result' && (token.type !== 'comment' || token.isAfterGap === true);
    if (token.type === 'bad-tag') return this.#inMovetext && /^\[\w+ /.test(token.text);
    if (token.type === 'tag') return this.#inMovetext || tags.has(token.name);
    const isFirstMove = token.type === 'number' && token.number === 1 && !token.isBlacks && token.isAfterGap;
    return isFirstMove === true && this.#depth === 0 && this.#lastNumber >= 1 && this.game.words > 0;
  }

  read(token: Token): void {
    const { game } = this;
    const { type, line, text } = token;
    if (type !== 'tag' && type !== 'bad-tag' && type !== 'comment') this.#inMovetext = true;
    switch (type) {
      case 'tag':
        game.characters += token.name.length + token.value.length;
        if (game.tags.size < MOST_TAGS) game.tags.set(token.name, token);
        else this.#fail('pgn-too-many-tags', line);
        return;
      case 'bad-tag':
      case 'open-comment':
        this.#fail(type === 'bad-tag' ? 'pgn-tag' : 'pgn-open-comment', line, text);
        return;
      case 'result':
        if (this.#depth > 0) break;
        game.result ??= token;
        if (resultIn(game.result.text) !== resultIn(text) && text !== '*')
          this.#fail('pgn-result', line, text);
        return;
      case 'number':
        if (this.#depth === 0) this.#lastNumber = token.number;
        break;
      case '(':
        if (this.#depth++ === 0) this.#variationLine = line;
        if (this.#depth > this.deepest) this.#fail('pgn-too-deep', line);
        break;
      case ')':
        if (this.#depth > 0) this.#depth -= 1;
        else this.#fail('pgn-stray-bracket', line, text);
        break;
      case 'stray':
        if (text !== '$') this.#fail('pgn-stray-bracket', line, text);
    }
    if (game.fault) return;
    if (type === 'word') game.words += 1;
    game.characters += type === 'comment' ? text.length : Math.max(0, text.length - USUAL_WORD);
    if (game.movetext.length >= MOST_TOKENS || game.words > MOST_WORDS || game.characters > MOST_CHARACTERS)
      this.#fail('pgn-too-large', line);
    else game.movetext.push(token);
  }

  finish(): WrittenGame {
    if (this.#depth > 0) this.#fail('pgn-open-variation', this.#variationLine);
    return this.game;
  }

  #fail(reason: PgnFault, line: number, text?: string): void {
    this.game.fault ??= { reason, line, text };
  }
}

/** The games of a file, one by one. An undefined in between is a chance to let other work run. */
export function* splitPgn(file: string, deepest: number): Generator<WrittenGame | undefined> {
  let reader: GameReader | undefined;
  /** The previous game, which is held back until it is known that no stray text follows. */
  let earlier: GameReader | undefined;

  function* close(ended: GameReader): Generator<WrittenGame> {
    const { movetext, line, words } = ended.game;
    if (!ended.isStray || (!earlier && words > 0)) {
      if (earlier) yield earlier.finish();
      earlier = ended;
    } else earlier?.read({ type: 'comment', line, text: movetext.map(({ text }) => text).join(' ') });
  }

  const tokens = tokensOf(file.replace(PIECE, (piece) => piece.split(LINE_END).join('\n')));
  for (let count = 1; ; count++) {
    // The rest of a game that is over a limit is not worth reading.
    const { done, value: token } = tokens.next(reader?.isOverLimit);
    if (done) break;
    if (count % TOKENS_BETWEEN_PAUSES === 0) yield undefined;
    if (!token) continue;
    if (reader?.endsBefore(token)) {
      yield* close(reader);
      reader = undefined;
    }
    reader ??= new GameReader(token.line, deepest);
    reader.read(token);
  }
  if (reader) yield* close(reader);
  if (earlier) yield earlier.finish();
}
