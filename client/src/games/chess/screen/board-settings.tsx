import './board-settings.css';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog.tsx';
import { IconButton } from '../../../ui/icon.tsx';
import { BOARD_ICON } from '../icons.ts';
import { ThemeChoice } from '../themes/theme-choice.tsx';
import { t } from '../words.ts';

const CONTROLS = ['touch', 'draw', 'inks', 'walk', 'pick', 'find', 'mark', 'escape'] as const;

/** The board's colours, and the controls that it cannot show for itself. */
export function BoardSettings() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton path={BOARD_ICON} label={t('board.settings')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('board.settings')} onClose={() => setOpen(false)}>
          <ThemeChoice />
          <dl class="board-help">
            {CONTROLS.map((control) => (
              <Fragment key={control}>
                <dt>{t(`help.${control}`)}</dt>
                <dd>{t(`help.${control}-does`)}</dd>
              </Fragment>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
