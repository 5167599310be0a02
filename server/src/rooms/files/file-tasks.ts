import { setImmediate as yieldToOtherTasks } from 'node:timers/promises';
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
import type { Creation } from '../../log/entries.ts';
import { importIdentity } from '../../storage/import-identity.ts';
import type { EntryRow } from '../../storage/rows.ts';
import { decodeText } from '../../system/file-text.ts';
import type { Input } from '../decide/input.ts';
import { gameOf } from '../game-of.ts';
import { importFormatOf, type PageWanted, pageOfDocument, stepsOfDocument } from './document.ts';

/** About this many moves are checked for one answer. */
const BATCH_SIZE = 1000;
/** Besides its moves, a game costs about as much as this many. */
const GAME_SIZE = 100;

export interface FileToWrite {
  format: string;
  language: Language;
  head: Omit<GameRecord, 'steps'>;
  /** The room's log, as JSON lists of rows. */
  slices: string[];
  /** What an imported game has in its place. */
  document?: string;
  /** Whether actions and teams' own events may be shown. */
  isOpen: boolean;
}

export interface Upload {
  /** Names the upload in the calls that follow. */
  id: number;
  game: string;
  host: string;
  bytes: Uint8Array;
  charset?: string;
  mostGames: number;
  mostMoves: number;
  deepestVariation: number;
}

/** A game that the rules have passed, ready to be stored. */
export interface CheckedGame extends Omit<ForeignGame, 'document'> {
  document: string;
  identity: Required<Creation>;
  size: number;
  moves: number;
  /** Each seat's last known time. */
  clocks?: Record<string, number>;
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

function check(found: FoundGame, game: Game, host: string): CheckedGame | ImportFault {
  const foreign = found.check();
  if ('reason' in foreign) return foreign;
  const steps = importFormatOf(game)?.stepsOf(foreign) ?? [];
  const clocks = steps.flatMap(({ seat, clock }) => (clock === undefined ? [] : [[seat, clock]]));
  return {
    ...foreign,
    document: JSON.stringify(foreign.document),
    identity: importIdentity(host, foreign),
    size: found.size,
    moves: steps.length,
    clocks: clocks.length > 0 ? Object.fromEntries(clocks) : undefined,
  };
}

/** Nothing, if the bytes are not text in that encoding. UTF-16 with no mark would pass as UTF-8, but for its zeros. */
function textOf({ bytes, charset }: Upload): string | undefined {
  try {
    const text = decodeText(bytes, charset);
    return text.slice(0, 4).includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

/** What the file thread does. An upload is read one game at a time, twice: to count it, and then to check it. */
export function makeFileTasks(games: readonly Game[]) {
  const uploads = new Map<number, { game: Game; host: string; found: Iterator<FoundGame | undefined> }>();

  return {
    writeFile({ format, language, head, slices, isOpen, document: stored }: FileToWrite): Uint8Array {
      const game = gameOf(games, { ...head, code: head.room });
      const writer = formatsOf(game).get(format);
      if (!writer)
        throw new Error(`Version ${head.rulesVersion} of ${head.game} cannot be saved as ${format}.`);
      const entries = slices.flatMap((slice): EntryRow[] => JSON.parse(slice));
      const document = stored && JSON.parse(stored);
      const steps = document
        ? stepsOfDocument(game, head, document)
        : entries.flatMap((entry) => stepsOf(entry, isOpen));
      return new TextEncoder().encode(writer.write({ ...head, steps, document }, language));
    },

    /** As JSON, which crosses to the other thread quicker than objects do. */
    readPage(wanted: PageWanted): string {
      return JSON.stringify(pageOfDocument(games, wanted));
    },

    /** Counts the games and adds up their sizes, until either is over its limit. It gives nothing for a wrong encoding. */
    async openImport(upload: Upload) {
      const { id, host, mostGames, mostMoves, deepestVariation } = upload;
      const game = findGame(games, upload.game);
      const read = game && importFormatOf(game)?.read;
      if (!game || !read) throw new Error(`${upload.game} cannot be imported.`);
      const text = textOf(upload);
      if (text === undefined) return undefined;
      const total = { games: 0, size: 0 };
      for (const found of read(text, deepestVariation)) {
        if (found) total.size += found.size;
        else await yieldToOtherTasks();
        if ((found && ++total.games > mostGames) || total.size > mostMoves) break;
      }
      uploads.set(id, { game, host, found: read(text, deepestVariation)[Symbol.iterator]() });
      return total;
    },

    /** The next few games. */
    async readImport(id: number): Promise<(CheckedGame | ImportFault)[]> {
      const upload = uploads.get(id);
      if (!upload) throw new Error('The thread that held this upload has ended.');
      const batch: (CheckedGame | ImportFault)[] = [];
      for (let size = 0; size < BATCH_SIZE; ) {
        const { done, value: found } = upload.found.next();
        if (done) break;
        if (found) batch.push(check(found, upload.game, upload.host));
        else await yieldToOtherTasks();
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
