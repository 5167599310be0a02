import { mdiTuneVariant } from '@mdi/js';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { wordsOf } from '../../words/page-words.ts';
import type { OptionsFormProps, Setup } from '../game-entry.ts';
import { CloseLobbyButton } from '../give-up-button.tsx';
import type { Room } from '../room.ts';

const t = wordsOf('team');

interface HostControlsProps {
  room: Room;
  OptionsForm?: ComponentType<OptionsFormProps>;
}

export function HostControls({ room, OptionsForm }: HostControlsProps) {
  const [isEditing, setEditing] = useState(false);
  const dismiss = () => setEditing(false);

  function save({ options }: Setup) {
    // First, so that a refusal is not shown behind the dialog.
    dismiss();
    void room.send({ type: 'options', options: { ...options } });
  }

  return (
    <div class="host-controls">
      <p>{t('you-host')}</p>
      {OptionsForm && (
        <button type="button" class="button small quiet" onClick={() => setEditing(true)}>
          <Icon path={mdiTuneVariant} />
          {t('options')}
        </button>
      )}
      <CloseLobbyButton room={room} />
      {isEditing && OptionsForm && (
        <Dialog title={t('options')} onClose={dismiss}>
          <OptionsForm initial={room.state.options} onSubmit={save}>
            <button type="submit" class="button primary" disabled={room.isOffline}>
              {t('options.save')}
            </button>
          </OptionsForm>
        </Dialog>
      )}
    </div>
  );
}
