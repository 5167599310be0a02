import type { Answer } from '@turnhall/shared/protocol/errors';
import type { Device } from '@turnhall/shared/protocol/state';
import { useEffect, useState } from 'preact/hooks';
import { isLooking } from '../../browser/attention.ts';
import { NotifyButton } from '../../room/alerts/notify-button.tsx';
import { showRefusal } from '../../room/room-sounds.ts';
import { api } from '../../session/api.ts';
import { otherPlayers } from '../../session/identity.ts';
import { adoptIdentity, endIdentity, linkStatus, playAs, type Session } from '../../session/session.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { language } from '../../words/language.ts';
import { roomWords, wordsOf } from '../../words/page-words.ts';

// The devices of this player, and the other players of this device.

const t = wordsOf('identity');

/** A device that arrives by this page's own link should appear without a reload. */
const REFRESH_MS = 5000;

function nameOf({ browser, platform }: Device): string {
  return browser && platform ? t('device.kind', { browser, platform }) : (browser ?? t('device.unknown'));
}

function lastSeen({ current, lastSeenAt }: Device): string {
  const format = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return current ? t('device.this') : t('device.seen', { time: format.format(lastSeenAt) });
}

export function DevicesPanel({ session }: { session: Session }) {
  const [list, setList] = useState<Answer<{ devices: Device[] }>>();
  const refresh = () => api.devices(session.token).then(setList);
  const isOnline = linkStatus.value === 'online';
  useEffect(() => {
    if (!isOnline) return undefined;
    void refresh();
    const timer = setInterval(() => isLooking.peek() && refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [isOnline]);

  async function signOut({ id, current }: Device) {
    const send = () => api.signOut(session.token, id);
    const answer = await (current ? endIdentity(session, send) : send());
    if (answer.ok) toast(t('device.done'));
    else showRefusal(roomWords.error(answer.error));
    if (!current) await refresh();
  }

  return (
    <section class="identity-panel panel stack">
      <h2>{t('device.title')}</h2>
      {list?.ok === false && <p class="fault">{roomWords.error(list.error)}</p>}
      {list?.ok && (
        <ul class="identity-list">
          {list.devices.map((device) => (
            <li key={device.id}>
              <span>
                <strong>{nameOf(device)}</strong>
                <span class="hint">{lastSeen(device)}</span>
              </span>
              <ConfirmedButton
                class="button small"
                label={t('device.sign-out-of', { device: nameOf(device), seen: lastSeen(device) })}
                title={t('device.question', { device: nameOf(device) })}
                hint={t(device.current ? 'device.this-hint' : 'device.hint', { name: session.player.name })}
                action={t('device.sign-out')}
                onConfirm={() => signOut(device)}
              >
                {t('device.sign-out')}
              </ConfirmedButton>
            </li>
          ))}
        </ul>
      )}
      <NotifyButton />
    </section>
  );
}

export function OtherPlayersPanel({ session }: { session: Session }) {
  if (otherPlayers.value.length === 0) return null;
  return (
    <section class="identity-panel panel stack">
      <h2>{t('others.title')}</h2>
      <p>{t('others.hint')}</p>
      <ul class="identity-list">
        {otherPlayers.value.map((other) => (
          <li key={other.player.id}>
            <Avatar player={other.player} />
            <strong>{other.player.name}</strong>
            {other.token === session.token ? (
              <button type="button" class="button small" onClick={() => adoptIdentity(other)}>
                {t('others.make-usual')}
              </button>
            ) : (
              <button
                type="button"
                class="button small"
                aria-label={`${t('others.play')}: ${other.player.name}`}
                onClick={() => playAs(other)}
              >
                {t('others.play')}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
