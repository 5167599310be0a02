import { isRoomEvent, type RoomEvent } from '@turnhall/shared/protocol/state';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../ui/notices/announcements.tsx';
import { toast } from '../ui/notices/toasts.tsx';
import { play, type Sound } from '../ui/synthesiser.ts';
import { partText, roomWords } from '../words/page-words.ts';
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
  'request-lapsed',
  'offer-withdrawn',
  'offer-lapsed',
  'called-off',
  'seat-freed',
  'options-changed',
  'removed',
  'renamed',
  'side-out',
];

function soundOf(event: RoomEvent, myTeam: string | undefined): Sound {
  if (event.type === 'start') return ROOM_SOUNDS.start;
  if (event.type === 'offer' && myTeam && event.team !== myTeam) return ROOM_SOUNDS.offer;
  if (event.type !== 'end') return [];
  if (!event.winner || !myTeam) return ROOM_SOUNDS.over;
  return event.winner === myTeam ? ROOM_SOUNDS.won : ROOM_SOUNDS.lost;
}

/** An offer that a move has declined, and a vote that a team-mate has, go without an event. */
function useQuietEndings({ state, events, myTeam, words, me, pending }: Room): void {
  const before = useRef({ state, events });
  useLayoutEffect(() => {
    const was = before.current;
    before.current = { state, events };
    if (state.status !== 'playing' || myTeam === undefined) return;
    const isExplained = events.slice(was.events.length).some(isRoomEvent);
    for (const what of ['draw', 'takeback'] as const) {
      if (was.state.offers?.[what] === myTeam && !state.offers?.[what] && !isExplained)
        toast(roomWords.event({ type: 'offer-lapsed', what, team: myTeam }, words));
    }
    const isOwnDoing = pending.some(({ command }) => command.type === 'withdraw');
    if (was.state.resigned?.includes(me.id) && !state.resigned && !isOwnDoing)
      toast(partText('room.plays-on'));
  }, [state]);
}

/** Tells the room's own events as they happen, or as soon as the link is back. A game tells its own. */
export function useRoomNews(room: Room): void {
  const { liveEvents, missedEvents, myTeam } = room;
  const latest = useRef(room);
  latest.current = room;
  useQuietEndings(room);

  function sentenceOf(event: RoomEvent): string {
    const { game, state, words } = latest.current;
    const sentence = roomWords.event(event, words);
    return event.type === 'options-changed' ? `${sentence} ${game.describe(state.options)}` : sentence;
  }

  useLayoutEffect(
    () =>
      liveEvents.add((events) => {
        for (const event of events.filter(isRoomEvent)) {
          if (event.type === 'seat-skipped') continue;
          const tell = TOASTED.includes(event.type) ? toast : announce;
          // After the game has rendered, so that the last move is heard before the result.
          setTimeout(() => tell(sentenceOf(event)));
          play(soundOf(event, myTeam));
        }
      }),
    [liveEvents, myTeam],
  );

  useLayoutEffect(() => {
    if (room.replay) return undefined;
    return missedEvents.add((events) => {
      const missed = events.filter(isRoomEvent).filter(({ type }) => TOASTED.includes(type));
      // One outage may be given back in two parts: its own time, and that of reconnecting.
      const ms = missed.reduce((sum, event) => sum + (event.type === 'delay' ? event.ms : 0), 0);
      const others: RoomEvent[] = missed.filter(({ type }) => type !== 'delay');
      for (const event of others.concat(ms > 0 ? { type: 'delay', ms } : []))
        setTimeout(() => toast(sentenceOf(event)));
    });
  }, [missedEvents]);
}
