import { signal } from '@preact/signals';
import type { ApiError } from '@turnhall/shared/protocol/errors';
import { type ImportedGame, MOST_BYTES, type Progress, upload } from './upload.ts';

// The files that this tab is importing, one after another. They outlive the page, so leaving it stops nothing.

export interface Import {
  token: string;
  /** A `File`, unless it was pasted. */
  file: Blob;
  charset?: string;
  /** It stays after a failure, to say how far the import came. */
  progress?: Progress;
  trouble?: ApiError | 'too-large' | 'stopped';
  games?: ImportedGame[];
}

export const imports = signal<readonly Import[]>([]);

let running: AbortController | undefined;

export const isOpen = ({ trouble, games }: Import): boolean => !trouble && !games;

function change(file: Blob, changes: Partial<Import>): void {
  imports.value = imports.value.map((each) => (each.file === file ? { ...each, ...changes } : each));
}

/** The server finishes a file that it has, but not one that is still here. */
function warnOfLeaving(event: Event): void {
  if (imports.value.some((each) => isOpen(each) && each.progress?.stage !== 'reading'))
    event.preventDefault();
}

async function work(): Promise<void> {
  const next = imports.value.find(isOpen);
  if (running || !next) return;
  running = new AbortController();
  addEventListener('beforeunload', warnOfLeaving);
  const [{ file }, { signal }] = [next, running];
  change(file, { progress: { stage: 'sending', done: 0, total: file.size } });
  const send = () => upload({ ...next, signal, onProgress: (progress) => change(file, { progress }) });
  let answer = await send();
  // Many files dropped together meet the limit on uploads in a minute.
  if (!answer.ok && answer.error.reason === 'rate-player-imports') {
    const { retryAfterMs } = answer.error;
    change(file, { progress: undefined });
    await new Promise((resolve) => setTimeout(resolve, retryAfterMs));
    answer = await send();
  }
  change(file, answer.ok ? { games: answer.games } : { trouble: signal.aborted ? 'stopped' : answer.error });
  removeEventListener('beforeunload', warnOfLeaving);
  running = undefined;
  await work();
}

/** Queues files, and drops from the list the imports that have ended. */
export function addImports(token: string, files: Blob[]): void {
  const added = files.map(
    (file): Import => ({ token, file, trouble: file.size > MOST_BYTES ? 'too-large' : undefined }),
  );
  imports.value = [...imports.value.filter(isOpen), ...added];
  void work();
}

export function retryImport({ file }: Import, charset: string | undefined): void {
  change(file, { charset, trouble: undefined, progress: undefined });
  void work();
}

export const stopSending = (): void => running?.abort();
