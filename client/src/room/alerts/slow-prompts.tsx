import { mdiClose } from '@mdi/js';
import { signal } from '@preact/signals';
import { isLive } from '@turnhall/shared/protocol/permissions';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { recall, remember } from '../../browser/storage.ts';
import { turnsElsewhere } from '../../session/inbox.ts';
import { hasKey, type Session } from '../../session/session.ts';
import { IconButton } from '../../ui/icon.tsx';
import { t } from '../../words/page-words.ts';
import { isMyTurn, type Room } from '../room.ts';
import { PLAYER_PATH, roomPath } from '../room-path.ts';
import { NotifyButton } from './notify-button.tsx';

// What someone with slow games is offered: the next one to move in, and a way back to them all.

const declinedBy = signal(recall('keyDeclined'));

const isKeyOffered = ({ player }: Session) => hasKey.value === false && declinedBy.value !== player.id;

export function KeyOffer({ session, children }: { session: Session; children?: ComponentChildren }) {
  if (!isKeyOffered(session)) return null;

  function decline() {
    remember('keyDeclined', session.player.id);
    declinedBy.value = session.player.id;
  }

  return (
    <div class="notice">
      <p>{t('inbox.key-offer')}</p>
      <div class="row">
        {children}
        <a class="button primary small" href={PLAYER_PATH}>
          {t('inbox.key')}
        </a>
        <IconButton path={mdiClose} label={t('sign.dismiss')} onClick={decline} />
      </div>
    </div>
  );
}

/** For a player who has nothing to do here just now. */
export function useSlowPrompts(room: Room): Record<string, ComponentChildren> {
  const { state, session, myTeam } = room;
  const [dismissedAt, setDismissedAt] = useState<number>();
  const hasTime = state.status === 'ended' || (state.status === 'playing' && !isLive(state));
  if (!myTeam || !hasTime || isMyTurn(room)) return {};
  const [next] = turnsElsewhere.value;
  if (next && dismissedAt !== state.turn) {
    return {
      next: (
        <div class="notice">
          <p>{t('inbox.waiting', { count: turnsElsewhere.value.length })}</p>
          <a class="button primary small" href={roomPath(next.room)}>
            {t('watch.next')}
          </a>
          <IconButton path={mdiClose} label={t('sign.dismiss')} onClick={() => setDismissedAt(state.turn)} />
        </div>
      ),
    };
  }
  if (state.deadline?.kind !== 'days' || !isKeyOffered(session)) return {};
  return {
    key: (
      <KeyOffer session={session}>
        <NotifyButton />
      </KeyOffer>
    ),
  };
}
