import { signal } from '@preact/signals';
import type { ChatLine } from '@turnhall/shared/protocol/messages';
import type { Player } from '@turnhall/shared/protocol/state';
import { useMemo, useRef } from 'preact/hooks';
import { recall, remember } from '../../browser/storage.ts';
import type { Room } from '../room.ts';

const MOST = 100;

function isPlayer(value: unknown): value is Player {
  return (
    value instanceof Object && ['id', 'name'].every((key) => typeof Reflect.get(value, key) === 'string')
  );
}

function recallMuted(): Player[] {
  try {
    const stored: unknown = JSON.parse(recall('mutedPlayers') ?? '[]');
    return Array.isArray(stored) ? stored.filter(isPlayer) : [];
  } catch {
    return [];
  }
}

/** Those whose chat this browser hides. */
export const mutedPlayers = signal(recallMuted());

export function setMuted({ id, name }: Player, isMuted: boolean): void {
  // Read again, since another tab may have changed the list.
  const others = recallMuted().filter((player) => player.id !== id);
  mutedPlayers.value = isMuted ? [...others, { id, name }].slice(-MOST) : others;
  remember('mutedPlayers', JSON.stringify(mutedPlayers.peek()));
}

/** Drops the lines of a team that this player has left, which would pass for their new team's. */
export function useReadableChat({ chat, myTeam }: Room): readonly ChatLine[] {
  const isArriving = useRef(true);
  const former = useMemo(() => {
    const lines = isArriving.current ? [] : chat.filter(({ channel }) => channel === 'team');
    isArriving.current = false;
    return new Set(lines);
  }, [myTeam]);
  return useMemo(() => chat.filter((line) => !former.has(line)), [chat, former]);
}
