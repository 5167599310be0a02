import { isRefusal } from '@turnhall/shared/contract/game';
import { makeFen, parseFen, START_FEN } from '@turnhall/shared/games/chess/fen';
import type { Rules } from '@turnhall/shared/games/chess/variants';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { ANALYSIS_PATH } from '../../../room/room-path.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Form } from '../../../ui/form.tsx';
import { RulesChoice } from '../options/options-form.tsx';
import { chessWords, t } from '../words.ts';

/** Opens the analysis board on a FEN. */
export function PositionDialog({ onClose }: { onClose(): void }) {
  const { route } = useLocation();
  const [text, setText] = useState('');
  const [rules, setRules] = useState<Rules>('standard');
  const position = parseFen(text.trim() || START_FEN, rules);

  function open() {
    if (isRefusal(position)) return;
    onClose();
    route(`${ANALYSIS_PATH}?${new URLSearchParams({ fen: makeFen(position), rules })}`);
  }

  return (
    <Dialog title={t('analysis.position')} onClose={onClose}>
      <Form class="stack" onSubmit={open}>
        <label>
          <span class="label">{t('form.fen')}</span>
          <input
            class="field"
            autocapitalize="off"
            spellcheck={false}
            placeholder={START_FEN}
            aria-invalid={isRefusal(position)}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <p class="fault" aria-live="polite">
          {isRefusal(position) && chessWords.refusal(position.reason)}
        </p>
        <RulesChoice rules={rules} onChoose={setRules} />
        <button type="submit" class="button primary">
          {t('analysis.open')}
        </button>
      </Form>
    </Dialog>
  );
}
