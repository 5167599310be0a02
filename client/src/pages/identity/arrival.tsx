import type { ApiError } from '@turnhall/shared/protocol/errors';
import type { Player } from '@turnhall/shared/protocol/state';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { ownPath } from '../../browser/page-facts.ts';
import { api, type Secret } from '../../session/api.ts';
import { recallIdentity } from '../../session/identity.ts';
import { adoptIdentity, hasGames, linkStatus } from '../../session/session.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Loading } from '../../ui/loading.tsx';
import { NarrowPage } from '../../ui/narrow-page.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import { arriving, setArriving } from './arriving.ts';

const t = wordsOf('identity');

interface Parties {
  guest: Player;
  /** The browser's usual player, if there is anything of theirs to keep. */
  displaced?: Player;
  isHereAlready: boolean;
}

async function findParties(secret: Secret): Promise<Parties | ApiError> {
  const usual = recallIdentity('identity');
  const [owner, isWorthKeeping] = await Promise.all([api.ownerOf(secret), usual && hasGames(usual)]);
  if (!owner.ok) return owner.error;
  const isHereAlready = usual?.player.id === owner.player.id;
  return { guest: owner.player, displaced: isWorthKeeping ? usual?.player : undefined, isHereAlready };
}

/** A code is spent only on the press, so that a link's preview or a stray tap costs nothing. */
export function Arrival({ secret, token }: { secret: Secret; token: string }) {
  const { route } = useLocation();
  const [isBusy, setBusy] = useState(false);
  const [parties, setParties] = useState<Parties>();
  const [error, setError] = useState<ApiError>();
  const isOffline = linkStatus.value === 'offline';
  useEffect(() => {
    if (isBusy || (parties && isOffline)) return;
    void findParties(secret).then((found) => {
      setError('guest' in found ? undefined : found);
      if ('guest' in found) setParties(found);
    });
  }, [isOffline, token]);
  useEffect(() => () => arriving.peek() === secret && setArriving(undefined), []);

  async function redeem() {
    if (isBusy) return;
    setBusy(true);
    const answer = await api.redeem(secret);
    setBusy(answer.ok);
    if (!answer.ok) return setError(answer.error);
    void adoptIdentity(answer);
    toast(page('name.now', { name: answer.player.name }));
    route(ownPath('/'), true);
  }

  if (!parties && !error) return <Loading />;
  const guest = parties && !parties.isHereAlready ? parties.guest : undefined;
  return (
    <NarrowPage title={t('arrive.title')} aside={null}>
      <div class="panel stack">
        {parties && (
          <p class="arrival-guest row">
            <Avatar player={parties.guest} />
            <strong>{t(guest ? 'arrive.who' : 'arrive.same', { name: parties.guest.name })}</strong>
          </p>
        )}
        {guest && parties?.displaced && <p>{t('arrive.displaced', { name: parties.displaced.name })}</p>}
        {guest && <p class="notice">{t('arrive.warning')}</p>}
        {error && (
          <p class="fault" role="alert">
            {roomWords.error(error)}
          </p>
        )}
        <div class="dialog-actions">
          <a class="button" href={ownPath('/')}>
            {page(guest ? 'shell.cancel' : 'lost.home')}
          </a>
          {guest && (
            <button type="button" class="button primary" aria-disabled={isBusy} onClick={redeem}>
              {page('name.play-as', { name: guest.name })}
            </button>
          )}
        </div>
      </div>
    </NarrowPage>
  );
}
