import { mdiDoorClosed, mdiTuneVariant } from '@mdi/js';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { t as page, wordsOf } from '../../words/page-words.ts';
import type { OptionsFormProps, Setup } from '../game-entry.ts';
import type { Room } from '../room.ts';

const t = wordsOf('team');

interface HostControlsProps {
  room: Room;
  OptionsForm: ComponentType<OptionsFormProps>;
}

export function HostControls({ room, OptionsForm }: HostControlsProps) {
  const [dialog, setDialog] = useState<'options' | 'close'>();
  const dismiss = () => setDialog(undefined);

  function save({ options }: Setup) {
    // First, so that a refusal is not shown behind the dialog.
    dismiss();
    void room.send({ type: 'options', options: { ...options } });
  }

  function close() {
    dismiss();
    void room.send({ type: 'abort' });
  }

  return (
    <div class="host-controls">
      <p>{t('you-host')}</p>
      <button type="button" class="button small quiet" onClick={() => setDialog('options')}>
        <Icon path={mdiTuneVariant} />
        {t('options')}
      </button>
      <button type="button" class="button small quiet" onClick={() => setDialog('close')}>
        <Icon path={mdiDoorClosed} />
        {t('close')}
      </button>
      {dialog === 'options' && (
        <Dialog title={t('options')} onClose={dismiss}>
          <OptionsForm initial={room.state.options} onSubmit={save}>
            <button type="submit" class="button primary">
              {t('options.save')}
            </button>
          </OptionsForm>
        </Dialog>
      )}
      {dialog === 'close' && (
        <Dialog title={t('close.title')} onClose={dismiss}>
          <p>{t('close.hint')}</p>
          <div class="dialog-actions">
            <button type="button" class="button" onClick={dismiss}>
              {page('shell.cancel')}
            </button>
            <button type="button" class="button danger" onClick={close}>
              {t('close.confirm')}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
