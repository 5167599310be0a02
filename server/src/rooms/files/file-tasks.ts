import { setImmediate as breathe } from 'node:timers/promises';
import {
  type ForeignGame,
  type FoundGame,
  findGame,
  type Game,
  type GameEvent,
  type GameRecord,
  type ImportFault,
  type RecordStep,
} from '@turnhall/shared/contract/game';
import type { Language } from '@turnhall/shared/languages/language';
import { formatsOf } from '@turnhall/shared/record/files';
import type { EntryRow } from '../../storage/rows.ts';
import type { Input } from '../decide/input.ts';
import { decodeText } from './decode-text.ts';

/** About this many moves are checked for one answer. */
const BATCH_SIZE = 200;
/** Besides its moves, a game costs about as much as this many. */
const GAME_SIZE = 10;

export interface FileToWrite {
  format: string;
  language: Language;
  head: Omit<GameRecord, 'steps'>;
  /** The room's log, as JSON lists of rows. */
  slices: string[];
  /** Whether actions and teams' own events may be shown. */
  isOpen: boolean;
}

export interface Upload {
  /** Names the upload in the calls that follow. */
  id: number;
  game: string;
  bytes: Uint8Array;
  mostGames: number;
  deepestVariation: number;
}

/** A game that the rules have passed, with the rows of its log. */
export interface CheckedGame extends Omit<ForeignGame, 'steps'> {
  size: number;
  rows: Pick<EntryRow, 'input' | 'events'>[];
}

export function readerOf({ formats }: Game) {
  return Object.values(formats ?? {}).find(({ read }) => read)?.read;
}

export function stepsOf(entry: EntryRow, isOpen: boolean): RecordStep[] {
  const { command, clock }: Pick<Input, 'command'> & { clock?: number } = JSON.parse(entry.input);
  const all: GameEvent[] = JSON.parse(entry.events);
  const events = isOpen ? all : all.filter(({ only }) => only === undefined);
  const act = command.type === 'act' ? command : undefined;
  if (!act && events.length === 0) return [];
  return [
    { v: entry.v, at: entry.at, seat: act?.seat, action: isOpen ? act?.action : undefined, clock, events },
  ];
}

function check(found: FoundGame): CheckedGame | ImportFault {
  const foreign = found.check();
  if ('reason' in foreign) return foreign;
  const { steps, ...game } = foreign;
  const row = (input: object, events: object[]) => ({
    input: JSON.stringify(input),
    events: JSON.stringify(events),
  });
  const rows = [
    row({ command: { type: 'import' } }, [{ type: 'start' }]),
    ...steps.map(({ seat, action, clock, events }, index) =>
      row({ command: { type: 'act', seat, turn: index + 1, action }, clock }, events),
    ),
    row({ command: { type: 'import' } }, [{ type: 'end', ...game.outcome }]),
  ];
  return { ...game, size: found.size, rows };
}

/** What the file thread does. An upload is read one game at a time, twice: to count it, and then to check it. */
export function makeFileTasks(games: readonly Game[]) {
  const uploads = new Map<number, Iterator<FoundGame | undefined>>();

  return {
    writeFile({ format, language, head, slices, isOpen }: FileToWrite): Uint8Array {
      const game = findGame(games, head.game, head.rulesVersion);
      const writer = game && formatsOf(game).get(format);
      if (!writer)
        throw new Error(`Version ${head.rulesVersion} of ${head.game} cannot be saved as ${format}.`);
      const entries = slices.flatMap((slice): EntryRow[] => JSON.parse(slice));
      const steps = entries.flatMap((entry) => stepsOf(entry, isOpen));
      return new TextEncoder().encode(writer.write({ ...head, steps }, language));
    },

    /** Counts the games, up to one more than is allowed, and adds up their sizes. */
    async openImport({ id, game: name, bytes, mostGames, deepestVariation }: Upload) {
      const game = findGame(games, name);
      const read = game && readerOf(game);
      if (!read) throw new Error(`${name} cannot be imported.`);
      const text = decodeText(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), '[Event ');
      const total = { games: 0, size: 0 };
      for (const found of read(text, deepestVariation)) {
        if (found) total.size += found.size;
        else await breathe();
        if (found && ++total.games > mostGames) break;
      }
      uploads.set(id, read(text, deepestVariation)[Symbol.iterator]());
      return total;
    },

    /** The next few games. */
    async readImport(id: number): Promise<(CheckedGame | ImportFault)[]> {
      const upload = uploads.get(id);
      if (!upload) throw new Error('The thread that held this upload has ended.');
      const batch: (CheckedGame | ImportFault)[] = [];
      for (let size = 0; size < BATCH_SIZE; ) {
        const { done, value: found } = upload.next();
        if (done) break;
        if (found) batch.push(check(found));
        else await breathe();
        size += found ? found.size + GAME_SIZE : 0;
      }
      return batch;
    },

    closeImport(id: number): void {
      uploads.delete(id);
    },
  };
}

export type FileTasks = ReturnType<typeof makeFileTasks>;
