import type { Finding, PlayedGame } from '@turnhall/shared/games/chess/engine/review';
import { useEffect, useState } from 'preact/hooks';

export interface Findings {
  /** By ply, as far as the engine has come. */
  findings: readonly Finding[];
  status: 'working' | 'done' | 'failed';
}

const UNBEGUN: Findings = { findings: [], status: 'working' };

/** The latest finished review, so that going between an ending and its replay does not repeat the work. */
let kept: { code: string; result: Findings } | undefined;

/** Runs the engine over a room's game, off the page's thread, for as long as there is a `game`. */
export function useFindings(code: string, game: PlayedGame | undefined): Findings {
  const [result, setResult] = useState(UNBEGUN);
  useEffect(() => {
    if (!game || kept?.code === code) return undefined;
    const worker = new Worker(new URL('./reviewer.ts', import.meta.url), { type: 'module' });
    let findings: Finding[] = [];
    worker.addEventListener('message', ({ data }: MessageEvent<Finding>) => {
      findings = findings.toSpliced(data.ply, 1, data);
      const next: Findings = { findings, status: data.ply === game.moves.length ? 'done' : 'working' };
      setResult(next);
      if (next.status === 'working') return;
      kept = { code, result: next };
      worker.terminate();
    });
    worker.addEventListener('error', () => setResult({ findings, status: 'failed' }));
    worker.postMessage(game);
    return () => {
      worker.terminate();
      setResult(UNBEGUN);
    };
  }, [code, game !== undefined]);
  return kept?.code === code ? kept.result : result;
}
