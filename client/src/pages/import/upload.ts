import { type Answer, type ApiError, fail } from '@turnhall/shared/protocol/errors';
import { ownPath } from '../../browser/page-facts.ts';

export const MOST_BYTES = 10 * 1024 * 1024;

export interface GoodGame {
  room: string;
  plies: number;
  duplicate?: true;
  /** The line of the first variation that could not be played. */
  keptAsText?: number;
}

export interface BadGame {
  error: ApiError & { game: number; line: number; move?: string };
}

export type ImportedGame = GoodGame | BadGame;

export interface Progress {
  /** Bytes are sent, and then games are read. */
  stage: 'sending' | 'reading';
  done: number;
  total: number;
}

/** A line of the answer. One that fails before its first line is plain JSON, of the same shape. */
interface Report {
  done?: number;
  total?: number;
  games?: ImportedGame[];
  error?: ApiError;
}

function lastReport(lines: string): Report {
  try {
    return JSON.parse(lines.trimEnd().split('\n').at(-1) ?? '') ?? {};
  } catch {
    // Half a line, or a proxy's error page.
    return {};
  }
}

interface Upload {
  token: string;
  file: Blob;
  charset?: string;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** It never rejects. `fetch` would not tell how much has been sent. */
export function upload({
  token,
  file,
  charset,
  signal,
  onProgress,
}: Upload): Promise<Answer<{ games: ImportedGame[] }>> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded }) =>
      onProgress({ stage: 'sending', done: loaded, total: file.size });
    request.upload.onload = () => onProgress({ stage: 'reading', done: 0, total: 0 });
    request.onprogress = () => {
      const text = request.responseText;
      const { done, total } = lastReport(text.slice(0, text.lastIndexOf('\n') + 1));
      if (done !== undefined && total !== undefined) onProgress({ stage: 'reading', done, total });
    };
    request.onloadend = () => {
      const { games, error } = lastReport(request.responseText);
      if (error) resolve({ ok: false, error });
      else if (!games) resolve(fail('unavailable', 'The server did not answer.'));
      else if (games.length === 0) resolve(fail('bad-request', 'The file holds no game.', 'no-games'));
      else resolve({ ok: true, games });
    };
    signal.addEventListener('abort', () => request.abort());
    request.open('POST', ownPath('/api/imports'));
    request.setRequestHeader('Authorization', `Bearer ${token}`);
    request.setRequestHeader(
      'Content-Type',
      `application/x-chess-pgn${charset ? `; charset=${charset}` : ''}`,
    );
    request.setRequestHeader('Accept', 'application/x-ndjson');
    request.send(file);
  });
}
