import './options-form.css';
import { isRefusal } from '@turnhall/shared/contract/game';
import { parseFen, START_FEN } from '@turnhall/shared/games/chess/fen';
import { isChessOptions } from '@turnhall/shared/games/chess/line';
import { RULES, type Rules, VARIANTS } from '@turnhall/shared/games/chess/variants';
import { useId, useRef, useState } from 'preact/hooks';
import type { OptionsFormProps } from '../../../room/game-entry.ts';
import { Choices } from '../../../ui/choices.tsx';
import { Form } from '../../../ui/form.tsx';
import { PieceArt } from '../pieces/piece-art.tsx';
import { chessWords, t } from '../words.ts';
import { type ChessTime, ClockChoice, USUAL_CLOCK } from './clock-choice.tsx';

const SIDES = ['white', 'random', 'black'] as const;

export function OptionsForm({ initial, isSeatless, onSubmit, children }: OptionsFormProps) {
  const given = initial && isChessOptions(initial) ? initial : undefined;
  const [rules, setRules] = useState(given?.rules ?? 'standard');
  const [side, setSide] = useState<(typeof SIDES)[number]>('random');
  const [time, setTime] = useState<ChessTime>(
    given && isSeatless ? { clock: given.clock, turnDays: given.turnDays } : { clock: USUAL_CLOCK },
  );
  const [typedFen, setTypedFen] = useState(isSeatless && given?.fen === START_FEN ? '' : (given?.fen ?? ''));
  const fenField = useRef<HTMLInputElement>(null);
  const faultId = useId();
  const { isShuffled, hasCheck } = VARIANTS[rules];
  const fen = typedFen.trim() || (isShuffled ? '' : START_FEN);
  const position = parseFen(fen || START_FEN, rules);

  function submit() {
    if (isRefusal(position)) {
      fenField.current?.closest('details')?.setAttribute('open', '');
      fenField.current?.focus();
      return;
    }
    const seat = side !== 'random' ? side : Math.random() < 0.5 ? 'white' : 'black';
    onSubmit({ options: { rules, fen, ...time }, seat });
  }

  return (
    <Form class="chess-options stack" onSubmit={submit}>
      {!isSeatless && (
        <Choices legend={t('form.side')} values={SIDES} chosen={side} onChoose={(chosen) => setSide(chosen)}>
          {(side) => (
            <>
              <span class="side-art">
                {side !== 'black' && <PieceArt color="white" kind="king" />}
                {side !== 'white' && <PieceArt color="black" kind="king" />}
              </span>
              {side === 'random' ? t('form.random') : chessWords.seat(side)}
            </>
          )}
        </Choices>
      )}
      <ClockChoice {...time} onChange={setTime} />
      <div class="chess-rules">
        <RulesChoice rules={rules} onChoose={setRules} />
        <p class="hint" aria-live="polite">
          {!hasCheck && t('rules.original-hint')}
          {isShuffled && t('rules.chess960-hint')}
        </p>
      </div>
      <details open={given !== undefined && (!isSeatless || ![START_FEN, ''].includes(given.fen))}>
        <summary>{t('form.position')}</summary>
        <input
          ref={fenField}
          class="field"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          placeholder={isShuffled ? undefined : START_FEN}
          aria-label={t('form.fen')}
          aria-invalid={isRefusal(position)}
          aria-describedby={faultId}
          value={typedFen}
          onInput={(event) => setTypedFen(event.currentTarget.value)}
        />
        <p id={faultId} class="fault" aria-live="polite">
          {isRefusal(position) && chessWords.refusal(position.reason)}
        </p>
      </details>
      {children}
    </Form>
  );
}

export function RulesChoice({ rules, onChoose }: { rules: Rules; onChoose(rules: Rules): void }) {
  return (
    <Choices legend={t('form.rules')} values={RULES} chosen={rules} onChoose={onChoose}>
      {(choice) => t(`rules.${choice}`)}
    </Choices>
  );
}
