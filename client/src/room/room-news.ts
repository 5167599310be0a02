import { isRoomEvent } from '@turnhall/shared/protocol/room-words';
import type { RoomEvent } from '@turnhall/shared/protocol/state';
import { useLayoutEffect } from 'preact/hooks';
import { announce } from '../ui/notices/announcements.tsx';
import { toast } from '../ui/notices/toasts.tsx';
import { play, type Sound } from '../ui/synthesiser.ts';
import { roomWords } from '../words/page-words.ts';
import type { Room } from './room.ts';
import { ROOM_SOUNDS } from './room-sounds.ts';

/** These leave no other mark on the screen, or one that is easily missed. */
const TOASTED: RoomEvent['type'][] = [
  'decline',
  'takeback',
  'host',
  'delay',
  'stand-in',
  'return',
  'take-over',
  'give-up',
  'turn-away',
];

function soundOf(event: RoomEvent, myTeam: string | undefined): Sound {
  if (event.type === 'start') return ROOM_SOUNDS.start;
  if (event.type === 'offer' && myTeam && event.team !== myTeam) return ROOM_SOUNDS.offer;
  if (event.type !== 'end') return [];
  if (!event.winner || !myTeam) return ROOM_SOUNDS.over;
  return event.winner === myTeam ? ROOM_SOUNDS.won : ROOM_SOUNDS.lost;
}

/** Tells the room's own events as they happen. A game tells its own. */
export function useRoomNews({ liveEvents, words, myTeam }: Room): void {
  useLayoutEffect(
    () =>
      liveEvents.add((events) => {
        for (const event of events.filter(isRoomEvent)) {
          const tell = TOASTED.includes(event.type) ? toast : announce;
          // After the game has rendered, so that the last move is heard before the result.
          setTimeout(() => tell(roomWords.event(event, words)));
          play(soundOf(event, myTeam));
        }
      }),
    [liveEvents, words, myTeam],
  );
}
