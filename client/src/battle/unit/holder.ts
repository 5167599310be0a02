import type { Room } from '../../room/room.ts';
import { t } from '../words/battle-words.ts';

/** Whoever plays a seat. */
export interface Holder {
  name: string;
  isMe: boolean;
  isAway: boolean;
}

export function holderOf({ state, presence, me }: Room, seat: string): Holder {
  const player = state.seats[seat]?.player;
  if (!player) return { name: t('unit.bot'), isMe: false, isAway: false };
  const isMe = player.id === me.id;
  return { name: player.name, isMe, isAway: !isMe && presence?.online.includes(player.id) === false };
}

export function describeHolder({ name, isMe, isAway }: Holder): string {
  return isMe ? t('unit.mine') : t(isAway ? 'unit.away' : 'unit.held', { name });
}
