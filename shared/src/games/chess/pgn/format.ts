import {
  DAY_MS,
  type FileFormat,
  type ForeignGame,
  type FoundGame,
  type GameRecord,
  type ImportFault,
  isDraw,
  isRefusal,
  type Outcome,
  type Refusal,
} from '../../../contract/game.ts';
import type { SeatState } from '../../../protocol/state.ts';
import { toPlainLine } from '../../../protocol/text-limits.ts';
import { endingOf } from '../ending.ts';
import { makeFen, parseFen, START_FEN } from '../fen.ts';
import { moveNumber, plyOf, standingMoves } from '../line.ts';
import { makeUci } from '../move.ts';
import { parseMove } from '../parse-move.ts';
import { colorOf } from '../piece.ts';
import type { Position } from '../position.ts';
import { makeMoveWithSan } from '../san.ts';
import { type ChessOptions, settledState } from '../state.ts';
import { RULES, type Rules, VARIANTS } from '../variants.ts';
import { refusePgn } from './faults.ts';
import { splitPgn, type WrittenGame } from './split.ts';

function faultAt({ reason, message }: Refusal, line: number, move?: string): ImportFault {
  return { reason, message, line, move: move && toPlainLine(move.slice(0, 40)) };
}

function rulesOf(tag = ''): Rules | undefined {
  return RULES.find((rules) => VARIANTS[rules].pgnTagPattern.test(tag.trim()));
}

function clockOf(timeControl = ''): ChessOptions['clock'] {
  const [, initial, increment = 0] =
    /^(\d{1,5}(?:\.\d+)?)(?:\+(\d{1,3}(?:\.\d+)?))?$/.exec(timeControl) ?? [];
  const clock = { initialSeconds: Number(initial), incrementSeconds: Number(increment) };
  return clock.initialSeconds + clock.incrementSeconds > 0 ? clock : undefined;
}

/** The file's word decides who won; the board, where it agrees, says how. */
function outcomeOf(position: Position, results: (string | undefined)[], termination = ''): Outcome {
  const ending = endingOf(position);
  const result = results.map((each) => each?.replace(/\s/g, '')).find((each) => each && /^[01½]/.test(each));
  if (result === undefined)
    return ending?.winner || ending?.reason === 'stalemate' ? ending : { reason: 'unfinished' };
  const winner = /^(1\/2|½)/.test(result) ? undefined : result.startsWith('1') ? 'white' : 'black';
  if (ending && ending.winner === winner) return ending;
  return { winner, reason: /\btime\b/i.test(termination) ? 'timeout' : 'recorded' };
}

/** Checks every move. A game played elsewhere may run on past a draw that nobody claimed, so none ends it. */
function readGame({ tags: written, moves, result, fault, line }: WrittenGame): ForeignGame | ImportFault {
  const tag = (name: string) =>
    written.get(name) ?? [...written].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
  // A tag that could not be read may have been the position, so no move can be judged.
  if (fault && moves.length === 0) return faultAt(refusePgn(fault.reason), fault.line, fault.text);
  const rules = rulesOf(tag('Variant')?.value);
  if (!rules) return faultAt(refusePgn('pgn-variant'), tag('Variant')?.line ?? line, tag('Variant')?.value);
  const position = parseFen(tag('FEN')?.value.trim() || START_FEN, rules);
  if (isRefusal(position)) return faultAt(position, tag('FEN')?.line ?? line);
  const fen = makeFen(position);
  const steps: ForeignGame['steps'] = [];
  const ucis: string[] = [];
  for (const { text, line, clockMs } of moves) {
    const move = parseMove(position, text);
    if (typeof move !== 'number')
      return faultAt(move, line, `${moveNumber(plyOf(fen) + steps.length)} ${text}`);
    const seat = colorOf(position.turn);
    const uci = makeUci(move);
    const action = { type: 'move', move: uci };
    const event = { type: 'move', seat, uci, san: makeMoveWithSan(position, move) };
    steps.push({ seat, action, clock: clockMs, events: [event] });
    ucis.push(uci);
  }
  if (fault) {
    const where = `${moveNumber(plyOf(fen) + steps.length)} ${fault.text ?? ''}`;
    return faultAt(refusePgn(fault.reason), fault.line, where);
  }
  const state = settledState(position, fen, ucis);
  const nameOf = (side: string) => toPlainLine(tag(side)?.value ?? '') || '?';
  return {
    options: { rules, fen, clock: clockOf(tag('TimeControl')?.value) },
    tags: Object.fromEntries([...written].map(([name, { value }]) => [name, toPlainLine(value)])),
    names: { white: nameOf('White'), black: nameOf('Black') },
    steps,
    state,
    outcome: outcomeOf(position, [result, tag('Result')?.value], tag('Termination')?.value),
    summary: { plies: steps.length, fen: state.fen },
  };
}

