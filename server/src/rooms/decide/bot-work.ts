import { BOT_LEVELS, type BotLevel } from '@turnhall/shared/contract/game';
import { OFFERS, type Offer } from '@turnhall/shared/protocol/state';
import { firesAt } from './clocks.ts';
import { remindsAt } from './notices.ts';
import type { Room } from './room.ts';

/** A bot's turn that has been waiting for this long is picked up by a sweep, after a restart for one. */
export const BOT_OVERDUE_MS = 2000;

export interface BotWork {
  seat: string;
  level: BotLevel;
  /** The offer to answer; without one, it is the seat's turn. */
  offer?: Offer;
}

function workFor({ seats }: Room, seat: string, offer?: Offer): BotWork | undefined {
  const bot = seats[seat]?.bot;
  const level = bot && BOT_LEVELS.find((known) => known === bot);
  return level ? { seat, level, offer } : undefined;
}

/** What a bot should do next in this room, if anything. */
export function botWorkOf(room: Room): BotWork | undefined {
  if (room.paused !== undefined) return undefined;
  const offer = room.offers && OFFERS.find((what) => room.offers?.[what]);
  const asked =
    offer && Object.keys(room.seats).find((seat) => room.seats[seat]?.team !== room.offers?.[offer]);
  let work = asked ? workFor(room, asked, offer) : undefined;
  for (const seat of room.toAct) work ??= workFor(room, seat);
  return work;
}

/** When the room next needs the server, though nobody sends it anything. */
export function dueAt(room: Room): number | undefined {
  const deadline = remindsAt(room) ?? firesAt(room);
  return botWorkOf(room)
    ? Math.min(deadline ?? Number.POSITIVE_INFINITY, room.at + BOT_OVERDUE_MS)
    : deadline;
}
