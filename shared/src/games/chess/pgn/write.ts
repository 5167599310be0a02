import { type GameRecord, isDraw, type Outcome } from '../../../contract/game.ts';
import type { SeatState } from '../../../protocol/state.ts';
import { START_FEN } from '../fen.ts';
import { moveNumber, plyOf, standingMoves } from '../line.ts';
import type { ChessOptions } from '../state.ts';
import { VARIANTS } from '../variants.ts';

const LINE_LENGTH = 79;

function resultOf(outcome: Outcome | undefined): string {
  if (outcome?.winner) return outcome.winner === 'white' ? '1-0' : '0-1';
  return outcome && isDraw(outcome) ? '1/2-1/2' : '*';
}

function terminationOf(outcome: Outcome | undefined): string {
  if (!outcome || outcome.reason === 'too-long') return 'unterminated';
  if (outcome.reason === 'timeout') return 'time forfeit';
  return outcome.reason === 'abandoned' || outcome.reason === 'aborted' ? 'abandoned' : 'normal';
}

function nameOf(seat: SeatState | undefined): string {
  return seat?.player?.name ?? (seat?.bot ? `Computer (${seat.bot})` : '?');
}

/** The seven that every game has, in the standard's order, and then the rest in ASCII order. */
function tagsOf(
  { imported, createdAt, room, seats, outcome }: GameRecord,
  { fen, rules, clock }: ChessOptions,
) {
  const known = imported ?? {
    Event: `Turnhall game ${room}`,
    Date: new Date(createdAt).toISOString().slice(0, 10).replaceAll('-', '.'),
    Round: '-',
    Termination: terminationOf(outcome),
    TimeControl: clock ? `${clock.initialSeconds}+${clock.incrementSeconds}` : '-',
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
export function makePgn(record: GameRecord, options: ChessOptions): string {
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
