import {
  type ForeignGame,
  type FoundGame,
  type ImportFault,
  isRefusal,
  type Outcome,
  type Refusal,
} from '../../../contract/game.ts';
import { toPlainLine } from '../../../protocol/text-limits.ts';
import { endingOf } from '../ending.ts';
import { makeFen, parseFen, START_FEN } from '../fen.ts';
import type { Position } from '../position.ts';
import { refuseMove } from '../refusals.ts';
import { type ChessOptions, settledState } from '../state.ts';
import { RULES, type Rules, VARIANTS } from '../variants.ts';
import { refusePgn } from './faults.ts';
import { MoveReader, numberAt } from './read-moves.ts';
import { splitPgn, type WrittenGame } from './split.ts';
import { resultIn, type Token } from './tokens.ts';
import { dateIn } from './write.ts';

const DOUBLE_FORFEIT = /^0 ?[\p{Dash}:] ?0$/u;
/** Not any mention of time, which may be part of a player's name. */
const ON_TIME = /^time([ -]?(forfeit|out))?$|\b(on time|by time ?out)$/i;

function faultAt({ reason, message }: Refusal, line: number, move?: string): ImportFault {
  return { reason, message, line, move: move && toPlainLine(move.slice(0, 40)) };
}

/** Without a tag, only a castling field that names other files than the corners' tells of Chess960. */
function rulesOf(variant = '', fen = ''): Rules | undefined {
  if (!variant && /^\S+ +[wb] +\S*[B-Gb-g]/.test(fen)) return 'chess960';
  return RULES.find((rules) => VARIANTS[rules].pgnTagPattern.test(variant));
}

function clockOf(timeControl = ''): ChessOptions['clock'] {
  const [, initial, increment = 0] =
    /^(\d{1,5}(?:\.\d+)?)(?:\+(\d{1,3}(?:\.\d+)?))?$/.exec(timeControl) ?? [];
  const clock = { initialSeconds: Number(initial), incrementSeconds: Number(increment) };
  return clock.initialSeconds + clock.incrementSeconds > 0 ? clock : undefined;
}

/** The file's word decides who won; the board, where it agrees, says how. */
function outcomeOf(position: Position, result: string | undefined, termination = ''): Outcome {
  const ending = endingOf(position);
  if (result === undefined)
    return ending?.winner || ending?.reason === 'stalemate' ? ending : { reason: 'unfinished' };
  const winner = result === '1-0' ? 'white' : result === '0-1' ? 'black' : undefined;
  if (ending && ending.winner === winner) return ending;
  return { winner, reason: ON_TIME.test(termination) ? 'timeout' : 'recorded' };
}

/** Where the tag says that both sides lost, a last `0-0` says so again, and is not castling. */
function withoutForfeit({ movetext, result }: WrittenGame, tag = ''): Token[] {
  const last = movetext.findLastIndex(({ type }) => type !== 'comment');
  const isResult = !result && DOUBLE_FORFEIT.test(tag) && DOUBLE_FORFEIT.test(movetext[last]?.text ?? '');
  return isResult ? movetext.toSpliced(last, 1) : movetext;
}

/** Checks every move. A game played elsewhere may run on past a draw that nobody claimed, so none ends it. */
function readGame(written: WrittenGame): ForeignGame | ImportFault {
  const { tags, result, fault, line } = written;
  const entry = (name: string) =>
    tags.get(name) ?? [...tags].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
  const tag = (name: string) => entry(name)?.value.trim();
  // A tag that could not be read may have been the position, so no move can be judged.
  if (fault && written.words === 0) return faultAt(refusePgn(fault.reason), fault.line, fault.text);
  const rules = rulesOf(tag('Variant'), tag('FEN'));
  if (!rules) return faultAt(refusePgn('pgn-variant'), entry('Variant')?.line ?? line, tag('Variant'));
  const position = parseFen(tag('FEN') || START_FEN, rules);
  if (isRefusal(position)) return faultAt(position, entry('FEN')?.line ?? line);
  const fen = makeFen(position);

  const reader = new MoveReader(withoutForfeit(written, tag('Result')));
  const tree = reader.read(position);
  if ('refusal' in tree) return faultAt(tree.refusal, tree.line, tree.move);
  if (fault) return faultAt(refusePgn(fault.reason), fault.line, `${numberAt(position)} ${fault.text ?? ''}`);
  if (tags.size === 0 && !result && tree.moves.length === 0)
    return faultAt(refuseMove('unreadable'), line, written.movetext[0]?.text);
  // A tag may shorten a draw, or say more after its result, as in `1-0 (forfeit)`.
  const tagged = tag('Result')
    ?.replace(/^(1\/2|½|=-=)$/, '½-½')
    .replace(/[ (]+\p{L}.*/u, '');
  const results = [result?.text, tagged].flatMap((text) => resultIn(text ?? '') ?? []);
  const [decided, another] = new Set(results.filter((each) => each !== '*'));
  if (another) return faultAt(refusePgn('pgn-result'), result?.line ?? line, result?.text);

  const ucis = tree.moves.map(({ uci }) => uci);
  const state = settledState(position, fen, ucis);
  const nameOf = (side: string) => toPlainLine(tag(side) ?? '') || '?';
  const { keptAsText } = reader;
  return {
    options: { rules, fen, clock: clockOf(tag('TimeControl')) },
    tags: Object.fromEntries([...tags].map(([name, { value }]) => [name, toPlainLine(value)])),
    names: { white: nameOf('White'), black: nameOf('Black') },
    document: tree,
    playedOn: (dateIn(tag('Date')) ?? dateIn(tag('UTCDate')))?.replace(/\.\?.*/, '').replaceAll('.', '-'),
    state,
    outcome: outcomeOf(position, decided, tag('Termination')),
    summary: { plies: ucis.length, fen: state.fen, ...(keptAsText[0] && { keptAsText: keptAsText[0] }) },
  };
}

/** Tokens that are no moves count too where they abound, since they may be stored as text. */
function sizeOf({ words, movetext, characters }: WrittenGame): number {
  return Math.max(words, Math.floor(movetext.length / 4)) + Math.floor(characters / 100);
}

export function* readPgn(file: string, deepestVariation = 100): Generator<FoundGame | undefined> {
  for (const game of splitPgn(file, deepestVariation))
    yield game && { size: sizeOf(game), check: () => readGame(game) };
}
