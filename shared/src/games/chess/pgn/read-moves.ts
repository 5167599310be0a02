import type { Refusal } from '../../../contract/game.ts';
import { isInCheck } from '../attacks.ts';
import { moveNumber } from '../line.ts';
import { makeUci } from '../move.ts';
import { parseMove } from '../parse-move.ts';
import { WHITE } from '../piece.ts';
import type { Position } from '../position.ts';
import { makeMoveWithSan } from '../san.ts';
import { LONGEST_GAME, refusePgn } from './faults.ts';
import { nagsIn, readComment, tidy } from './notes.ts';
import type { Token } from './tokens.ts';
import { type MoveNode, type MoveTree, makeNodeMove, PASS } from './tree.ts';

// A game's tokens become a tree. A token is a move only if the whole of it is one, with any signs after it.

/** A token that could not be taken, and why. */
export interface BadToken {
  refusal: Refusal;
  line: number;
  /** With the number that it would have had. */
  move: string;
}

const NULL_MOVE = /^(--|Z0|0000|@@@@)$/;
/** A move, and then what follows its last square or letter: marks of check, signs, and a novelty's letters. */
const MOVE_AND_SIGNS =
  /^(.*?(?:[18][=/]?[a-zA-Z♔-♟]|[18]\(.\)|\d|[OoОΟ]))(e\.?p\.?)?([^\p{L}\p{N}]*(?:T?N|D)?)$/u;
