import '../../room/invitation/invitation.css';
import { mdiCellphoneLink, mdiKeyOutline } from '@mdi/js';
import type { Failure } from '@turnhall/shared/protocol/errors';
import { LONGEST_LINK, parseKey } from '@turnhall/shared/protocol/room-code';
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { useInvitationLink } from '../../room/invitation/invitation-link.ts';
import { QrCode } from '../../room/invitation/qr-code.tsx';
import { PLAYER_PATH, RECOVERY_PATH } from '../../room/room-path.ts';
import { showRefusal } from '../../room/room-sounds.ts';
import { api } from '../../session/api.ts';
import { askWhoAmI, hasKey, hasNetwork, type Session } from '../../session/session.ts';
import { ConfirmedButton } from '../../ui/confirmation.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Form } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { announce } from '../../ui/notices/announcements.tsx';
import { toast } from '../../ui/notices/toasts.tsx';
import { t as page, roomWords, wordsOf } from '../../words/page-words.ts';
import { setArriving } from './arriving.ts';

// The links that make another browser this player: a lasting key, and a transfer for use at once.

const t = wordsOf('identity');

/** As long as the server honours a code. It is counted here, since this device's clock may be wrong. */
const TRANSFER_MS = 5 * 60_000;

function SecretLink(props: { kind: 'key' | 'carry'; secret: string; children?: ComponentChildren }) {
  const { kind, secret, children } = props;
  const { url, reach } = useInvitationLink(kind === 'key' ? RECOVERY_PATH : PLAYER_PATH);
  // After the `#`, which a browser sends to no server and so to no log.
  const link = `${url}#${secret}`;
  useEffect(() => announce(t(`${kind}.warning`)), []);
  return (
    <div class="invitation">
      <CopyField
        label={t(`${kind}.link`)}
        text={link}
        copied={page('invite.copied')}
        hint={reach && page(`invite.${reach}`)}
      />
      <div class="invitation-ticket">
        <QrCode text={link} label={t(`${kind}.qr`)} />
        <p>
          {children}
          {t(`${kind}.warning`)}
        </p>
      </div>
    </div>
  );
}

/** Each new secret ends the one before, so only one is asked for at a time: the one that is shown must be the last. */
function useSecret(ask: () => Promise<string | Failure | undefined>) {
  const [secret, setSecret] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  async function renew() {
    if (isBusy) return;
    setBusy(true);
    const answer = await ask();
    setBusy(false);
    if (typeof answer !== 'object') return setSecret(answer);
    showRefusal(roomWords.error(answer.error));
    // With no answer, the server may have ended the one on show.
    if (answer.error.code === 'unavailable' && hasNetwork.peek()) setSecret(undefined);
  }
  return { secret, renew, drop: () => setSecret(undefined) };
}

export function KeyPanel({ session }: { session: Session }) {
  const { secret, renew } = useSecret(async () => {
    // Another tab or device may have made one since, which only a confirmed press may end.
    if (!hasKey.peek() && (await askWhoAmI(session.slot, session.token).then(() => hasKey.peek())))
      return undefined;
    const answer = await api.makeKey(session.token);
    if (!answer.ok) return answer;
    hasKey.value = true;
    return answer.key;
  });
  return (
    <section class="identity-panel panel stack">
      <h2>{t('key.title')}</h2>
      <p>{t(hasKey.value && !secret ? 'key.made' : 'key.hint', { name: session.player.name })}</p>
      {secret && (
        <SecretLink key={secret} kind="key" secret={secret}>
          <span class="recovery-key" translate={false}>
            {secret}
          </span>
        </SecretLink>
      )}
      {hasKey.value ? (
        <ConfirmedButton
          class="button"
          title={t('key.question')}
          hint={t('key.ends-earlier')}
          action={t('key.again')}
          onConfirm={renew}
        >
          {t('key.again')}
        </ConfirmedButton>
      ) : (
        <button type="button" class="button primary" disabled={hasKey.value === undefined} onClick={renew}>
          <Icon path={mdiKeyOutline} />
          {t('key.make')}
        </button>
      )}
    </section>
  );
}

export function TransferPanel({ session }: { session: Session }) {
  const { secret, renew, drop } = useSecret(async () => {
    const answer = await api.offerTransfer(session.token);
    return answer.ok ? answer.code : answer;
  });
  useEffect(() => {
    if (secret === undefined) return undefined;
    return session.connection.clock.after(TRANSFER_MS, () => {
      drop();
      toast(t('carry.expired'));
    });
  }, [secret]);
  return (
    <section class="identity-panel panel stack">
      <h2>{t('carry.title')}</h2>
      <p>{t('carry.hint', { name: session.player.name })}</p>
      {secret && <SecretLink key={secret} kind="carry" secret={secret} />}
      <button type="button" class="button" onClick={renew}>
        <Icon path={mdiCellphoneLink} />
        {t(secret ? 'carry.again' : 'carry.make')}
      </button>
    </section>
  );
}

/** For a key on paper, and for an installed app, in which no link opens. */
export function EntryPanel() {
  const [text, setText] = useState('');
  const id = useId();

  function submit() {
    const code = new RegExp(`${PLAYER_PATH}/?#([\\w-]+)`).exec(text)?.[1];
    setArriving(code ? { code } : { key: parseKey(text) });
  }

  return (
    <section class="identity-panel panel stack">
      <h2>{t('enter.title')}</h2>
      <Form onSubmit={submit}>
        <label class="label" for={id}>
          {t('enter.label')}
        </label>
        <div class="row">
          <input
            id={id}
            class="field"
            required
            maxLength={LONGEST_LINK}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button">
            {t('enter.do')}
          </button>
        </div>
      </Form>
    </section>
  );
}
