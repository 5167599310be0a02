import { LONGEST_GAME, MOST_TAGS, type PgnFault } from './faults.ts';
import { type Token, tokensOf } from './tokens.ts';

export interface WrittenMove {
  text: string;
  line: number;
  clockMs?: number;
}

/** A game's tags and main line as they are written, before any move is checked. */
export interface WrittenGame {
  line: number;
  tags: Map<string, { value: string; line: number }>;
  moves: WrittenMove[];
  result?: string;
  /** The first fault of form. The moves before it are kept, as one of them may be wrong too. */
  fault?: { reason: PgnFault; line: number; text?: string };
}

const TOKENS_IN_A_BREATH = 2000;
/** Of Windows, of old Macs, and of a game that was copied from a web page's source. */
const LINE_END = /\r{1,2}\n|\r|<br ?\/?>/gi;
/** A piece of text that cuts no line end in two. One replacement in a whole file would hold every match at once. */
const PIECE = new RegExp(`(?:${LINE_END.source}|[^]){1,4096}`, 'gi');
const NULL_MOVE = /^(--|Z0|0000|@@@@)/;
/** Marks that judge a move or a position, and the en passant suffix. */
const REMARK = /^([!?+=/~#<>⩱⩲±∓∞□⨀−–-]+|e\.?p\.?[+#!?]*|T?N)$/;
const CLOCK = /\[%clk\s+(\d{1,4}):(\d\d?):(\d\d?(?:\.\d+)?)\s*\]/;

class GameReader {
  readonly game: WrittenGame;
  #depth = 0;
  #variationLine = 0;
  #inMovetext = false;

  constructor(
    line: number,
    private readonly deepest: number,
  ) {
    this.game = { line, tags: new Map(), moves: [] };
  }

  get isOverLimit(): boolean {
    return this.#depth > this.deepest || this.game.fault?.reason === 'pgn-too-long';
  }

  /** Whether this token belongs to the next game, for a game that has no result to end it. */
  endsBefore(token: Token): boolean {
    if (token.type === 'bad-tag') return this.#inMovetext && /^\[\w+ /.test(token.text);
    return (
      token.type === 'tag' && (this.#inMovetext || (token.name === 'Event' && this.game.tags.has('Event')))
    );
  }

  read(token: Token): void {
    const { game } = this;
    if (token.type !== 'tag' && token.type !== 'bad-tag' && token.type !== 'comment') this.#inMovetext = true;
    switch (token.type) {
      case 'tag':
        if (game.tags.size < MOST_TAGS) game.tags.set(token.name, token);
        else this.#fail('pgn-too-many-tags', token.line);
        break;
      case 'word':
        if (this.#depth === 0) this.#word(token.text, token.line);
        break;
      case 'comment':
        if (this.#depth === 0) this.#comment(token.text);
        break;
      case 'result':
        if (this.#depth === 0) game.result = token.text;
        break;
      case '(':
        if (this.#depth++ === 0) this.#variationLine = token.line;
        if (this.#depth > this.deepest) this.#fail('pgn-too-deep', token.line);
        break;
      case ')':
        if (this.#depth > 0) this.#depth -= 1;
        else this.#fail('pgn-stray-bracket', token.line, ')');
        break;
      case 'stray':
        if (token.text === '$') this.#word(token.text, token.line);
        else this.#fail('pgn-stray-bracket', token.line, token.text);
        break;
      case 'bad-tag':
        this.#fail('pgn-tag', token.line, token.text);
        break;
      case 'open-comment':
        this.#fail('pgn-open-comment', token.line, token.text);
    }
  }

  finish(): WrittenGame {
    if (this.#depth > 0) this.#fail('pgn-open-variation', this.#variationLine);
    return this.game;
  }

  #word(text: string, line: number): void {
    if (NULL_MOVE.test(text)) this.#fail('pgn-null-move', line, text);
    if (this.game.fault || REMARK.test(text)) return;
    if (this.game.moves.length < LONGEST_GAME) this.game.moves.push({ text, line });
    else this.#fail('pgn-too-long', line);
  }

  #comment(text: string): void {
    const move = this.game.moves.at(-1);
    const clock = move && CLOCK.exec(text);
    if (clock)
      move.clockMs = Math.round(1000 * (3600 * Number(clock[1]) + 60 * Number(clock[2]) + Number(clock[3])));
  }

  #fail(reason: PgnFault, line: number, text?: string): void {
    this.game.fault ??= { reason, line, text };
  }
}

/** The games of a file, one by one. An undefined in between is a chance to let other work run. */
export function* splitPgn(file: string, deepest: number): Generator<WrittenGame | undefined> {
  let reader: GameReader | undefined;
  let isFirst = true;
  const tokens = tokensOf(file.replace(PIECE, (piece) => piece.split(LINE_END).join('\n')));
  for (let count = 1; ; count++) {
    // The rest of a game that is over a limit is not worth reading.
    const { done, value: token } = tokens.next(reader?.isOverLimit);
    if (done) break;
    if (count % TOKENS_IN_A_BREATH === 0) yield undefined;
    if (!token) continue;
    if (reader?.endsBefore(token)) {
      yield reader.finish();
      reader = undefined;
    }
    // Between games, a comment or a repeated result belongs to none.
    if (!reader && (token.type === 'comment' || (token.type === 'result' && !isFirst))) continue;
    isFirst = false;
    reader ??= new GameReader(token.line, deepest);
    reader.read(token);
    if (reader.game.result === undefined) continue;
    yield reader.finish();
    reader = undefined;
  }
  if (reader) yield reader.finish();
}
