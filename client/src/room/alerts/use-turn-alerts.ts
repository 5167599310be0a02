import { formatRoomCode } from '@turnhall/shared/protocol/room-code';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isLooking, isLookingAway } from '../../browser/attention.ts';
import { closeRoom, isMyTurnHere, openRoom } from '../../session/inbox.ts';
import { announce } from '../../ui/notices/announcements.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { play } from '../../ui/synthesiser.ts';
import { partText, t } from '../../words/page-words.ts';
import { isMyTurn, type Room } from '../room.ts';
import { ROOM_SOUNDS } from '../room-sounds.ts';
import { HURRY_MS } from '../time/clock-text.ts';
import { notify, withdrawNotification } from './notifications.ts';

function useOpenRoom(code: string, isMine: boolean): void {
  useLayoutEffect(() => {
    openRoom.value = code;
    return () => {
      closeRoom(code);
    };
  }, [code]);
  useLayoutEffect(() => {
    isMyTurnHere.value = isMine;
    return () => {
      isMyTurnHere.value = false;
    };
  }, [isMine]);
}

/** Alerts a player who is looking elsewhere, when the game starts and whenever it waits for them. */
function useTurnNotification(room: Room, title: string): void {
  const { status, turn } = room.state;
  const isMine = isMyTurn(room);
  const before = useRef({ status, turn });
  useLayoutEffect(() => {
    const hasStarted = before.current.status === 'lobby' && status === 'playing' && room.myTeam !== undefined;
    const isNewTurn = isMine && turn !== before.current.turn;
    before.current = { status, turn };
    if (!(hasStarted || isNewTurn) || !isLookingAway()) return undefined;
    if (!hasStarted) play(ROOM_SOUNDS.turn);
    notify(room.code, t(isMine ? 'room.your-turn' : 'alert.started'), title);
    return () => withdrawNotification(room.code);
  }, [status, turn, isMine]);
  useLayoutEffect(() => {
    if (isLooking.value) withdrawNotification(room.code);
  }, [isLooking.value]);
}

/** It sounds as the time falls below the mark, and so not on every move of a scramble. */
function useLowTime(room: Room): boolean {
  const until = isMyTurn(room) ? room.state.deadline?.at : undefined;
  const [warnedOf, setWarnedOf] = useState<number>();
  useLayoutEffect(() => {
    const ms = until === undefined ? 0 : until - room.now() - HURRY_MS;
    if (ms <= 0) return undefined;
    const timer = setTimeout(() => {
      setWarnedOf(until);
      play(ROOM_SOUNDS.lowTime);
      announce(partText('alert.seconds-left', { seconds: HURRY_MS / 1000 }));
    }, ms);
    return () => clearTimeout(timer);
  }, [until]);
  return until !== undefined && (until === warnedOf || until - room.now() <= HURRY_MS);
}

/** So that nobody misses a turn: the tab's title and icon, a sound, a notification, and a warning on low time. */
export function useTurnAlerts(room: Room): void {
  const title = partText('room.title', { game: room.game.title(), code: formatRoomCode(room.code) });
  const isLow = useLowTime(room);
  usePageTitle(isLow ? partText('alert.hurry') : isMyTurn(room) ? t('room.your-turn') : title);
  useOpenRoom(room.code, isMyTurn(room));
  useTurnNotification(room, title);
}
