import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { ownPath } from '../../browser/page-facts.ts';
import { showRefusal } from '../../room/room-sounds.ts';
import { api } from '../../session/api.ts';
import { endIdentity, type Session } from '../../session/session.ts';
import { Confirmation } from '../../ui/confirmation.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { roomWords, wordsOf } from '../../words/page-words.ts';

const t = wordsOf('identity');

export function DeletePanel({ session }: { session: Session }) {
  const { route } = useLocation();
  const [isAsking, setAsking] = useState(false);
  const { name } = session.player;

  async function remove() {
    setAsking(false);
    const answer = await endIdentity(session, () => api.deletePlayer(session.token));
    if (!answer.ok) return showRefusal(roomWords.error(answer.error));
    toast(t('delete.done'));
    route(ownPath('/'));
  }

  return (
    <section class="identity-panel panel stack">
      <h2>{t('delete.title')}</h2>
      <p>{t('delete.hint', { name })}</p>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t('delete.do')}
      </button>
      {isAsking && (
        <Confirmation
          title={t('delete.question', { name })}
          action={t('delete.confirm')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>
            <strong>{t('delete.goes')}</strong> {t('delete.what-goes')}
          </p>
          <p>
            <strong>{t('delete.stays')}</strong> {t('delete.what-stays')}
          </p>
          <p>{t('delete.final')}</p>
        </Confirmation>
      )}
    </section>
  );
}
