import type { ChatLine } from '@turnhall/shared/protocol/messages';
import { useMemo, useRef } from 'preact/hooks';
import type { Room } from '../room.ts';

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
