import { START_FEN } from '../fen.ts';
import { moveNumber, plyOf } from '../line.ts';
import { type Rules, VARIANTS } from '../variants.ts';
import { writeComment } from './notes.ts';
import type { MoveNode, MoveTree, Notes } from './tree.ts';

/** All that a game's PGN is made from. */
export interface PgnGame {
  rules: Rules;
  fen: string;
  tags: Record<string, string>;
  tree: MoveTree;
}

const LINE_LENGTH = 79;
const LONGEST_VALUE = 255;
const TIME_CONTROL = /^([?-]|(\d+\/|\*)?\d+(\+\d+)?(:(\d+\/|\*)?\d+(\+\d+)?)*)$/;

/** A date that begins with its year, in the standard's form. With the year last, the day and the month could be either. */
export function dateIn(text = ''): string | undefined {
  const [, year, month = '??', day = '??'] =
    /^(\d{4})(?:[./-] ?(\d\d?|\?+)(?:[./-] ?(\d\d?|\?+))?)?\.?$/.exec(text) ?? [];
  const two = (part: string, most: number) =>
    Number(part) >= 1 && Number(part) <= most ? part.padStart(2, '0') : '??';
  return year && Number(year) > 0 ? `${year}.${two(month, 12)}.${two(day, 31)}` : undefined;
}

/** The seven that every game has, in the standard's order, and then the rest in ASCII order. */
function tagsOf({ tags, fen, rules }: PgnGame): [string, string][] {
  const {
    Event = '?',
    Site = '?',
    Date: date = '',
    Round = '?',
    White = '?',
    Black = '?',
    Result = '*',
    ...rest
  } = tags;
  const others = new Map(Object.entries(rest).filter(([name]) => !/^(fen|setup)$/i.test(name)));
  const { pgnTag, isShuffled } = VARIANTS[rules];
  if (fen !== START_FEN || isShuffled) others.set('FEN', fen).set('SetUp', '1');
  if (pgnTag) others.set('Variant', pgnTag);
  // What the standard's form cannot say is kept under another name.
  if (/\d/.test(date) && !dateIn(date)) others.set('DateAsWritten', date);
  const control = others.get('TimeControl');
  if (control && !TIME_CONTROL.test(control))
    others.set('TimeControl', '?').set('TimeControlAsWritten', control);
  const roster = { Event, Site, Date: dateIn(date) ?? '????.??.??', Round, White, Black, Result };
  return [...Object.entries(roster), ...[...others].sort(([a], [b]) => (a < b ? -1 : 1))];
}

function notesOf(notes: Notes): string[] {
  return [...(notes.nags ?? []).map((nag) => `$${nag}`), ...writeComment(notes)];
}

function wordsOf(line: readonly MoveNode[], firstPly: number): string[] {
  let isInterrupted = true;
  return line.flatMap((node, index) => {
    const ply = firstPly + index;
    const variations = (node.variations ?? []).flatMap((each) => ['(', ...wordsOf(each, ply), ')']);
    const [lead, notes] = [writeComment({ comment: node.lead }), notesOf(node)];
    // Black's move is numbered only where it comes first, or after something else.
    const number = ply % 2 === 0 || isInterrupted || lead.length > 0 ? [moveNumber(ply)] : [];
    isInterrupted = notes.length + variations.length > 0;
    return [...lead, ...number, node.san, ...notes, ...variations];
  });
}

function wrap(words: string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.pop();
    if (last === undefined) lines.push(word);
    else if (last.length + word.length < LINE_LENGTH) lines.push(`${last} ${word}`);
    else lines.push(last, word);
  }
  return lines.join('\n');
}

/** In the PGN standard's export format. */
export function writePgn(game: PgnGame): string {
  const { tree, fen, tags } = game;
  const quote = (value: string) => [...value].slice(0, LONGEST_VALUE).join('').replace(/["\\]/g, '\\$&');
  const head = tagsOf(game).map(([name, value]) => `[${name} "${quote(value)}"]`);
  const words = [...notesOf(tree), ...wordsOf(tree.moves, plyOf(fen)), tags.Result ?? '*'];
  return `${head.join('\n')}\n\n${wrap(words)}\n\n`;
}