/** Marks of check and punctuation, which say nothing that the move does not. */
const REDUNDANT_MARKS = /^([+#†‡.,]*|e\.?p\.?[+#]*)$/;

/** What is gathered for a move, or for a line's start, until the next move comes. */
interface Remarks {
  nags: number[];
  texts: string[];
}

export const numberAt = ({ fullmoves, turn }: Position): string => moveNumber(2 * (fullmoves - 1) + turn);

const withPlainDashes = (text: string) => text.replace(/\p{Dash}/gu, '-');

function noteSigns(remarks: Remarks, text: string): void {
  const nags = REDUNDANT_MARKS.test(text) ? [] : nagsIn(text);
  if (nags) remarks.nags.push(...nags);
  else remarks.texts.push(text);
}

/** After a check, the first `+` is the check's own. Without one, `+=` and `+-` are signs. */
function signsAfter({ san }: MoveNode, suffix: string): string {
  const signs = suffix.replace(/[.,]+$/, '');
  const bare = signs.replace(/^[+#†‡]/, '');
  const readings = /[+#]$/.test(san) ? [bare, signs] : [signs, bare];
  return readings.find(nagsIn) ?? bare.replace(/^\+/, '');
}

function attach(node: MoveNode | MoveTree, { nags, texts }: Remarks): void {
  if (nags.length > 0) node.nags = [...new Set([...(node.nags ?? []), ...nags])];
  if (texts.length > 0) Object.assign(node, readComment(texts.join(' '), 'uci' in node));
}

export class MoveReader {
  /** The lines at which a variation could not be played on. The rest of it is kept as a comment. */
  readonly keptAsText: number[] = [];
  #at = 0;
  /** What the file's numbers have over the position's, since a game from a FEN may count from anywhere. */
  #offset: number | undefined;

  constructor(private readonly tokens: readonly Token[]) {}

  /** Reads the whole game, and leaves the position at the end of the main line. */
  read(position: Position): MoveTree | BadToken {
    const { moves, lead, badToken } = this.#line(position, true);
    const tree = { moves };
    attach(tree, lead);
    return badToken ?? tree;
  }

  #line(position: Position, isMain: boolean): { moves: MoveNode[]; lead: Remarks; badToken?: BadToken } {
    const moves: MoveNode[] = [];
    const lead: Remarks = { nags: [], texts: [] };
    let remarks = lead;
    let before: Position | undefined;
    for (let token = this.#next(); token && token.type !== ')'; token = this.#next()) {
      const last = moves.at(-1);
      if (token.type === '(' && last && before) this.#variation(before.clone(), last, remarks);
      else if (token.type === '(') remarks.texts.push(`( ${this.#restAsText(this.#at)} )`);
      else if (!this.#isRemark(token, remarks)) {
        const earlier = position.clone();
        const isTooLong = isMain && moves.length === LONGEST_GAME && token.type !== 'number';
        const read = isTooLong ? refusePgn('pgn-too-long') : this.#play(position, token, isMain);
        if (read && 'reason' in read) {
          const move = token.type === 'number' ? token.text : `${numberAt(position)} ${token.text}`;
          if (isMain) return { moves, lead, badToken: { refusal: read, line: token.line, move } };
          remarks.texts.push(this.#restAsText(this.#at - (this.#followsNumber ? 2 : 1)));
          break;
        }
        if (!read) continue;
        if (last) attach(last, remarks);
        moves.push(read.node);
        [before, remarks] = [earlier, { nags: [], texts: [] }];
        if (read.suffix) noteSigns(remarks, signsAfter(read.node, read.suffix));
      }
    }
    const last = moves.at(-1);
    if (last) attach(last, remarks);
    return { moves, lead };
  }

  #next(): Token | undefined {
    return this.tokens[this.#at++];
  }

  get #followsNumber(): boolean {
    return this.tokens[this.#at - 2]?.type === 'number';
  }

  #variation(position: Position, rival: MoveNode, remarks: Remarks): void {
    const { moves, lead } = this.#line(position, false);
    const [first] = moves;
    if (!first) {
      remarks.texts.push(...lead.texts);
      remarks.nags.push(...lead.nags);
      return;
    }
    const text = tidy(lead.texts.join(' '));
    if (text) first.lead = text;
    attach(first, { nags: lead.nags, texts: [] });
    // What could replace a variation's first move could replace the same move as it does.
    const { variations = [], ...alone } = first;
    rival.variations ??= [];
    rival.variations.push(moves.with(0, alone));
    for (const line of variations) rival.variations.push(line);
  }

  /** Notes a token that is no move and no number, and says whether it was one of those. */
  #isRemark({ type, text: written }: Token, remarks: Remarks): boolean {
    if (type === 'nag') remarks.nags.push(Number(written.slice(1)));
    if (type === 'comment' || type === 'result') remarks.texts.push(written);
    if (type !== 'word') return type !== 'number' && type !== 'stray';
    const text = withPlainDashes(written);
    if (NULL_MOVE.test(text) || /[\d♔-♟]/.test(text)) return false;
    // In `2. N f3`, the letter is a piece's.
    const isSign = /\p{L}/u.test(text)
      ? REDUNDANT_MARKS.test(text) || (nagsIn(text) && !(this.#followsNumber && /^[A-Z]$/.test(text)))
      : true;
    if (isSign) noteSigns(remarks, text);
    return Boolean(isSign);
  }

  /** Makes a token's move. A move's number gives nothing, if it is the right one. */
  #play(
    position: Position,
    token: Token,
    isMain: boolean,
  ): { node: MoveNode; suffix: string } | Refusal | undefined {
    if (token.type === 'number') {
      this.#offset ??= token.number - position.fullmoves;
      const isRight =
        token.number === position.fullmoves + this.#offset && !(token.isBlacks && position.turn === WHITE);
      return isRight ? undefined : refusePgn('pgn-number');
    }
    const text = withPlainDashes(token.text);
    if (NULL_MOVE.test(text)) {
      if (isMain || isInCheck(position)) return refusePgn('pgn-null-move');
      makeNodeMove(position, PASS);
      return { node: { ...PASS }, suffix: '' };
    }
    const [, spelled = text, , suffix = ''] = MOVE_AND_SIGNS.exec(text) ?? [];
    const move = parseMove(position, spelled);
    if (typeof move !== 'number') return move;
    return { node: { uci: makeUci(move), san: makeMoveWithSan(position, move) }, suffix };
  }

  /** Goes past the end of the present variation, and gives it from the token at `from`. Its clocks and marks become mere text. */
  #restAsText(from: number): string {
    this.keptAsText.push(this.tokens[from]?.line ?? 0);
    for (let depth = 1; depth > 0 && this.#at < this.tokens.length; ) {
      const type = this.#next()?.type;
      depth += Number(type === '(') - Number(type === ')');
    }
    return this.tokens
      .slice(from, this.#at - 1)
      .map(({ text }) => text.replaceAll('[%', '[ %'))
      .join(' ');
  }
}
