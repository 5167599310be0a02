import type { Finding, PlayedGame } from '@turnhall/shared/games/chess/engine/review';
import { useEffect, useState } from 'preact/hooks';

export type EngineStatus = 'working' | 'done' | 'failed';

export interface Findings {
  /** By ply, as far as the engine has come. */
  findings: readonly Finding[];
  status: EngineStatus;
}

/** Runs the engine off the page's thread, and returns the way to stop it. */
export function runEngine<Found>(
  task: object,
  tell: (status: EngineStatus, found?: Found) => void,
): () => void {
  const worker = new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' });
  let latest: Found | undefined;
  worker.onmessage = ({ data }: MessageEvent<Found | null>) => {
    latest = data ?? latest;
    if (!data) worker.terminate();
    tell(data ? 'working' : 'done', latest);
  };
  worker.onerror = () => tell('failed', latest);
  worker.postMessage(task);
  return () => worker.terminate();
}

const NO_FINDINGS: Findings = { findings: [], status: 'working' };

/** The latest finished review, so that going between an ending and its replay does not repeat the work. */
let kept: { code: string; result: Findings } | undefined;

/** Reviews a room's game, for as long as there is a `game`. */
export function useFindings(code: string, game: PlayedGame | undefined): Findings {
  const [result, setResult] = useState(NO_FINDINGS);
  useEffect(() => {
    if (!game || kept?.code === code) return undefined;
    const stop = runEngine<Finding[]>(game, (status, findings = []) => {
      if (status === 'done') kept = { code, result: { findings, status } };
      setResult({ findings, status });
    });
    return () => {
      stop();
      setResult(NO_FINDINGS);
    };
  }, [code, game !== undefined]);
  return kept?.code === code ? kept.result : result;
}
