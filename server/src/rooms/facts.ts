import type { Failure } from '@turnhall/shared/protocol/errors';
import { peopleOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { Context } from './context.ts';
import type { Facts, PlayerCommand } from './decide/input.ts';
import type { Room } from './decide/room.ts';
import type { PresenceTracker } from './presence.ts';

export interface Sender {
  id: string;
  /** The round trip to the sender, as the server measured it. */
  lagMs: number;
  /** Asked before an offer of a rematch is stored, since each may open a room. */
  mayOpenRoom?(): Promise<Failure | undefined>;
}

export async function nameOf({ store }: Context, player: string): Promise<string> {
  return (await store.players.byId(player))?.name ?? '';
}

/** Gathers what deciding this command needs to know of the world. */
export function observe(
  context: Context,
  room: Room,
  attendance: PresenceTracker,
  sender: Sender,
  command: PlayerCommand,
): Facts | undefined | Promise<Facts> {
  switch (command.type) {
    case 'act':
      return room.clocks && sender.lagMs > 0 ? { lagMs: sender.lagMs } : undefined;
    case 'sit':
    case 'team':
    case 'rename':
      return nameOf(context, sender.id).then((name) => ({ name }));
    case 'claim': {
      const team = teamOf(room.seats, sender.id);
      const rivals = peopleOf(room.seats).filter(({ id }) => teamOf(room.seats, id) !== team);
      return { awayMs: rivals.length > 0 ? Math.min(...rivals.map(({ id }) => attendance.awayFor(id))) : 0 };
    }
    case 'offer':
    case 'accept':
      return command.what === 'rematch' ? { spareCode: context.entropy.roomCode() } : undefined;
    default:
      return undefined;
  }
}
