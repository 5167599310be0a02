import { mdiClose } from '@mdi/js';
import { awaitedSeats, fullnessOf } from '@turnhall/shared/protocol/seating';
import type { OwnRoom } from '@turnhall/shared/protocol/state';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { isEngaged, isLooking, isLookingAway, isTyping } from '../browser/attention.ts';
import { ownPath } from '../browser/page-facts.ts';
import { findGame } from '../games/list.ts';
import { lineUp, sideOf } from '../pages/home/room-list.tsx';
import { isNotifying, notify, subscribeToPush } from '../room/alerts/notifications.ts';
import { roomPath } from '../room/room-path.ts';
import { ROOM_SOUNDS } from '../room/room-sounds.ts';
import { isReadyFor } from '../room/team/teams.ts';
import {
  followInbox,
  isLiveRow,
  isMyTurnHere,
  openRoom,
  ownRooms,
  turnsElsewhere,
} from '../session/inbox.ts';
import { linkStatus, type Session } from '../session/session.ts';
import { IconButton } from '../ui/icon.tsx';
import { toast } from '../ui/notices/toasts.tsx';
import { titleCount } from '../ui/page-title.ts';
import { play } from '../ui/synthesiser.ts';
import { language } from '../words/language.ts';
import { t } from '../words/page-words.ts';

const FREE_CHECK_MS = 500;

type News = 'alert.seat' | 'alert.challenge' | 'alert.started' | 'alert.ready' | 'room.your-turn';

/** Whether a club's table waits for this player to sit, and if so whether they are told or asked. */
function invitationOf({ club, status, seats, challenger }: OwnRoom, me: string) {
  const place = awaitedSeats(seats).find(({ reserved }) => reserved?.id === me)?.reserved;
  if (!club || status !== 'lobby' || !place) return undefined;
  return challenger === undefined
    ? 'alert.seat'
    : challenger === place.member
      ? undefined
      : 'alert.challenge';
}

/**
 * Takes the player to a table at which an organiser has seated them, once, unless they are in the middle of something.
 * A tournament's game cannot be passed up, so it takes them as soon as they are free.
 */
function useGoToAssignedTable(me: string): void {
  const { route } = useLocation();
  const answered = useRef(new Set<string>());
  const rooms = ownRooms.value;
  useEffect(() => {
    const table = rooms?.find(
      (room) => invitationOf(room, me) === 'alert.seat' && !answered.current.has(room.room),
    );
    if (!table) return undefined;
    const answer = () => {
      if (document.hidden || answered.current.has(table.room)) return;
      const isFree = !isEngaged.peek() && !isTyping();
      if (isFree || !table.tournament) answered.current.add(table.room);
      if (isFree) route(roomPath(table.room));
    };
    answer();
    const timer = setInterval(answer, FREE_CHECK_MS);
    return () => clearInterval(timer);
  }, [rooms, isLooking.value]);
}

function newsOf(room: OwnRoom, before: OwnRoom | undefined, me: string): News | undefined {
  if (room.looking) return undefined;
  if (!before && invitationOf(room, me)) return invitationOf(room, me);
  if (before?.status === 'lobby') {
    if (room.status === 'playing') return 'alert.started';
    return isReadyFor(room, me) && fullnessOf(room) > fullnessOf(before) ? 'alert.ready' : undefined;
  }
  // The page that has a live game open tells of its turns.
  return room.yourTurn && !isLiveRow(room) && !(before?.yourTurn && before.turn === room.turn)
    ? 'room.your-turn'
    : undefined;
}

function describe({ game, seats }: OwnRoom, me: string): string {
  return `${findGame(game)?.title() ?? game} · ${t('inbox.against', { names: lineUp(seats, sideOf(seats, me)) })}`;
}

/** The tab's title and icon, and the installed app's badge. */
function useTurnCount(): void {
  const elsewhere = turnsElsewhere.value.length;
  const all = ownRooms.value || isMyTurnHere.value ? elsewhere + Number(isMyTurnHere.value) : undefined;
  useLayoutEffect(() => {
    titleCount.value = elsewhere;
    document
      .querySelector('link[rel="icon"]')
      ?.setAttribute('href', ownPath(all ? '/favicon-turn.svg' : '/favicon.svg'));
    if (all !== undefined && 'setAppBadge' in navigator) navigator.setAppBadge(all).catch(() => {});
  }, [elsewhere, all]);
}

/** A subscription is a player's and has a language, and the browser may replace it between two visits. */
function usePushRenewal({ token }: Session): void {
  const isOnline = linkStatus.value === 'online';
  useEffect(() => {
    if (isOnline && isNotifying.peek()) void subscribeToPush();
  }, [isOnline, token, language()]);
}

/** On every page, tells the player of what happens in their other rooms. */
export function InboxAlerts({ session }: { session: Session }) {
  const me = session.player.id;
  const [call, setCall] = useState<{ news: News; code: string }>();
  useTurnCount();
  usePushRenewal(session);
  useGoToAssignedTable(me);
  useEffect(
    () =>
      followInbox(session, (room, before) => {
        const news = newsOf(room, before, me);
        if (!news) return;
        play(news === 'room.your-turn' ? ROOM_SOUNDS.turn : ROOM_SOUNDS.start);
        if (isLookingAway()) notify(room.room, t(news), describe(room, me));
        // Others are waiting at a table that has filled, so that news stays until it is answered.
        if (news === 'room.your-turn') toast(`${t(news)}: ${describe(room, me)}`);
        else setCall({ news, code: room.room });
      }),
    [session.connection],
  );
  useLayoutEffect(() => {
    if (call && call.code === openRoom.value) setCall(undefined);
  }, [openRoom.value]);

  const room = ownRooms.value?.find((each) => each.room === call?.code);
  return (
    <div class="inbox-call" aria-live="assertive">
      {call && room && (
        <div class="notice offer">
          <p>
            <strong>{t(call.news)}</strong>
            <br />
            {describe(room, me)}
          </p>
          <a class="button primary small" href={roomPath(room.room)}>
            {t('alert.go')}
          </a>
          <IconButton path={mdiClose} label={t('sign.dismiss')} onClick={() => setCall(undefined)} />
        </div>
      )}
    </div>
  );
}
