import type { Room } from '../../../room/room.ts';
import { roomWords, wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battle');

/** Whoever has a seat. */
export interface Holder {
  /** Short enough for a card. */
  name: string;
  /** With a bot's level. */
  fullName: string;
  isMe: boolean;
  /** `stand-in`: the seat is a person's, and a bot plays it for now. */
  kind: 'present' | 'away' | 'bot' | 'stand-in';
}

export function holderOf({ state, presence, me }: Room, id: string): Holder {
  const seat = state.seats[id];
  if (!seat?.player) {
    const name = t('unit.bot');
    return { name, fullName: (seat && roomWords.holder(seat)) ?? name, isMe: false, kind: 'bot' };
  }
  const { name } = seat.player;
  const isMe = seat.player.id === me.id;
  const isAway = !isMe && presence?.online.includes(seat.player.id) === false;
  return { name, fullName: name, isMe, kind: seat.bot ? 'stand-in' : isAway ? 'away' : 'present' };
}

export function isPlayedByBot({ kind }: Holder): boolean {
  return kind === 'bot' || kind === 'stand-in';
}

/** Who makes the seat's moves just now. */
export function moverOf(holder: Holder): string {
  return isPlayedByBot(holder) ? t('unit.bot') : holder.name;
}

export function describeHolder({ fullName: name, isMe, kind }: Holder): string {
  if (kind === 'stand-in') return t('unit.stand-in', { name });
  return isMe ? t('unit.mine') : t(kind === 'away' ? 'unit.away' : 'unit.held', { name });
}
