import { mdiDice5Outline } from '@mdi/js';
import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { PLAYER_PATH } from '../room/room-path.ts';
import { offerName } from '../session/identity.ts';
import { rename, returnToUsualPlayer, type Session } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { IconButton } from '../ui/icon.tsx';
import { roomWords, t } from '../words/page-words.ts';

export function NameDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const [name, setName] = useState(session.player.name);
  const [error, setError] = useState<ApiError>();
  const id = useId();

  useLayoutEffect(() => setError(undefined), [name]);

  async function save() {
    const answer = await rename(session, name);
    if (answer.ok) onClose();
    else setError(answer.error);
  }

  return (
    <Dialog title={t('name.title')} onClose={onClose}>
      <Form class="stack" onSubmit={save}>
        <div>
          <label class="label" for={id}>
            {t('name.label')}
          </label>
          <div class="row">
            <input
              id={id}
              class="field"
              required
              value={name}
              aria-invalid={error !== undefined}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            <IconButton
              path={mdiDice5Outline}
              label={t('name.another')}
              repeats
              onClick={() => setName(offerName())}
            />
          </div>
          <p class="fault" role="alert">
            {error && roomWords.error(error)}
          </p>
        </div>
        <button type="submit" class="button primary">
          {t('name.save')}
        </button>
      </Form>
      <a class="hint" href={PLAYER_PATH} onClick={onClose}>
        {t('name.manage')}
      </a>
      {session.slot === 'tabIdentity' && (
        <div class="notice">
          <p>{t('name.tab-only')}</p>
          <button type="button" class="button small" onClick={() => returnToUsualPlayer().then(onClose)}>
            {t('name.back-to-usual')}
          </button>
        </div>
      )}
    </Dialog>
  );
}
