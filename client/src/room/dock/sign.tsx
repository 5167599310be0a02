import { mdiClose } from '@mdi/js';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../ui/icon.tsx';
import { partText, roomWords, t } from '../../words/page-words.ts';
import { mutedPlayers } from '../chat/muted-players.ts';
import { isMyTurn, type Room } from '../room.ts';
import { Reply } from './prompt.tsx';

/**
 * A sign for `news`, until the part that `selector` finds has been in view or the sign is dismissed.
 * `id` tells one piece of news from the next.
 */
function useSignFor(selector: string, news?: { id: unknown; text: string }): ComponentChildren {
  const [hiddenFor, setHiddenFor] = useState<unknown>();
  const id = news?.id;
  useLayoutEffect(() => {
    const part = id === undefined ? null : document.querySelector(selector);
    if (!part) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        const isSeen = entries.some(({ intersectionRatio }) => intersectionRatio >= 0.5);
        setHiddenFor(isSeen ? undefined : id);
        if (isSeen) observer.disconnect();
      },
      // A part that only reaches under the dock is not seen.
      { threshold: 0.5, rootMargin: '0px 0px -48px' },
    );
    observer.observe(part);
    return () => observer.disconnect();
  }, [id]);
  if (!news || hiddenFor !== id) return undefined;
  return (
    <div class="notice sign">
      <p class="clipped">{news.text}</p>
      <Reply
        label={partText('sign.show')}
        onPress={() => document.querySelector(selector)?.scrollIntoView({ block: 'center' })}
      />
      <IconButton path={mdiClose} label={t('sign.dismiss')} onClick={() => setHiddenFor(undefined)} />
    </div>
  );
}

function useChatNews({ chat, me }: Room) {
  const onArrival = useRef(chat);
  const isMuted = (id: string) => mutedPlayers.value.some((muted) => muted.id === id);
  const line = chat.findLast(
    (each) => each.from.id !== me.id && !isMuted(each.from.id) && !onArrival.current.includes(each),
  );
  return line && { id: line.id, text: partText('sign.chat', { name: line.from.name, text: line.text }) };
}

/** The weightiest news of a part of the page that is out of sight. */
export function useSign(room: Room): ComponentChildren {
  const { outcome, turn } = room.state;
  const result = outcome && { id: 'end', text: roomWords.event({ type: 'end', ...outcome }, room.words) };
  const signs = [
    useSignFor('.ending-verdict', result),
    useSignFor('[data-table]', isMyTurn(room) ? { id: turn, text: t('room.your-turn') } : undefined),
    useSignFor('.chat-log', useChatNews(room)),
  ];
  return signs.find(Boolean);
}
