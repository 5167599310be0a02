import { BOT_LEVELS, type GameWords, USUAL_BOT } from '@turnhall/shared/contract/game';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { teamOf } from '@turnhall/shared/protocol/seating';
import { OFFERS, type RoomState } from '@turnhall/shared/protocol/state';

/** The id of what was typed as it is shown, in the reader's language. Anything else is taken for an id. */
function idOf(typed: string, ids: string[], nameOf: (id: string) => string): string {
  return ids.find((id) => nameOf(id).toLowerCase() === typed) ?? typed;
}

/** The room command that a line such as `/draw` or `/say hello` stands for. */
export function parseSlashCommand(
  word: string,
  rest: string,
  state: RoomState,
  me: string,
  words: GameWords,
): Command | undefined {
  const team = teamOf(state.seats, me);
  const typed = rest.toLowerCase();
  const seatOf = (name: string) => idOf(name, Object.keys(state.seats), words.seat);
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
    case 'decline':
    case 'withdraw': {
      if (state.resigned && word !== 'accept') return { type: word, what: 'resignation' };
      const open = OFFERS.filter(
        (what) => state.offers?.[what] && (state.offers[what] === team) === (word === 'withdraw'),
      );
      return {
        type: word,
        what: open.find((what) => what === typed) ?? open[0] ?? (state.outcome ? 'rematch' : 'draw'),
      };
    }
    case 'sit':
    case 'kick':
      return typed ? { type: word, seat: seatOf(typed) } : undefined;
    case 'bot': {
      const level = BOT_LEVELS.find((known) => typed.endsWith(` ${known}`));
      const seat = level ? typed.slice(0, -level.length).trim() : typed;
      return seat ? { type: word, seat: seatOf(seat), level: level ?? USUAL_BOT } : undefined;
    }
    case 'admit':
    case 'refuse':
      return {
        type: 'admit',
        seat: seatOf(typed) || (Object.keys(state.requests ?? {})[0] ?? '-'),
        yes: word === 'admit',
      };
    case 'join': {
      const teams = Object.values(state.seats).map((seat) => seat.team);
      return typed ? { type: 'team', team: idOf(typed, teams, words.team) } : undefined;
    }
    case 'stand':
      return { type: word, seat: seatOf(typed) || undefined };
    case 'cover': {
      const player = typed ? state.seats[seatOf(typed)]?.player?.id : me;
      return player ? { type: word, player } : undefined;
    }
    case 'start':
    case 'resign':
    case 'abort':
    case 'claim':
      return { type: word };
    default:
      return undefined;
  }
}