function sizeOf({ moves, tags }: WrittenGame): number {
  const characters = [...tags].reduce((sum, [name, { value }]) => sum + name.length + value.length, 0);
  return moves.length + Math.floor(characters / 100);
}

function* readPgn(file: string, deepestVariation = 100): Generator<FoundGame | undefined> {
  for (const game of splitPgn(file, deepestVariation))
    yield game && { size: sizeOf(game), check: () => readGame(game) };
}

const LINE_LENGTH = 79;

function resultOf(outcome: Outcome | undefined): string {
  if (outcome?.winner) return outcome.winner === 'white' ? '1-0' : '0-1';
  return outcome && isDraw(outcome) ? '1/2-1/2' : '*';
}

function terminationOf(outcome: Outcome | undefined): string {
  if (!outcome || outcome.reason === 'too-long') return 'unterminated';
  if (outcome.reason === 'timeout') return 'time forfeit';
  if (outcome.reason === 'adjudicated') return 'adjudication';
  return ['abandoned', 'abandoned-draw', 'aborted', 'forfeit'].includes(outcome.reason)
    ? 'abandoned'
    : 'normal';
}

function timeControlOf({ clock, turnDays }: ChessOptions): string {
  // The standard's form for so many moves in so many seconds.
  if (turnDays) return `1/${(turnDays * DAY_MS) / 1000}`;
  return clock ? `${clock.initialSeconds}+${clock.incrementSeconds}` : '-';
}

function nameOf(seat: SeatState | undefined): string {
  return seat?.player?.name ?? (seat?.bot ? `Computer (${seat.bot})` : '?');
}

/** The seven that every game has, in the standard's order, and then the rest in ASCII order. */
function tagsOf(
  { imported, event, round, createdAt, room, seats, outcome }: GameRecord,
  options: ChessOptions,
) {
  const { fen, rules } = options;
  const known = imported ?? {
    Event: event ?? `Turnhall game ${room}`,
    Date: new Date(createdAt).toISOString().slice(0, 10).replaceAll('-', '.'),
    Round: `${round ?? '-'}`,
    Termination: terminationOf(outcome),
    TimeControl: timeControlOf(options),
  };
  const roster = {
    Event: known.Event ?? '?',
    Site: imported?.Site ?? '?',
    Date: known.Date ?? '????.??.??',
    Round: known.Round ?? '?',
    White: nameOf(seats.white),
    Black: nameOf(seats.black),
    Result: resultOf(outcome),
  };
  const others = new Map(
    Object.entries(known).filter(([name]) => !Object.hasOwn(roster, name) && !/^(fen|setup)$/i.test(name)),
  );
  if (fen !== START_FEN) others.set('FEN', fen).set('SetUp', '1');
  const { pgnTag } = VARIANTS[rules];
  if (pgnTag) others.set('Variant', pgnTag);
  return [...Object.entries(roster), ...[...others].sort(([a], [b]) => (a < b ? -1 : 1))];
}

function clockComment(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number) => String(value).padStart(2, '0');
  return `{ [%clk ${Math.floor(seconds / 3600)}:${two(Math.floor(seconds / 60) % 60)}:${two(seconds % 60)}] }`;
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

/** A record in the PGN standard's export format. */
function makePgn(record: GameRecord, options: ChessOptions): string {
  const tags = tagsOf(record, options).map(
    ([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`,
  );
  const moves = standingMoves(
    record.steps.flatMap(({ events, clock }) => events.map((event) => ({ ...event, clock }))),
  );
  const words = moves.flatMap(({ san, seat, clock }, index) => {
    // Black's move is numbered only where it comes first, or after a comment.
    const isNumbered = seat === 'white' || index === 0 || moves[index - 1]?.clock !== undefined;
    return [
      ...(isNumbered ? [moveNumber(plyOf(options.fen) + index)] : []),
      san,
      ...(clock === undefined ? [] : [clockComment(clock)]),
    ];
  });
  return `${tags.join('\n')}\n\n${wrap([...words, resultOf(record.outcome)])}\n\n`;
}

const isChessOptions = (options: object): options is ChessOptions => 'fen' in options && 'rules' in options;

export const pgn: FileFormat = {
  mediaType: 'application/x-chess-pgn',
  read: readPgn,
  write(record) {
    if (!isChessOptions(record.options)) throw new TypeError('Only a game of chess can be written as PGN.');
    return makePgn(record, record.options);
  },
};
