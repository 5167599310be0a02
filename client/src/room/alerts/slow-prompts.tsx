import { isLive } from '@turnhall/shared/protocol/state';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { recall, remember } from '../../browser/storage.ts';
import { turnsElsewhere } from '../../session/inbox.ts';
import { partText } from '../../words/page-words.ts';
import { isMyTurn, type Room } from '../room.ts';
import { roomPath } from '../room-path.ts';
import { isKeyOffered, KeyOffer, Offer } from './key-offer.tsx';
import { NotifyButton } from './notify-button.tsx';

// What someone with slow games is offered: the next one to move in, and a way back to them all.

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
          text={partText('inbox.waiting', { count: turns.length })}
          onDismiss={() => setDismissedAt(state.turn)}
        >
          <a class="button primary small" href={roomPath(turns[0].room)}>
            {partText('watch.next')}
          </a>
        </Offer>
      ),
    };
  }
  if (state.deadline?.kind !== 'days') return {};
  if (isKeyOffered(session))
    return { key: <KeyOffer session={session} text={partText('inbox.key-brief')} /> };
  if (!isUndecided) return {};

  function decline() {
    remember('notifications', recall('notifications') ?? 'off');
    setUndecided(false);
  }

  return {
    notify: (
      <Offer text={partText('inbox.notify-offer')} onDismiss={decline}>
        <NotifyButton onSwitched={decline} />
      </Offer>
    ),
  };
}
