import { type Body, LEADER_OF, RINGS, rivalOf, type Team } from '@turnhall/shared/games/planets/cast';
import type { Mood } from '../art/face.tsx';
import { introOf, t } from './story-words.ts';
import './story.css';
import { mdiChevronDown, mdiChevronRight, mdiClose } from '@mdi/js';
import { isRoomEvent } from '@turnhall/shared/protocol/state';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../../browser/storage.ts';
import { isMyTurn, type Room } from '../../../room/room.ts';
import { IconButton } from '../../../ui/icon.tsx';
import { isShortScreen } from '../../battle/battle-layout.tsx';
import { BodyArt } from '../art/body-art.tsx';
import { warWords } from '../screen/words.ts';

interface Speech {
  body: Body;
  mood: Mood;
  text: string;
}

/** The provocation, the answer to it, and then everyone in the order of their turns. */
function openingOf(first: Team): Speech[] {
  const provoked = rivalOf(first);
  return [
    { body: LEADER_OF[first], mood: 'happy', text: t(`provoke.${first}`) },
    { body: LEADER_OF[provoked], mood: 'fierce', text: t(`retort.${provoked}`) },
    ...RINGS[first].map((body): Speech => ({ body, mood: 'fine', text: introOf(body) })),
  ];
}

const LINE_MS = 5500;
const OPENING_EVENTS = ['provoke', 'sky', 'round'];

function isUntold({ code, events }: Room): boolean {
  return (
    recall('tabStory') !== code &&
    events.every((event) => isRoomEvent(event) || OPENING_EVENTS.includes(event.type))
  );
}

/**
 * The opening, as a strip that plays while the war is already on. On a short screen it folds to one line
 * in this player's turns, and goes on by a line with each of them.
 */
export function Story({ room, first }: { room: Room; first: Team }) {
  const speeches = openingOf(first);
  const [place, setPlace] = useState(() => (isUntold(room) ? 0 : speeches.length));
  const [unfoldedAt, setUnfoldedAt] = useState<number>();
  const [isHeld, setHeld] = useState(false);
  const { turn, status } = room.state;
  const isOverdue = status !== 'playing' || room.events.filter(({ type }) => type === 'round').length > 2;
  const speech = isOverdue ? undefined : speeches[place];
  const isFolded = isShortScreen.value && isMyTurn(room) && unfoldedAt !== turn;
  // Its end would move the targets under the pointer, so the last line waits for the turn to be played.
  const isWaiting = isFolded || (isMyTurn(room) && place === speeches.length - 1);
  const isRunning = speech !== undefined && !isWaiting && !isHeld;

  useLayoutEffect(() => remember('tabStory', room.code), [room.code]);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => setPlace(place + 1), LINE_MS);
    return () => clearTimeout(timer);
  }, [isRunning, place]);

  // Against bots, it is nearly always this player's turn.
  useEffect(() => (isWaiting ? () => setPlace((shown) => shown + 1) : undefined), [turn]);

  if (!speech) return null;
  return (
    <section
      class="story"
      aria-label={t('title')}
      data-folded={isFolded || undefined}
      onFocusIn={() => setHeld(true)}
      onFocusOut={() => setHeld(false)}
    >
      <span key={place} class="story-speaker">
        <BodyArt body={speech.body} mood={speech.mood} />
      </span>
      {/* Read out only for someone who is in it, so that it never talks over the war. */}
      <p class={isFolded ? 'clipped' : undefined} aria-live={isHeld ? 'polite' : 'off'}>
        <strong>{warWords.seat(speech.body)}</strong> {speech.text}
      </p>
      <div class="story-buttons">
        <IconButton
          path={isFolded ? mdiChevronDown : mdiChevronRight}
          label={t(isFolded ? 'unfold' : 'next')}
          repeats
          onClick={() => (isFolded ? setUnfoldedAt(turn) : setPlace(place + 1))}
        />
        <IconButton path={mdiClose} label={t('skip')} onClick={() => setPlace(speeches.length)} />
      </div>
    </section>
  );
}
