import { findGame, type GameRecord, isDraw } from '@turnhall/shared/contract/game';
import { placeIn } from '@turnhall/shared/contract/sides';
import type { Language } from '@turnhall/shared/languages/language';
import { makeTranslator } from '@turnhall/shared/languages/translator';
import type { ClubResult, ClubState } from '@turnhall/shared/protocol/club';
import { isFailure } from '@turnhall/shared/protocol/errors';
import { makeRoomWords } from '@turnhall/shared/protocol/room-words';
import Papa from 'papaparse';
import { nextSlice, SLICE_ROWS } from '../log/entries.ts';
import { writeExport } from '../rooms/files/export.ts';
import { gameOf } from '../rooms/game-of.ts';
import type { RoomContext } from '../rooms/room-model.ts';
import type { RoomRegistry } from '../rooms/room-registry.ts';

// A club's history as one file, written as it is sent, since it may be long.

export interface ClubExport {
  context: RoomContext;
  rooms: RoomRegistry;
  code: string;
  club: ClubState;
  language: Language;
  /** Whose turn the work is done in. */
  address: string;
}

/** Without it, Excel reads UTF-8 as the system's own encoding. */
export const BYTE_ORDER_MARK = '\ufeff';
const COLUMNS = [
  'date',
  'game',
  'first',
  'second',
  'first-points',
  'second-points',
  'ending',
  'rated',
  'room',
] as const;

async function* resultsOf({ context, code, address }: ClubExport): AsyncGenerator<ClubResult[]> {
  for (let v = 0; ; await nextSlice(context, address)) {
    const rows = await context.store.clubs.resultsAfter(code, v, SLICE_ROWS);
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(({ result }) => result);
    v = last.v;
  }
}

/**
 * A spreadsheet runs a cell that begins with one of these signs, and takes one that begins with an apostrophe as text.
 * Where it splits lines at semicolons, a cell can also begin in the middle of a name.
 */
function asText(cell: string): string {
  return cell.replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}

export function toLines(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? asText(cell) : cell)));
  return `${Papa.unparse(cells)}\r\n`;
}

/** Points stand in two columns, because a spreadsheet reads 1-0 as a date. */
export async function* writeCsv(job: ClubExport): AsyncGenerator<string> {
  const { context, club, language } = job;
  const t = makeTranslator('clubFile', () => language);
  const roomWords = makeRoomWords(() => language);

  function toRow({ room, game: id, at, teams, outcome, rated }: ClubResult) {
    const text = findGame(context.games, id)?.text(language);
    const sides = Object.entries(teams).map(([team, people]) => ({
      names: people.map(({ member, name }) => club.members[member]?.name ?? name).join(' & '),
      place: placeIn(outcome, team),
      points: isDraw(outcome) ? 0.5 : outcome.winner === undefined ? '' : Number(outcome.winner === team),
    }));
    // Of more than two sides, the rest stand together in the order of their places, with no points.
    const [first, ...rest] = sides.length > 2 ? sides.sort((a, b) => a.place - b.place) : sides;
    const second =
      rest.length > 1 ? { names: rest.map(({ names }) => names).join(' / '), points: '' } : rest[0];
    return [
      new Date(at).toISOString().slice(0, 19).replace('T', ' '),
      text?.title ?? id,
      first?.names ?? '',
      second?.names ?? '',
      first?.points ?? '',
      second?.points ?? '',
      text ? roomWords.reason(outcome, text) : outcome.reason,
      t(rated ? 'yes' : 'no'),
      room,
    ];
  }

  yield BYTE_ORDER_MARK + toLines([COLUMNS.map((column) => t(column))]);
  for await (const results of resultsOf(job)) yield toLines(results.map(toRow));
}

/** One game as PGN, unless it never began, cannot be written so, or its room is no longer kept. */
export async function* writeRoomPgn(
  { context, rooms, language, address }: ClubExport,
  code: string,
  setting: Pick<GameRecord, 'event' | 'round' | 'outcome'>,
): AsyncGenerator<Uint8Array> {
  await nextSlice(context, address);
  const room = await rooms.peek(code);
  if (room?.play === undefined) return;
  const file = await writeExport(context, gameOf(context.games, room), room, {
    format: 'pgn',
    language,
    setting,
  });
  if (!isFailure(file)) yield file.bytes;
}

export async function* writePgn(job: ClubExport): AsyncGenerator<Uint8Array> {
  for await (const results of resultsOf(job))
    for (const { room, game, played, outcome } of results)
      if (played && findGame(job.context.games, game)?.formats?.pgn)
        yield* writeRoomPgn(job, room, { event: job.club.name, outcome });
}
