import { BOT_LEVELS, USUAL_BOT } from '@turnhall/shared/contract/bot';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { teamOf } from '@turnhall/shared/protocol/seating';
import { OFFERS, type RoomState } from '@turnhall/shared/protocol/state';

/** The room command that a line such as `/draw` or `/say hello` stands for. */
export function parseSlashCommand(
  word: string,
  rest: string,
  state: RoomState,
  me: string,
): Command | undefined {
  const team = teamOf(state.seats, me);
  const id = rest.toLowerCase();
  switch (word) {
    case 'say':
      return {
        type: 'chat',
        channel: !team && state.status === 'playing' ? 'spectators' : 'all',
        text: rest,
      };
    case 'team':
      return { type: 'chat', channel: 'team', text: rest };
    case 'draw':
    case 'takeback':
    case 'rematch':
      return { type: 'offer', what: word };
    case 'accept':
    case 'decline': {
      const open = OFFERS.filter((what) => state.offers?.[what] && state.offers[what] !== team);
      return {
        type: word,
        what: open.find((what) => what === id) ?? open[0] ?? (state.outcome ? 'rematch' : 'draw'),
      };
    }
    case 'sit':
    case 'kick':
      return id ? { type: word, seat: id } : undefined;
    case 'bot': {
      const [seat, named = USUAL_BOT] = id.split(/\s+/);
      const level = BOT_LEVELS.find((known) => known === named);
      return seat && level ? { type: word, seat, level } : undefined;
    }
    case 'admit':
    case 'refuse':
      return {
        type: 'admit',
        seat: id || (Object.keys(state.requests ?? {})[0] ?? '-'),
        yes: word === 'admit',
      };
    case 'join':
      return id ? { type: 'team', team: id } : undefined;
    case 'stand':
      return { type: word, seat: id || undefined };
    case 'start':
    case 'resign':
    case 'abort':
    case 'claim':
      return { type: word };
    default:
      return undefined;
  }
}
