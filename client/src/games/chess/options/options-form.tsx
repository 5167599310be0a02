import './options-form.css';
import { isRefusal } from '@turnhall/shared/contract/game';
import { parseFen, START_FEN } from '@turnhall/shared/games/chess/fen';
import type { Rules } from '@turnhall/shared/games/chess/piece';
import { useId, useRef, useState } from 'preact/hooks';
import { Choices } from '../../../design/choices.tsx';
import { Form } from '../../../design/form.tsx';
import type { OptionsFormProps } from '../../game-entry.ts';
import { PieceArt } from '../pieces/piece-art.tsx';
import { chessWords, t } from '../words/screen-words.ts';
import { type ChessClock, ClockChoice, USUAL_CLOCK } from './clock-choice.tsx';

const RULES: Rules = 'standard';
const SIDES = ['white', 'random', 'black'] as const;

export function OptionsForm({ onSubmit, children }: OptionsFormProps) {
  const [side, setSide] = useState<(typeof SIDES)[number]>('random');
  const [clock, setClock] = useState<ChessClock>(USUAL_CLOCK);
  const [typedFen, setTypedFen] = useState('');
  const fenField = useRef<HTMLInputElement>(null);
  const faultId = useId();
  const fen = typedFen.trim() || START_FEN;
  const position = parseFen(fen, RULES);

  function submit() {
    if (isRefusal(position)) {
      fenField.current?.closest('details')?.setAttribute('open', '');
      fenField.current?.focus();
      return;
    }
    const seat = side !== 'random' ? side : Math.random() < 0.5 ? 'white' : 'black';
    onSubmit({ options: { rules: RULES, fen, clock }, seat });
  }

  return (
    <Form class="chess-options stack" onSubmit={submit}>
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
      <ClockChoice clock={clock} onChange={setClock} />
      <details>
        <summary>{t('form.position')}</summary>
        <input
          ref={fenField}
          class="field"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          placeholder={START_FEN}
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
