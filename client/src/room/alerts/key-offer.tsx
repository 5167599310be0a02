import { mdiClose } from '@mdi/js';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { recall, remember } from '../../browser/storage.ts';
import { hasKey, type Session } from '../../session/session.ts';
import { IconButton } from '../../ui/icon.tsx';
import { t } from '../../words/page-words.ts';
import { PLAYER_PATH } from '../room-path.ts';

const declinedBy = signal(recall('keyDeclined'));

export const isKeyOffered = ({ player }: Session) => hasKey.value === false && declinedBy.value !== player.id;

/** One line, so that in a room it covers no more than the header. */
export function Offer({
  text,
  onDismiss,
  children,
}: {
  text: string;
  onDismiss(): void;
  children: ComponentChildren;
}) {
  return (
    <div class="notice offer">
      <p>{text}</p>
      {children}
      <IconButton path={mdiClose} label={t('sign.dismiss')} onClick={onDismiss} />
    </div>
  );
}

export function KeyOffer({ session, text }: { session: Session; text: string }) {
  if (!isKeyOffered(session)) return null;

  function decline() {
    remember('keyDeclined', session.player.id);
    declinedBy.value = session.player.id;
  }

  return (
    <Offer text={text} onDismiss={decline}>
      <a class="button primary small" href={PLAYER_PATH}>
        {t('inbox.key')}
      </a>
    </Offer>
  );
}
