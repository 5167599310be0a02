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

/** One line, so that in a room it covers no more than the header. */
function Offer({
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

/** For a player who has nothing to do here just now. */
export function useSlowPrompts(room: Room): Record<string, ComponentChildren> {
  const { state, session, myTeam } = room;
  const [dismissedAt, setDismissedAt] = useState<number>();
  const [isUndecided, setUndecided] = useState(() => recall('notifications') === undefined);
  const hasTime = state.status === 'ended' || (state.status === 'playing' && !isLive(state));
  if (!myTeam || !hasTime || isMyTurn(room)) return {};
  const turns = turnsElsewhere.value;
  if (turns[0] && dismissedAt !== state.turn) {
    return {
      next: (
        <Offer
          text={t('inbox.waiting', { count: turns.length })}
          onDismiss={() => setDismissedAt(state.turn)}
        >
          <a class="button primary small" href={roomPath(turns[0].room)}>
            {t('watch.next')}
          </a>
        </Offer>
      ),
    };
  }
  if (state.deadline?.kind !== 'days') return {};
  if (isKeyOffered(session)) return { key: <KeyOffer session={session} text={t('inbox.key-brief')} /> };
  if (!isUndecided) return {};

  function decline() {
    remember('notifications', recall('notifications') ?? 'off');
    setUndecided(false);
  }

  return {
    notify: (
      <Offer text={t('inbox.notify-offer')} onDismiss={decline}>
        <NotifyButton onSwitched={decline} />
      </Offer>
    ),
  };
}
