import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { api } from '../../session/api.ts';
import { adoptIdentity, type Session } from '../../session/session.ts';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { roomWords, wordsOf } from '../../words/page-words.ts';
import { carriedCode } from './carried-code.ts';

const t = wordsOf('identity');

/** The code is spent only on the press, so that a link's preview or a stray tap costs nothing. */
export function Arrival({ code, session }: { code: string; session: Session }) {
  const { route } = useLocation();
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError>();
  const { name } = session.player;
  useEffect(
    () => () => {
      if (carriedCode.peek() === code) carriedCode.value = undefined;
    },
    [code],
  );

  async function redeem() {
    if (isBusy) return;
    setBusy(true);
    const answer = await api.redeemTransfer(code);
    setBusy(false);
    if (!answer.ok) return setError(answer.error);
    adoptIdentity(answer);
    toast(t('arrive.done', { name: answer.player.name }));
    route('/', true);
  }

  return (
    <NarrowPage title={t('arrive.title')} aside={null}>
      <div class="panel stack">
        <p>{t('arrive.hint', { name })}</p>
        <p class="notice">{t('arrive.warning')}</p>
        {error && (
          <p class="fault" role="alert">
            {roomWords.error(error)}
          </p>
        )}
        <div class="dialog-actions">
          <a class="button" href="/">
            {t('arrive.keep', { name })}
          </a>
          <button type="button" class="button primary" aria-disabled={isBusy} onClick={redeem}>
            {t('arrive.confirm')}
          </button>
        </div>
      </div>
    </NarrowPage>
  );
}
