import type { Game } from '@turnhall/shared/contract/game';
import { botSeatOf } from './bot-work.ts';
import type { PlayerInput } from './input.ts';
import { openRoom, type Room } from './room.ts';

/**
 * The room that a rematch opens, and the inputs that follow at once. A duel seats its players again with the
 * sides swapped. Any other game gets a lobby with only its bots, so that its new seed is committed to before anyone sits.
 */
export function planRematch(
  game: Game,
  ended: Room,
  cause: PlayerInput,
  fresh: { code: string; seed: string },
): { room: Room; inputs: PlayerInput[] } {
  const { at } = cause;
  // A bot that accepts a rematch does not become its host.
  const host = botSeatOf(cause.by) === undefined ? cause.by : ended.host;
  const empty = openRoom(game, { ...fresh, options: ended.options, listed: ended.listed, host, at });
  const holders = game.seats.map(({ id }) => ended.seats[id]);
  if (game.duel) holders.reverse();
  const seats = game.seats.map(({ id, team }, index) => [
    id,
    { team, bot: holders[index]?.player ? undefined : holders[index]?.bot },
  ]);
  const room = { ...empty, banned: ended.banned, seats: Object.fromEntries(seats) };
  if (!game.duel) return { room, inputs: [] };
  const inputs = game.seats.flatMap(({ id: seat }, index): PlayerInput[] => {
    const player = holders[index]?.player;
    if (!player) return [];
    const id = `rematch:${cause.id}`;
    return [{ at, by: player.id, id, command: { type: 'sit', seat }, facts: { name: player.name } }];
  });
  return { room, inputs };
}
