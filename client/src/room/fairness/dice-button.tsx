import './dice-button.css';
import { mdiAlertOctagonOutline, mdiCheckDecagram, mdiDice5Outline } from '@mdi/js';
import type { Answer } from '@turnhall/shared/protocol/errors';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { roomWords, wordsOf } from '../../words/page-words.ts';
import type { Room } from '../room.ts';
import type { DiceCheck } from './check-dice.ts';

const t = wordsOf('dice');

type Progress = Answer<DiceCheck> | 'checking' | 'unloaded';

function Finding({ progress }: { progress: Progress }) {
  if (typeof progress === 'string') return <p>{t(progress)}</p>;
  if (!progress.ok) return <p class="fault">{roomWords.error(progress.error)}</p>;
  const { isFair, sentence, seen } = progress;
  return (
    <>
      <div class="dice-verdict" data-fair={isFair}>
        <Icon path={isFair ? mdiCheckDecagram : mdiAlertOctagonOutline} />
        <p>
          <strong>{t(isFair ? 'passed' : 'failed')}</strong>
          {sentence()}
        </p>
      </div>
      <p>{t(`seen.${seen}`)}</p>
    </>
  );
}

function Report({ room }: { room: Room }) {
  const [progress, setProgress] = useState<Progress>('checking');
  useEffect(() => {
    import('./check-dice.ts')
      .then(({ checkDice }) => checkDice(room))
      .then(setProgress, () => setProgress('unloaded'));
  }, []);
  const fairness = typeof progress !== 'string' && progress.ok ? progress.fairness : undefined;
  return (
    <>
      <div class="stack" role="status">
        <Finding progress={progress} />
      </div>
      {fairness && (
        <dl class="dice-figures">
          <dt class="hint">{t('commitment')}</dt>
          <dd>{fairness.commitment}</dd>
          <dt class="hint">{t('seed')}</dt>
          <dd>{fairness.seed}</dd>
        </dl>
      )}
    </>
  );
}

/** For an ended game with chance. */
export function DiceButton({ room }: { room: Room }) {
  const [isOpen, setOpen] = useState(false);
  if (!room.state.fairness) return null;
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        <Icon path={mdiDice5Outline} />
        {t('check')}
      </button>
      {isOpen && (
        <Dialog title={t('check')} onClose={() => setOpen(false)}>
          <Report room={room} />
        </Dialog>
      )}
    </>
  );
}
