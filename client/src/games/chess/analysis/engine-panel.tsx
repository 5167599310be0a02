import type { Opinion } from '@turnhall/shared/games/chess/engine/analysis';
import { shareOf } from '@turnhall/shared/games/chess/engine/judgement';
import { moveNumber, plyOf } from '@turnhall/shared/games/chess/line';
import type { Rules } from '@turnhall/shared/games/chess/variants';
import { useEffect, useState } from 'preact/hooks';
import { describeEvaluation } from '../review/review-words.ts';
import { type EngineStatus, runEngine } from '../review/use-findings.ts';
import { t } from '../words.ts';

/** So that holding an arrow key down does not start a worker for each move. */
const SETTLE_MS = 120;

interface Thinking {
  fen: string;
  status: EngineStatus;
  opinion?: Opinion;
}

/** Nothing while the engine is off. */
export function useThinking(fen: string, rules: Rules, isOn: boolean): Thinking | undefined {
  const [latest, setLatest] = useState<Thinking>();
  useEffect(() => {
    if (!isOn) return undefined;
    let stop = () => clearTimeout(timer);
    const timer = setTimeout(() => {
      stop = runEngine<Opinion>({ fen, rules }, (status, opinion) => setLatest({ fen, status, opinion }));
    }, SETTLE_MS);
    return () => stop();
  }, [fen, isOn]);
  if (!isOn) return undefined;
  return latest?.fen === fen ? latest : { fen, status: 'working' };
}

interface EnginePanelProps {
  thinking: Thinking | undefined;
  setOn(isOn: boolean): void;
  /** Adds the first moves of the best line to the tree. */
  follow(moves: Opinion['line']): void;
}

export function EnginePanel({ thinking, setOn, follow }: EnginePanelProps) {
  const { opinion, status, fen = '' } = thinking ?? {};
  const waiting = status && t(status === 'failed' ? 'analysis.failed' : 'analysis.thinking');
  const share = opinion ? shareOf(opinion.evaluation, 'white') : 0.5;
  return (
    <section class="engine panel" aria-label={t('analysis.engine')} data-status={status}>
      <div class="row">
        <label class="check">
          <input
            type="checkbox"
            checked={Boolean(thinking)}
            onChange={({ currentTarget }) => setOn(currentTarget.checked)}
          />
          {t('analysis.engine')}
        </label>
        <strong>{opinion ? describeEvaluation(opinion.evaluation) : waiting}</strong>
      </div>
      {thinking && (
        <>
          <div class="engine-bar" aria-hidden="true">
            <span style={{ width: `${100 * share}%` }} />
          </div>
          <p class="engine-line">
            {opinion?.line.map(({ san }, index, line) => {
              const ply = plyOf(fen) + index;
              return (
                <button key={index} type="button" onClick={() => follow(line.slice(0, index + 1))}>
                  {index === 0 || ply % 2 === 0 ? `${moveNumber(ply)} ${san}` : san}
                </button>
              );
            })}
          </p>
        </>
      )}
    </section>
  );
}
