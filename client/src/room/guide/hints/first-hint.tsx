import './first-hint.css';
import { mdiClose } from '@mdi/js';
import { IconButton } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';
import type { Room } from '../../room.ts';
import { useGuide } from '../use-guide.tsx';
import { useFirstTurn } from './use-first-turn.ts';

const t = wordsOf('guide');

interface FirstHintProps {
  room: Room;
  /** The name under which this browser remembers it, so never change one. Absent in a turn that has no hint. */
  lesson: string | undefined;
  text: string;
  /** Called before it goes at the reader's wish, to give the focus a new home. */
  onDismiss?(): void;
}

/** A line of help in a player's first turn. It takes no room: it lies over whatever is positioned around it. */
export function FirstHint({ room, lesson, text, onDismiss }: FirstHintProps) {
  const { isDue, dismiss } = useFirstTurn(room, lesson);
  // Outside the hint, so that the guide stays open when the turn ends.
  const guide = useGuide(room);

  function close() {
    onDismiss?.();
    dismiss();
  }

  return (
    <>
      <div class="first-hint-place" aria-live="polite">
        {isDue && (
          <div class="first-hint" role="note" aria-label={t('hint.label')}>
            <p>
              <strong>{t('hint.lead')}</strong> {text}{' '}
              <button type="button" onClick={guide.open}>
                {t('open')}
              </button>
            </p>
            <IconButton path={mdiClose} label={t('hint.dismiss')} onClick={close} />
          </div>
        )}
      </div>
      {guide.dialog}
    </>
  );
}
